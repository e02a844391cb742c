package dev.accord.internal.reference.job;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.accord.internal.reference.socket.Door;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Finds this process's place in a job that {@code mpiexec} has started, with nothing of an MPI library's. */
public final class Mpiexec {
    /** A launcher's variables for the rank, the size, and how many of the ranks are on this machine. */
    private record Variables(String rank, String size, String local) {}

    private static final List<Variables> LAUNCHERS = List.of(
            new Variables("PMI_RANK", "PMI_SIZE", "MPI_LOCALNRANKS"),
            new Variables("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_SIZE"));

    private Mpiexec() {}

    /**
     * Waits for the other ranks. A process that no launcher has started is a job of one rank, as in MPI.
     *
     * @throws UnavailableException if the ranks are on several machines
     */
    public static ProcessRanks join() throws IOException {
        for (Variables names : LAUNCHERS) {
            if (System.getenv(names.rank()) != null) {
                int size = number(names.size());
                if (System.getenv(names.local()) != null && number(names.local()) != size) {
                    throw new UnavailableException("the reference's ranks must all be on one machine");
                }
                return new ProcessRanks(folder(names.rank()), number(names.rank()), size);
            }
        }
        return new ProcessRanks(Path.of(""), 0, 1);
    }

    private static int number(String variable) {
        String value = System.getenv().getOrDefault(variable, "");
        if (!value.matches("\\d{1,9}")) {
            throw new IllegalArgumentException("the launcher's " + variable + " is not a number: '" + value + "'");
        }
        return Integer.parseInt(value);
    }

    /** It is named after the launcher's process: the nearest ancestor that is no rank, since a script may lie between. */
    private static Path folder(String variable) throws IOException {
        ProcessHandle process = ProcessHandle.current();
        do {
            process = process.parent().orElseThrow(() -> new IOException("no launcher is above this process"));
        } while (has(process, variable));
        // The field is its start in ticks since boot, which tells it from an earlier process with its id.
        String status = Files.readString(Path.of("/proc", Long.toString(process.pid()), "stat"), ISO_8859_1);
        String start = status.substring(status.lastIndexOf(')') + 2).split(" ", -1)[19];
        return Door.folder("job-" + process.pid() + "-" + start);
    }

    private static boolean has(ProcessHandle process, String variable) throws IOException {
        String variables = Files.readString(Path.of("/proc", Long.toString(process.pid()), "environ"), ISO_8859_1);
        return ("\0" + variables).contains("\0" + variable + "=");
    }
}
