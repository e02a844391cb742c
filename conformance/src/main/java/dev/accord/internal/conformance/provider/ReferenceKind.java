package dev.accord.internal.conformance.provider;

import dev.accord.fabric.FabricSeam;
import dev.accord.internal.model.Api;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code reference}: Accord's own implementation. */
record ReferenceKind() implements ProviderKind {
    @Override
    public boolean implementsApi(Api api) {
        return api.name().equals(FabricSeam.API);
    }

    @Override
    public Opened open(Api api, @Nullable Path shim, Device device) {
        return new Opened(
                Release.version(),
                FabricSeam.invoker(Reference.fabric(device)),
                UnaryOperator.identity(),
                Optional.of(Reference.fabricLibrary()));
    }
}
