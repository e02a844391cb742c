package dev.accord.internal.gate.importer;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.gate.headers.HeaderReader;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.surface.Spellings;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.grammar.Specs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Turns a tree of headers into a spec file. */
public final class Importer {
    private Importer() {}

    /**
     * Writes the file, whole or not at all, and gives what it describes.
     *
     * @throws BadInputException if a header does not compile, or has a name that a spec cannot hold
     */
    public static Surface write(Path headers, Options options, Path out) {
        HeaderReader.Reading reading = HeaderReader.read(headers, headers, options);
        Surface surface = reading.surface();
        HeaderReader.refuseUnreadable(surface, _ -> false);
        String text = SpecWriter.text(name(out), surface, reading.platform());
        Specs.of(List.of(new SourceFile(out.toString(), text))).checked();
        try {
            Path target = Files.exists(out) ? out.toRealPath() : out.toAbsolutePath();
            if (Files.isDirectory(target)) {
                throw BadInputException.usage(
                        "--out " + out + " is a folder", "name a file, such as " + out.resolve("api.accord"));
            }
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                Files.writeString(target, text);
                return surface;
            }
            Path draft = Files.createDirectories(requireNonNull(target.getParent()))
                    .resolve(".accord-" + ProcessHandle.current().pid() + ".tmp");
            try {
                Files.move(Files.writeString(draft, text), target, java.nio.file.StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw BadInputException.unwritable(out, e);
        }
        return surface;
    }

    /** The API is named after the file. */
    private static String name(Path out) {
        String stem =
                String.valueOf(out.getFileName()).replaceFirst("\\.[^.]*$", "").replaceAll("\\W", "_");
        return Spellings.inSpec(stem.matches("[A-Za-z].*") ? stem : "api_" + stem);
    }
}
