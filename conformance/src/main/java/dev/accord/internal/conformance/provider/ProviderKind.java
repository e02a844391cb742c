package dev.accord.internal.conformance.provider;

import dev.accord.internal.conformance.natives.Installation;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.model.Api;
import dev.accord.kernel.Device;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One kind of provider. Only {@link #open} runs in a worker; the supervisor never loads a provider. */
public sealed interface ProviderKind permits ReferenceKind, LibfabricKind, CLibraryKind, JarKind {
    /**
     * Reads the value of {@code --provider}.
     *
     * @throws BadInputException if it names no kind of provider
     */
    static ProviderKind parse(String text) {
        String[] parts = text.split(":", 2);
        String argument = parts.length == 2 ? parts[1] : "";
        if (text.equals("reference")) {
            return new ReferenceKind();
        }
        return switch (argument.isEmpty() ? "" : parts[0]) {
            case "libfabric" -> new LibfabricKind(argument);
            case "c" -> new CLibraryKind(Path.of(argument));
            case "java" -> new JarKind(Path.of(argument));
            case "mpi" ->
                throw BadInputException.usage(
                        "an MPI library implements the rma API, which this version of Accord has no spec for", null);
            default ->
                throw BadInputException.usage(
                        "there is no provider " + text, "use reference, libfabric:NAME, c:LIBRARY or java:JAR");
        };
    }

    /** Whether a provider of this kind can implement the API. */
    default boolean implementsApi(Api api) {
        return true;
    }

    /** Where its C library is; empty for a provider in Java. */
    default Optional<Installation> installation(Api api, @Nullable Path prefix) {
        if (prefix != null) {
            throw BadInputException.usage(
                    "--prefix picks an installation of a C library, and this provider is in Java", null);
        }
        return Optional.empty();
    }

    /** Variables that workers get unless the user has set them. */
    default Map<String, String> environment() {
        return Map.of();
    }

    /** Removes what a worker that was killed may have left on the machine. */
    default void cleanUpAfter(long pid) {}

    /**
     * Loads the provider.
     *
     * @param shim the compiled shim, for a provider with an installation
     */
    Opened open(Api api, @Nullable Path shim, Device device);
}
