package dev.accord.internal.grammar;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** Gives spec files their one layout. */
public final class SpecFormatter {
    /**
     * What became of some files.
     *
     * @param changed the files that were not in the layout
     * @param errors what is wrong with the files that were left alone
     */
    public record Result(List<Path> changed, List<Diagnostic> errors) {}

    private SpecFormatter() {}

    /**
     * The text in the layout.
     *
     * @throws BadInputException if it does not parse
     */
    public static String format(SourceFile source) {
        Layout layout = new Layout(WordReader.read(source));
        // An added comma takes a column, and so can change where its line breaks.
        while (layout.addedComma()) {
            layout = new Layout(WordReader.read(new SourceFile(source.path(), layout.text())));
        }
        return layout.text();
    }

    /** Formats files, and the spec files under folders. Each that changes goes to {@code save} with its new text, from any thread. */
    public static Result formatFiles(List<Path> paths, BiConsumer<Path, String> save) {
        List<Result> each = SpecFiles.find(paths).parallelStream()
                .map(file -> formatFile(file, save))
                .toList();
        return new Result(
                each.stream().flatMap(it -> it.changed().stream()).toList(),
                each.stream().flatMap(it -> it.errors().stream()).toList());
    }

    private static Result formatFile(Path file, BiConsumer<Path, String> save) {
        try {
            byte[] before = SpecFiles.bytes(file);
            String after = format(SpecFiles.decode(file, before));
            if (Arrays.equals(before, after.getBytes(UTF_8))) {
                return new Result(List.of(), List.of());
            }
            save.accept(file, after);
            return new Result(List.of(file), List.of());
        } catch (BadInputException e) {
            return new Result(List.of(), e.diagnostics());
        }
    }
}
