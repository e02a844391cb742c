package dev.accord.internal.conformance.provider;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.accord.internal.conformance.natives.Compiler;
import dev.accord.internal.conformance.natives.Preloads;
import dev.accord.internal.natives.NativeFunction;
import dev.accord.internal.natives.NativeLibrary;
import dev.accord.internal.natives.SignalGuard;
import dev.accord.internal.results.Shell;
import dev.accord.runtime.UnavailableException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What MPI's launchers and libraries must be told, for JVMs to be their ranks on one small machine. */
public final class Mpi {
    /** Each library ignores the other's. */
    static final Map<String, String> ENVIRONMENT = Map.ofEntries(
            // UCX's signal handlers would kill the JVM.
            Map.entry("UCX_ERROR_SIGNALS", ""),
            Map.entry("UCX_DEBUG_SIGNO", "0"),
            // Traffic stays on this machine.
            Map.entry("UCX_TLS", "self,sm"),
            Map.entry("FI_TCP_IFACE", "lo"),
            Map.entry("FI_SOCKETS_IFACE", "lo"),
            Map.entry("HYDRA_IFACE", "lo"),
            Map.entry("OMPI_MCA_btl_tcp_if_include", "lo"),
            Map.entry("OMPI_MCA_oob_tcp_if_include", "lo"),
            // There may be more ranks than cores, each with a JVM's threads.
            Map.entry("OMPI_MCA_rmaps_base_oversubscribe", "1"),
            Map.entry("PRTE_MCA_rmaps_default_mapping_policy", ":oversubscribe"),
            Map.entry("OMPI_MCA_hwloc_base_binding_policy", "none"),
            Map.entry("PRTE_MCA_hwloc_default_binding_policy", "none"),
            Map.entry("OMPI_MCA_mpi_yield_when_idle", "1"),
            // Containers run as root, and a job with a dead rank should end at once.
            Map.entry("OMPI_ALLOW_RUN_AS_ROOT", "1"),
            Map.entry("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1"),
            Map.entry("OMPI_MCA_odls_base_sigkill_timeout", "0"),
            Map.entry("PRTE_MCA_odls_base_sigkill_timeout", "0"));

    private static final Pattern LIBRARY = Pattern.compile("libmpi(?:ch)?\\.so[.\\d]* => (/.*) \\(");

    /** The same in MPICH and Open MPI. */
    private static final int THREAD_SERIALIZED = 2;

    private static final Map<Path, Optional<Path>> LINKED = new ConcurrentHashMap<>();

    private Mpi() {}

    /** The MPI library that another needs. */
    static Optional<Path> linkedBy(Path library) {
        return LINKED.computeIfAbsent(
                library,
                _ -> LIBRARY.matcher(Preloads.dependencies(List.of(library.toAbsolutePath())))
                        .results()
                        .map(it -> Path.of(it.group(1)))
                        .findFirst());
    }

    /** The launcher that was installed with an MPI library, under a prefix of its own or as Debian names it. */
    static String launcherOf(Path mpi) {
        return Stream.of(program(mpi, "mpiexec"))
                .filter(Files::isExecutable)
                .map(it -> Shell.join(List.of(it.toString())))
                .findFirst()
                .orElseThrow(() -> new UnavailableException("the library links " + mpi
                        + ", whose mpiexec was not found; install it, or name it with --launcher"));
    }

    /** The words of the compiler wrapper of the MPI that a library links, which stands beside its launcher. */
    public static Optional<List<String>> wrapperFor(Path library) {
        return linkedBy(library)
                .map(mpi -> program(mpi, "mpicc"))
                .filter(Files::isExecutable)
                .map(it -> Compiler.wrapper(it).words());
    }

    private static Path program(Path mpi, String name) {
        String debian = String.valueOf(mpi.getFileName()).startsWith("libmpich") ? "mpich" : "openmpi";
        boolean ofSystem = mpi.startsWith("/usr/lib") || mpi.startsWith("/lib");
        return (ofSystem ? Path.of("/usr/bin", name + "." + debian) : mpi.resolveSibling("../bin/" + name)).normalize();
    }

    /** Starts the MPI that a library links, if it links one, as a program that uses the library would. */
    static void initialize(Path library) {
        linkedBy(library).ifPresent(mpi -> {
            NativeFunction init = new NativeFunction(
                    NativeLibrary.load(mpi).findOrThrow("MPI_Init_thread"),
                    FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, ADDRESS));
            MemorySegment provided = Arena.global().allocate(JAVA_INT);
            int code = SignalGuard.around(
                    () -> init.callInt(MemorySegment.NULL, MemorySegment.NULL, THREAD_SERIALIZED, provided));
            if (code != 0) {
                throw new UnavailableException("MPI_Init_thread of " + mpi + " failed with " + code);
            }
            if (provided.get(JAVA_INT, 0) < THREAD_SERIALIZED) {
                throw new UnavailableException(mpi + " does not provide MPI_THREAD_SERIALIZED; build it with threads");
            }
        });
    }

    /** Puts the files that a killed job would leave behind into one folder. */
    public static Map<String, String> keepingFilesIn(Path folder) {
        return Stream.concat(
                        Stream.of("TMPDIR"),
                        Stream.of("btl_vader", "btl_sm", "osc_sm", "osc_rdma")
                                .map(part -> "OMPI_MCA_" + part + "_backing_directory"))
                .collect(Collectors.toMap(name -> name, _ -> folder.toString()));
    }
}
