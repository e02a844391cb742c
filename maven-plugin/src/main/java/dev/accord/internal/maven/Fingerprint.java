package dev.accord.internal.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Declaration;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** A digest of everything that a goal's output depends on. */
final class Fingerprint {
    private final MessageDigest digest;

    Fingerprint() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    void addText(String text) {
        add(text.getBytes(UTF_8));
    }

    /** A snapshot changes under one version number, so a jar is known by its size and time. */
    void addJar(File jar) {
        addText(jar + " " + jar.length() + " " + jar.lastModified());
    }

    /** Adds the files that the APIs came from, which include imports from outside the folders that were given. */
    void addSpecs(List<Api> apis) {
        apis.stream()
                .flatMap(api -> Stream.concat(
                        Stream.of(api.span()), api.declarations().stream().map(Declaration::span)))
                .map(Span::file)
                .distinct()
                .forEach(file -> {
                    addText(file.path());
                    addText(file.text());
                });
    }

    /** Adds the names and contents of the files under a folder. */
    void addFolder(Path folder) {
        for (Path file : filesUnder(folder)) {
            addText(file.toString());
            try {
                add(Files.readAllBytes(file));
            } catch (IOException e) {
                throw BadInputException.unreadable(file, e);
            }
        }
    }

    /** The digest of what was added. It can be taken once. */
    String finish() {
        return HexFormat.of().formatHex(digest.digest());
    }

    /** The files under a folder, in order; none if it does not exist. */
    static List<Path> filesUnder(Path folder) {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw BadInputException.unreadable(folder, e);
        } catch (UncheckedIOException e) {
            throw BadInputException.unreadable(folder, requireNonNull(e.getCause()));
        }
    }

    /** The length keeps one part's end from passing for the next one's start. */
    private void add(byte[] part) {
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(part.length).array());
        digest.update(part);
    }
}
