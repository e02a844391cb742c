package dev.accord.internal.conformance.fabric.faults;

import dev.accord.runtime.Invoker;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the fault for a rule of the data plane. */
public final class DataFaults {
    private DataFaults() {}

    public static Optional<Invoker> breaking(String rule, Invoker sound) {
        Sabotage it = new Sabotage(sound);
        return Stream.of(
                        MessageFaults.breaking(rule, it),
                        QueueFaults.breaking(rule, it),
                        AccessFaults.breaking(rule, it),
                        CounterFaults.breaking(rule, it),
                        CollectiveFaults.breaking(rule, it))
                .filter(fault -> !fault.equals(it))
                .map(Sabotage::sound)
                .findFirst();
    }
}
