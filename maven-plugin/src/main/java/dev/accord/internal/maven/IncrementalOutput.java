package dev.accord.internal.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.generator.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A generated folder that is filled again only when its inputs have changed or somebody has changed it.
 *
 * @param stamp the file, outside the folder, that remembers both
 */
record IncrementalOutput(Path folder, String kind, Path stamp) {
    /** Brings the folder up to date, and says whether that took the generator. */
    boolean update(String inputs, Supplier<Map<String, String>> generator) {
        try {
            if (Files.isRegularFile(stamp) && Arrays.equals(Files.readAllBytes(stamp), state(inputs))) {
                return false;
            }
            new OutputFolder(folder, kind).write(generator.get());
            Files.createDirectories(requireNonNull(stamp.getParent()));
            Files.write(stamp, state(inputs));
            return true;
        } catch (IOException e) {
            throw BadInputException.unwritable(stamp, e);
        }
    }

    private byte[] state(String inputs) {
        Fingerprint state = new Fingerprint();
        state.addText(inputs);
        state.addFolder(folder);
        return state.finish().getBytes(UTF_8);
    }
}
