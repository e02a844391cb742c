package dev.accord.internal.conformance.provider;

import dev.accord.fabric.FabricSeam;
import dev.accord.internal.files.TempFolder;
import dev.accord.internal.model.Api;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The shipped specs as this jar carries them. Specs are read from files, so they are copied out. */
public final class PackagedSpecs {
    private static final String FOLDER = "META-INF/accord/spec";

    private PackagedSpecs() {}

    /** The spec that the generated {@code fabric} API was made from. */
    public static Api fabric() throws IOException {
        try (TempFolder copies = new TempFolder("accord-spec")) {
            copyTo(copies.path());
            return Shims.spec(copies.path().resolve(FabricSeam.API), FabricSeam.API);
        }
    }

    public static void copyTo(Path folder) throws IOException {
        URL url = PackagedSpecs.class.getClassLoader().getResource(FOLDER);
        if (url == null) {
            throw new UnavailableException(
                    "accord-conformance was repackaged without " + FOLDER + "; keep that folder");
        }
        if (url.openConnection() instanceof JarURLConnection entry) {
            try (FileSystem jar = FileSystems.newFileSystem(path(entry.getJarFileURL()))) {
                copy(jar.getPath(FOLDER), folder);
            }
        } else {
            copy(path(url), folder);
        }
    }

    private static Path path(URL url) {
        return Path.of(URI.create(url.toString().replace(" ", "%20")));
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> all = Files.walk(from)) {
            for (Path entry : all.toList()) {
                Path copy = to.resolve(from.relativize(entry).toString());
                if (Files.isDirectory(entry)) {
                    Files.createDirectories(copy);
                } else {
                    Files.copy(entry, copy);
                }
            }
        }
    }
}
