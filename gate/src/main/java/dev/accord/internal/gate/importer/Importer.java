package dev.accord.internal.gate.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.files.WholeFile;
import dev.accord.internal.gate.headers.HeaderReader;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.surface.Member;
import dev.accord.internal.gate.surface.Spellings;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.grammar.Specs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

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
        surface.symbols().values().forEach(Importer::refuseOddNames);
        String text = SpecWriter.text(name(out), surface, reading.platform());
        Specs.of(List.of(new SourceFile(out.toString(), text))).checked();
        try {
            if (Files.isDirectory(out)) {
                throw BadInputException.usage(
                        "--out " + out + " is a folder", "name a file, such as " + out.resolve("api.accord"));
            }
            WholeFile.write(out, text.getBytes(UTF_8));
        } catch (IOException e) {
            throw BadInputException.unwritable(out, e);
        }
        return surface;
    }

    /** C compilers take a dollar sign and letters beyond ASCII, and the spec language does not. */
    private static void refuseOddNames(Symbol symbol) {
        Stream<String> parts = switch (symbol) {
            case Symbol.Routine it -> it.parameters().stream();
            case Symbol.Aggregate it -> it.members().stream().map(Member::name);
            default -> Stream.empty();
        };
        Stream.concat(Stream.of(symbol.name()), parts)
                .filter(it -> !it.matches("[\\w ]*"))
                .findFirst()
                .ifPresent(name -> {
                    throw new BadInputException(
                            Diagnostic.at(symbol.place().span(), Code.HEADER, "a spec cannot hold the name " + name)
                                    .withHint("rename it, or leave its header out with --exclude"));
                });
    }

    /** The API is named after the file. */
    private static String name(Path out) {
        String stem =
                String.valueOf(out.getFileName()).replaceFirst("\\.[^.]*$", "").replaceAll("\\W", "_");
        return Spellings.inSpec(stem.matches("[A-Za-z].*") ? stem : "api_" + stem);
    }
}
