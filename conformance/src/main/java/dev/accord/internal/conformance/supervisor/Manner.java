package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.diagnostic.BadInputException;
import java.time.Duration;

/**
 * How cases are run.
 *
 * @param seed what their data is drawn from
 * @param timeScale what every time limit is multiplied by
 * @param fresh whether every case gets fixtures of its own
 * @param keepTraces whether the cases that went well keep their traces too, which are whole only on fresh fixtures
 */
public record Manner(long seed, double timeScale, boolean failFast, boolean fresh, boolean keepTraces) {
    public static final long DEFAULT_SEED = 1;
    public static final Manner DEFAULT = new Manner(DEFAULT_SEED, 1, false, false, false);

    public Manner {
        if (!(timeScale >= 0.01 && timeScale <= 1000)) {
            throw BadInputException.usage("a time-out scale of " + timeScale + " is not between 0.01 and 1000", null);
        }
    }

    /** The same, with a tenth of the time. */
    Manner hurried() {
        return new Manner(seed, Math.max(0.01, timeScale / 10), failFast, fresh, keepTraces);
    }

    Duration scaled(Duration limit) {
        return Duration.ofMillis((long) (limit.toMillis() * timeScale));
    }
}
