package dev.accord.internal.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.files.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Files that are written once, and belong to the user from then on. */
public final class Seeds {
    private Seeds() {}

    /**
     * Writes those of the files that are absent.
     *
     * @return the names of those that were there already, with other contents
     */
    public static List<String> plant(Path root, Map<String, String> files) {
        List<String> kept = new ArrayList<>();
        try {
            for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
                Path path = root.toAbsolutePath().resolve(file.getKey());
                byte[] bytes = file.getValue().getBytes(UTF_8);
                if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                    WholeFile.write(path, bytes);
                } else if (!Arrays.equals(Files.readAllBytes(path), bytes)) {
                    kept.add(file.getKey());
                }
            }
        } catch (IOException e) {
            throw BadInputException.unwritable(root, e);
        }
        return kept;
    }
}
