package dev.accord.internal.reference.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.TriggerEvent;
import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** An endpoint's transfers that wait for a counter. */
final class Triggers {
    private record Armed(Operation operation, ReferenceCounter counter, ReferenceCounter.Waiter waiter) {}

    private final Reporting reporting;
    private final Map<Object, Armed> armed = new ConcurrentHashMap<>();

    Triggers(Reporting reporting) {
        this.reporting = reporting;
    }

    /** Starts a transfer when the condition in its context holds. */
    void arm(Operation operation, Runnable start) {
        MemorySegment context = operation.context();
        Resource.require(context != null, Errno.EINVAL, "a triggered transfer needs a context");
        Words condition = Words.at(requireNonNull(context).address(), 3);
        Resource.require(
                (int) condition.next() == TriggerEvent.THRESHOLD.value(),
                Errno.ENOSYS,
                "only a counter can trigger a transfer");
        ReferenceCounter counter = condition.handle(ReferenceCounter.class);
        Object key = new Object();
        ReferenceCounter.Waiter waiter = new ReferenceCounter.Waiter(condition.next(), false, () -> {
            try {
                if (armed.remove(key) != null) {
                    start.run();
                }
            } catch (FabricException e) {
                reporting.fail(operation, e.error());
            }
        });
        armed.put(key, new Armed(operation, counter, waiter));
        counter.await(waiter);
    }

    /** Cancels one that meets a condition, and says whether there was one. */
    boolean cancel(Predicate<Operation> which) {
        for (Map.Entry<Object, Armed> entry : armed.entrySet()) {
            Armed it = entry.getValue();
            if (which.test(it.operation()) && it.counter().withdraw(it.waiter())) {
                armed.remove(entry.getKey());
                reporting.fail(it.operation(), Errno.ECANCELED);
                return true;
            }
        }
        return false;
    }

    void discard() {
        armed.values().forEach(it -> it.counter().withdraw(it.waiter()));
        armed.clear();
    }
}
