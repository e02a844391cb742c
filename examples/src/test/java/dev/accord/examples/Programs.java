package dev.accord.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs programs in processes of their own, since a native library may take a JVM down. */
final class Programs {
    static final Path HOME = Path.of(System.getProperty("accord.home"));

    private Programs() {}

    /** A JVM with the tests' class path, and with the preload that keeps its signal handlers from shm. */
    static ProcessBuilder java(Class<?> main, String... args) {
        Path jdk = Path.of(System.getProperty("java.home"));
        ProcessBuilder builder = new ProcessBuilder(
                "env",
                "LD_PRELOAD=" + jdk.resolve("lib/libjsig.so"),
                jdk.resolve("bin/java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
        builder.command().addAll(List.of(args));
        return builder;
    }

    /** A program under an MPI launcher, which listens on every interface. Skips the test if it cannot be kept to loopback. */
    static ProcessBuilder launched(ProcessBuilder rank, String... launcher) throws IOException {
        String loopback = HOME.resolve("scripts/loopback.sh").toString();
        assumeTrue(
                new ProcessBuilder(loopback, "true").start().onExit().join().exitValue() == 0,
                "this kernel makes no network namespace");
        return new ProcessBuilder(Stream.of(List.of(loopback), List.of(launcher), rank.command())
                .flatMap(List::stream)
                .toList());
    }

    /** All that a program prints, with its errors unless they are sent elsewhere. It must succeed. */
    static String output(ProcessBuilder program) throws IOException {
        Process process = program.redirectErrorStream(program.redirectError().equals(Redirect.PIPE))
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
