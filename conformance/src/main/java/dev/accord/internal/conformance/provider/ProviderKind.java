package dev.accord.internal.conformance.provider;

import dev.accord.internal.conformance.natives.Installation;
import dev.accord.internal.conformance.odd.Oddity;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.model.Api;
import dev.accord.kernel.Device;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One kind of provider. The supervisor never loads a provider, so whatever does runs in a worker. */
public sealed interface ProviderKind
        permits ReferenceKind, LibfabricKind, MpiKind, CLibraryKind, JarKind, MutantKind, OddKind {
    /** A name for each kind that can list what is installed. */
    List<String> SURVEYED = List.of("reference", "libfabric:*");

    /**
     * Reads the value of {@code --provider}.
     *
     * @throws BadInputException if it names no kind of provider
     */
    static ProviderKind parse(String text, Nic nic) {
        if (!nic.equals(Nic.DEFAULT) && !text.matches("(reference\\+)?libfabric:.*")) {
            throw BadInputException.usage(
                    "--domain and --source pick a NIC of a libfabric:NAME provider, and this is " + text, null);
        }
        String[] parts = text.split(":", 2);
        String argument = parts.length == 2 ? parts[1] : "";
        if (text.equals("reference")) {
            return new ReferenceKind();
        }
        return switch (argument.isEmpty() ? "" : parts[0]) {
            case "libfabric" -> new LibfabricKind(argument, nic, false);
            case "reference+libfabric" -> new LibfabricKind(argument, nic, true);
            case "reference+odd" -> new OddKind(Oddity.named(argument));
            case "c" -> new CLibraryKind(path(argument));
            case "java" -> new JarKind(path(argument));
            case "mpi" -> new MpiKind(argument);
            case "mutant" -> new MutantKind(argument);
            default ->
                throw BadInputException.usage(
                        "there is no provider " + text,
                        "use reference, libfabric:NAME, reference+libfabric:NAME, reference+odd:NAME, mpi:MPICC, c:LIBRARY or java:JAR");
        };
    }

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw BadInputException.usage(text + " cannot be a path", e.getReason());
        }
    }

    /** Whether a provider of this kind can implement the API. */
    default boolean implementsApi(Api api) {
        return true;
    }

    /** Whether only a {@link #survey} tells which APIs it implements. */
    default boolean mustBeAsked() {
        return false;
    }

    /** Where its C library is; empty for a provider in Java. */
    default Optional<Installation> installation(Api api, @Nullable Path prefix) {
        if (prefix != null) {
            throw BadInputException.usage(
                    "--prefix picks an installation of a C library, and this provider is in Java", null);
        }
        return Optional.empty();
    }

    /** Whether its ranks are processes that one launcher must start together. */
    default boolean startsRanksTogether() {
        return false;
    }

    /** That launcher as a shell command, which takes the arguments of {@code mpiexec}. */
    default String launcher(@Nullable Path prefix) {
        return "mpiexec";
    }

    /** Variables that workers get unless the user has set them. */
    default Map<String, String> environment() {
        return Map.of();
    }

    /** Whether its endpoints reach only their own machine, unless they are given a NIC. */
    default boolean staysOnLoopback() {
        return false;
    }

    /** The libraries that its own may load as it runs. */
    default List<Path> plugIns() {
        return List.of();
    }

    /** In a worker that has opened it: the file that it came from, if that is not its library's. */
    default Optional<String> loadedPlugIn() {
        return Optional.empty();
    }

    /** In a worker: all the providers of this kind. */
    default List<Listing> survey(Api api, @Nullable Path shim, Device device) {
        return List.of();
    }

    /**
     * Loads the provider.
     *
     * @param shim the compiled shim, for a provider with an installation
     */
    Opened open(Api api, @Nullable Path shim, Device device);
}
