package dev.accord.internal.grammar;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.diagnostic.Span;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds spec files and decodes them, however an editor saved them. */
public final class SpecFiles {
    static final int MAX_BYTES = 64 << 20;

    static final String EXTENSION = ".accord";

    private SpecFiles() {}

    static List<Path> find(List<Path> paths) {
        Map<Path, Path> files = new LinkedHashMap<>();
        for (Path path : paths) {
            List<Path> found = Files.isDirectory(path) ? under(path) : List.of(path);
            if (found.isEmpty()) {
                throw new BadInputException(
                        Diagnostic.of(Code.UNREADABLE, "there is no " + EXTENSION + " file in " + path));
            }
            found.forEach(file -> files.putIfAbsent(identity(file), file));
        }
        return List.copyOf(files.values());
    }

    /** The path with no links in it. A pipe has none but its own. */
    static Path identity(Path file) {
        try {
            return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)
                    ? file
                    : file.toRealPath();
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    /** One name for a file, which need not have been saved yet. */
    public static Path canonical(Path file) {
        Path whole = file.toAbsolutePath();
        Path folder = whole.getParent();
        return folder == null || Files.exists(whole)
                ? identity(whole)
                : canonical(folder).resolve(whole.getFileName()).normalize();
    }

    /** The spec files under a folder, but for those in Maven's output, which are copies. */
    public static List<Path> under(Path folder) {
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path it, BasicFileAttributes attributes) {
                            boolean built = !it.equals(folder)
                                    && it.endsWith("target")
                                    && Files.exists(it.resolveSibling("pom.xml"));
                            return built ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path it, BasicFileAttributes attributes) {
                            found.add(it);
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw BadInputException.unreadable(folder, e);
        }
        return found.stream().filter(SpecFiles::isSpec).sorted().toList();
    }

    /** Editors and archivers leave hidden twins, such as ._msg.accord. */
    public static boolean isSpec(Path file) {
        return file.toString().endsWith(EXTENSION)
                && !file.getFileName().toString().startsWith(".")
                && Files.isRegularFile(file);
    }

    public static SourceFile read(Path file) {
        return decode(file, bytes(file));
    }

    /** Stops one byte past the limit, since a pipe has no size to ask for. */
    static byte[] bytes(Path file) {
        try (java.io.InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_BYTES + 1);
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    static SourceFile decode(Path file, byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            Span start = new Span(new SourceFile(file.toString(), ""), 1, 1, 1);
            throw new BadInputException(
                    Diagnostic.at(start, Code.LIMIT, "the file is larger than " + (MAX_BYTES >> 20) + " MiB")
                            .withHint("split it; an API may have any number of files"));
        }
        boolean wide = bytes.length > 1 && ((bytes[0] == -1 && bytes[1] == -2) || (bytes[0] == -2 && bytes[1] == -1));
        Charset charset = wide ? StandardCharsets.UTF_16 : UTF_8;
        CharBuffer text = CharBuffer.allocate(bytes.length);
        CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true);
        String decoded = normalize(text.flip().toString());
        int zero = decoded.indexOf('\0');
        if (zero >= 0) {
            throw undecodable(
                    file,
                    decoded.substring(0, zero),
                    "has zero bytes, as UTF-32 does and UTF-16 with no byte order mark");
        }
        if (result.isError()) {
            throw undecodable(file, decoded, "is not " + charset + (wide ? "" : "; it may be Windows-1252 or Latin-1"));
        }
        return new SourceFile(file.toString(), decoded);
    }

    /** With no byte order mark, and each line ended by a line feed. */
    public static String normalize(String text) {
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    private static BadInputException undecodable(Path file, String goodPart, String problem) {
        int line = (int) goodPart.chars().filter(c -> c == '\n').count() + 1;
        int column = goodPart.codePointCount(goodPart.lastIndexOf('\n') + 1, goodPart.length()) + 1;
        Span span = new Span(new SourceFile(file.toString(), goodPart), line, column, 1);
        return new BadInputException(
                Diagnostic.at(span, Code.ENCODING, "the file " + problem).withHint("save it as UTF-8"));
    }
}
