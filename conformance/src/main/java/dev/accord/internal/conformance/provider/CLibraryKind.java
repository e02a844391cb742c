package dev.accord.internal.conformance.provider;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.conformance.natives.Installation;
import dev.accord.internal.conformance.natives.NativeInvoker;
import dev.accord.internal.model.Api;
import dev.accord.kernel.Device;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code c:LIBRARY}: any shared library with the spec's C API. */
record CLibraryKind(Path library) implements ProviderKind {
    @Override
    public boolean implementsApi(Api api) {
        return !api.settings().javaOnly();
    }

    @Override
    public Optional<Installation> installation(Api api, @Nullable Path prefix) {
        return Optional.of(Installation.ofLibrary(api, library, prefix));
    }

    @Override
    public Opened open(Api api, @Nullable Path shim, Device device) {
        return new Opened("", new NativeInvoker(api, requireNonNull(shim)), UnaryOperator.identity(), Optional.empty());
    }
}
