package dev.accord.internal.conformance.mutant.fabric;

import dev.accord.internal.conformance.mutant.Faults;
import dev.accord.internal.conformance.mutant.Faults.Variant;
import dev.accord.internal.model.Table;
import java.util.List;

/** Finds the fault for a rule of {@code fabric}. */
public final class FabricFaults implements Faults {
    private static final List<Table> TABLES = List.of(
            DiscoveryFaults::of,
            EventFaults::of,
            EndpointFaults::of,
            VectorFaults::of,
            RegionFaults::of,
            AuthorizationFaults::of,
            ModeFaults::of,
            MessageFaults::of,
            QueueFaults::of,
            AccessFaults::of,
            CounterFaults::of,
            CollectiveFaults::of,
            AcceleratorFaults::of);

    @Override
    public Breakage breaking(String rule) {
        return (_, sound) -> Faults.first(rule, sound.invoker(), TABLES)
                .map(sound::with)
                .or(() -> DeviceFaults.breaking(rule, sound));
    }

    @Override
    public List<Variant> variants() {
        return SlyFaults.ALL;
    }
}
