package dev.accord.internal.benchmarks.latency;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.runtime.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A contender: two ranks that time some operations. Each contender runs in a network namespace of its own. */
public record Pair(String name, Path folder, List<String> command) {
    private static final List<String> MPIEXEC = List.of("mpiexec.mpich", "-n", "2");
    private static final String FLAGS = " -O3 -march=native -Wall -Wextra -Werror ";

    /**
     * Gives those that time a put, a get and a fetch-and-add, each with its flush, in nanoseconds: the reference, the
     * same libfabric calls from C, and MPICH from C.
     *
     * @throws IOException with the compiler's words, if there is none or it fails
     */
    public static List<Pair> build(Path folder) throws IOException {
        for (String file : List.of("timing.h", "fabric.c")) {
            Files.writeString(folder.resolve(file), Resources.text(Pair.class, file));
        }
        execute(folder, List.of(("gcc" + FLAGS + "-o fabric fabric.c -lfabric").split(" ", -1)));
        return List.of(
                java("reference", folder, Rank.class).launched(),
                new Pair("libfabric from C", folder, List.of("./fabric")),
                mpich(folder, Pair.class, "mpi"));
    }

    /** Builds a program whose source lies beside a class, to run on two of MPICH's ranks. */
    public static Pair mpich(Path folder, Class<?> owner, String program) throws IOException {
        Files.writeString(folder.resolve(program + ".c"), Resources.text(owner, program + ".c"));
        execute(folder, List.of(("mpicc.mpich" + FLAGS + "-o " + program + " " + program + ".c").split(" ", -1)));
        return new Pair("MPICH from C", folder, List.of("./" + program)).launched();
    }

    /** One JVM with this one's class path. */
    public static Pair java(String name, Path folder, Class<?> main, String... args) {
        Path jdk = Path.of(System.getProperty("java.home"));
        List<String> rank = List.of(
                "env",
                "LD_PRELOAD=" + jdk.resolve("lib/libjsig.so"),
                jdk.resolve("bin/java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                Stream.of(System.getProperty("java.class.path").split(":", -1))
                        .map(it -> Path.of(it).toAbsolutePath().toString())
                        .collect(joining(":")),
                main.getName());
        return new Pair(
                name, folder, Stream.concat(rank.stream(), Stream.of(args)).toList());
    }

    /** The same command as two processes under MPICH's launcher. */
    public Pair launched() {
        return new Pair(
                name, folder, Stream.concat(MPIEXEC.stream(), command.stream()).toList());
    }

    /** The same with a variable set, given as {@code NAME=VALUE}. */
    public Pair with(String variable) {
        return new Pair(
                name,
                folder,
                Stream.concat(Stream.of("env", variable), command.stream()).toList());
    }

    /** Whether this kernel lets a user make a network namespace. */
    public static boolean canRun(Path home) {
        try {
            execute(home, List.of(loopback(home), "true"));
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** Gives the times that it prints, from batches of a size. */
    public List<Double> run(Path home, int batch) throws IOException {
        String output = execute(
                folder,
                Stream.of(List.of(loopback(home)), command, List.of(Integer.toString(batch)))
                        .flatMap(List::stream)
                        .toList());
        String figures = output.lines()
                .filter(it -> it.matches("[\\d.]+( [\\d.]+)+"))
                .findFirst()
                .orElseThrow(() -> new IOException(name + " printed no times: " + output));
        return Stream.of(figures.split(" ", -1)).map(Double::valueOf).toList();
    }

    /** The launcher listens on every address. */
    private static String loopback(Path home) {
        return home.resolve("scripts/loopback.sh").toAbsolutePath().toString();
    }

    private static String execute(Path folder, List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(output);
        }
        return output;
    }
}
