package dev.accord.internal.gate.headers;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.files.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A temporary folder, made when it is first used. */
public final class Scratch implements AutoCloseable {
    private @Nullable TempFolder folder;

    public Path folder() {
        if (folder == null) {
            try {
                folder = new TempFolder("accord-gate");
            } catch (IOException e) {
                throw BadInputException.unwritable(TempFolder.base(), e);
            }
        }
        return folder.path();
    }

    /** Makes a link at a path in the folder, and gives the folder. */
    public Path link(String path, Path target) {
        try {
            Files.createSymbolicLink(prepare(path), target);
        } catch (IOException e) {
            throw BadInputException.unwritable(folder(), e);
        }
        return folder();
    }

    public void write(String path, byte[] content) {
        try {
            Files.write(prepare(path), content);
        } catch (IOException e) {
            throw BadInputException.unwritable(folder(), e);
        }
    }

    private Path prepare(String path) throws IOException {
        Path file = folder().resolve(path).normalize();
        if (!file.startsWith(folder())) {
            throw new IOException(path + " leads out of it");
        }
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }

    @Override
    public void close() {
        if (folder != null) {
            folder.close();
        }
    }
}
