package dev.accord.internal.benchmarks;

import dev.accord.internal.gate.headers.HeaderReader;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.generator.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Prepares two trees of headers for abidiff and abi-compliance-checker, and gives their commands. */
record Peers(Path work) {
    private static final Templates TEMPLATES = new Templates(Peers.class, "peers.stg");

    private record Library(List<String> headers, List<String> functions) {}

    private record Descriptor(String version, String root, List<String> headers, String library) {}

    /** Builds a library from each tree, with debug information for every type and inline function. */
    static Peers prepare(Path before, Path after, Options options, Path work) throws IOException, InterruptedException {
        Files.createDirectories(work);
        Surface was = HeaderReader.read(before, before, options).surface();
        Surface is = HeaderReader.read(after, after, options).surface();
        Peers peers = new Peers(work);
        peers.build("old", before, was, was);
        peers.build("new", after, is, is.symbols().isEmpty() ? was : is);
        return peers;
    }

    private void build(String side, Path root, Surface own, Surface declared) throws IOException, InterruptedException {
        List<String> headers = List.copyOf(own.headers().keySet());
        Path source = Files.writeString(
                work.resolve(side + ".c"),
                TEMPLATES.render(
                        "library",
                        new Library(
                                headers,
                                declared.all(Symbol.Routine.class).stream()
                                        .filter(it -> it.body() == null)
                                        .map(it -> it.type().declare("(" + it.name() + ")"))
                                        .toList())));
        Path library = Files.createDirectories(work.resolve(side)).resolve("libapi.so");
        if (run(List.of(
                        "gcc",
                        "-w",
                        "-g",
                        "-Og",
                        "-fno-eliminate-unused-debug-types",
                        "-fkeep-inline-functions",
                        "-shared",
                        "-fPIC",
                        "-I" + root,
                        "-o",
                        library.toString(),
                        source.toString()))
                != 0) {
            throw new IOException("gcc could not build " + source);
        }
        Files.writeString(
                work.resolve(side + ".xml"),
                TEMPLATES.render("descriptor", new Descriptor(side, root.toString(), headers, library.toString())));
    }

    List<String> abidiff() {
        return List.of(
                "abidiff",
                "--no-added-syms",
                work.resolve("old/libapi.so").toString(),
                work.resolve("new/libapi.so").toString());
    }

    List<String> complianceChecker() {
        return List.of(
                "abi-compliance-checker",
                "-l",
                "api",
                "-extended",
                "-old",
                work.resolve("old.xml").toString(),
                "-new",
                work.resolve("new.xml").toString(),
                "-report-path",
                work.resolve("report.html").toString(),
                "-log1-path",
                work.resolve("old.log").toString(),
                "-log2-path",
                work.resolve("new.log").toString());
    }

    /** Gives the exit status. The output goes to a file beside the libraries. */
    int run(List<String> command) throws IOException, InterruptedException {
        return new ProcessBuilder(command)
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(work.resolve(Path.of(command.getFirst()).getFileName() + ".txt")
                        .toFile())
                .start()
                .waitFor();
    }
}
