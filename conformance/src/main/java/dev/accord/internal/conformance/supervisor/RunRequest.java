package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.catalog.Selection;
import dev.accord.internal.diagnostic.BadInputException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to run.
 *
 * @param specs the files and folders to read
 * @param shipped whether those are the shipped specs, which a command need not name
 * @param api the one API to run, as {@code NAME} or {@code NAME@VERSION}, or null for all that the provider implements
 * @param timeScale what every time limit is multiplied by
 * @param keepTraces whether the cases that went well keep their traces too
 */
public record RunRequest(
        List<Path> specs,
        boolean shipped,
        @Nullable String api,
        String provider,
        @Nullable Path prefix,
        String device,
        Selection selection,
        long seed,
        double timeScale,
        boolean failFast,
        boolean keepTraces) {

    public static final String DEFAULT_DEVICE = "jvm";
    public static final long DEFAULT_SEED = 1;

    public RunRequest {
        if (!(timeScale >= 0.01 && timeScale <= 1000)) {
            throw BadInputException.usage("a time-out scale of " + timeScale + " is not between 0.01 and 1000", null);
        }
    }

    /** The command that asks for this, less the selection and whatever has its default. */
    List<String> command() {
        List<String> words = new ArrayList<>(List.of("accord", "conform"));
        if (!shipped) {
            specs.forEach(spec -> words.add(spec.toString()));
        }
        words.addAll(List.of("--provider", provider));
        if (api != null && api.contains("@")) {
            words.addAll(List.of("--api", api));
        }
        if (prefix != null) {
            words.addAll(List.of("--prefix", prefix.toString()));
        }
        if (!device.equals(DEFAULT_DEVICE)) {
            words.addAll(List.of("--device", device));
        }
        if (seed != DEFAULT_SEED) {
            words.addAll(List.of("--seed", Long.toString(seed)));
        }
        return words;
    }

    List<String> absoluteSpecs() {
        return specs.stream()
                .map(it -> it.toAbsolutePath().normalize().toString())
                .toList();
    }

    Duration scaled(Duration limit) {
        return Duration.ofMillis((long) (limit.toMillis() * timeScale));
    }
}
