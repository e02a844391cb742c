package dev.accord.internal.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The commands of buf, which does for Protocol Buffers what {@code check}, {@code fmt} and {@code diff} do. */
final class Buf {
    private static final String SETTINGS =
            "{\"version\":\"v2\",\"lint\":{\"use\":[\"BASIC\"],\"except\":[\"PACKAGE_DIRECTORY_MATCH\"]}}";
    private static final String SILENCE = "\\A\\z";

    /** Its status after findings. */
    private static final int FINDINGS = 100;

    private final int functions;
    private final Path old;
    private final Path current;

    /** Writes the model, and a second that lacks a function. */
    Buf(Path work, int functions) throws IOException {
        this.functions = functions;
        this.old = write(work.resolve("buf/old" + functions), Model.of(functions));
        this.current =
                write(work.resolve("buf/new" + functions), Model.of(functions).withoutLastFunction());
    }

    private static Path write(Path folder, Model model) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve("large.proto"), model.proto());
        return folder;
    }

    Contender lint() {
        return new Contender(name("lint"), command("lint", old), SILENCE);
    }

    Contender format() {
        return new Contender(name("format"), command("format", old, "--diff", "--exit-code"), SILENCE);
    }

    Contender breaking() {
        return new Contender(
                name("breaking"), command("breaking", current, "--against", old.toString()), "was deleted", FINDINGS);
    }

    private String name(String verb) {
        return String.format(Locale.ROOT, "`buf %s`, %,d RPCs", verb, functions);
    }

    private static List<String> command(String verb, Path folder, String... more) {
        return Stream.concat(Stream.of("buf", verb, folder.toString(), "--config", SETTINGS), Stream.of(more))
                .toList();
    }
}
