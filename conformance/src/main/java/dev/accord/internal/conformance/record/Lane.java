package dev.accord.internal.conformance.record;

import dev.accord.internal.results.Step;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The record of one thread of a rank. */
public final class Lane {
    record Last(
            dev.accord.internal.model.Function function, Map<String, Value> arguments, Step.Call call, Reply reply) {}

    final List<Step> steps = new ArrayList<>();

    /** What sets its variables apart from those of the other threads. */
    final String mark;

    /** Held during each call. */
    final Object lock;

    /** Whether it has made a step that no report has told of. */
    volatile boolean lively;

    int flushed;
    boolean repeating;
    boolean muted;

    @Nullable
    Last last;

    Lane(String mark, Object lock) {
        this.mark = mark;
        this.lock = lock;
    }
}
