package dev.accord.internal.reference.xpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.fabric.Caps;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.FabricSeam;
import dev.accord.fabric.Mode;
import dev.accord.fabric.MrMode;
import dev.accord.internal.reference.fabric.Policy;
import dev.accord.internal.reference.fabric.ReferenceApi;
import dev.accord.internal.reference.ring.Ending;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Value;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BrokenQueueTest {
    /** Takes transfers and ends none. Its queue overruns at the third. */
    private static final class Overrunning implements Carrier, Carrier.Source {
        private int started;

        @Override
        public Carrier open(Value.Handle endpoint, Value.Handle queue) {
            return this;
        }

        @Override
        public LongSupplier counter(Value.Handle counter, boolean failures) {
            return () -> 0;
        }

        @Override
        public int start(Transfer transfer, long context) {
            started++;
            return 0;
        }

        @Override
        public boolean poll(Ending into) {
            if (started >= 3) {
                throw new FabricException(Errno.EOVERRUN, "fi_cq_read");
            }
            return false;
        }
    }

    @Test
    void transfersUnderWayAndLaterOnesFail() {
        try (Device device = Reference.device("jvm")) {
            Invoker host = FabricSeam.invoker(new ReferenceApi(device, new Policy(Caps.NONE, Mode.NONE, MrMode.NONE)));
            Invoker layer = FabricSeam.skeleton(new XpuLayer(host, new Overrunning(), device, true, null));
            Loop loop = new Loop(FabricSeam.typed(layer), device, 4096, _ -> {});
            loop.write(3, Loop.KEY);
            assertThat(loop.counted(3)).containsExactly(0L, 3L);
            loop.write(2, Loop.KEY);
            assertThat(loop.counted(5)).containsExactly(0L, 5L);
            loop.close();
        }
    }
}
