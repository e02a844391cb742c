package dev.accord.internal.conformance.world;

import java.util.List;
import java.util.Optional;

/** How a rank talks to the others, apart from the provider under test. */
public interface SideChannel {
    /** Enters the next round, which ends when every rank has. */
    void offer(String data);

    /** Each rank's data, once the round has ended. It may wait a moment, never long. */
    Optional<List<String>> poll();

    /** Whether another rank has ended the case. */
    boolean isAborted();
}
