package dev.accord.internal.conformance.rma.device;

import dev.accord.internal.conformance.rma.Flavour;
import dev.accord.internal.conformance.rma.Job;
import dev.accord.internal.conformance.rma.Ranks;
import dev.accord.internal.conformance.rma.Sync;
import dev.accord.internal.conformance.rma.Window;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Image;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.questions.rma.Questions;
import dev.accord.internal.results.Payload;
import dev.accord.rma.Attribute;
import dev.accord.rma.Datatype;
import dev.accord.rma.Residence;
import dev.accord.rma.Rules;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;

/** Giving a window to kernels, and what the host keeps of it. */
@Group("rma/device")
@ExtendWith(Ranks.class)
final class PopulateCases {
    private static final int SIZE = 64;

    @Case(name = "residing", ranks = 2)
    @Verifies(Rules.POPULATE_RESIDING)
    void onlyAWindowThatWasPopulatedResidesOnTheDevice(Job job, @Sweep Flavour flavour) {
        Bench bench = new Bench(job, 0);
        Window first = bench.window(flavour, SIZE).window();
        Window second = job.window(flavour, SIZE);
        expect(first, Residence.DEVICE);
        expect(second, Residence.HOST);
        bench.populate(second);
        expect(second, Residence.DEVICE);
    }

    @Case(name = "host-too", ranks = 2)
    @Verifies(Rules.POPULATE_HOST)
    void hostAndKernelsTakeTurns(Job job, @Sweep Sync sync) {
        Bench bench = new Bench(job, SIZE);
        Populated win = bench.window(Flavour.ALLOCATE, SIZE);
        Window window = win.window();
        Datatype bytes = job.mpi().byte_();
        for (String turn : List.of("host", "kernel", "host again")) {
            Buffer data = bench.holding(job.world().payload(turn + job.rank(), SIZE));
            boolean onHost = !turn.equals("kernel");
            window.epoch(
                    onHost ? sync : Sync.SHARED,
                    () -> {},
                    target -> {
                        if (onHost) {
                            job.mpi().put(data.memory(), SIZE, bytes, target, 0, SIZE, bytes, window.win());
                        } else {
                            bench.run(win.put(data, Element.BYTE.at(target, 0)), win.flush(target));
                        }
                    },
                    () -> win.expect(new Image(job.world().payload(turn + job.peer(-1), SIZE))));
            job.barrier();
        }
    }

    @Case(name = "open-epoch", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.POPULATE_SEPARATE)
    void whetherAnEpochFromBeforeCoversKernels(Job job) {
        Bench bench = new Bench(job, SIZE);
        Window window = job.window(Flavour.ALLOCATE, SIZE);
        Payload payload = job.world().payload("data", SIZE);
        Buffer data = bench.holding(payload);
        bench.window(Flavour.ALLOCATE, SIZE);
        window.prepare(() -> new Image(new byte[SIZE]).storeIn(window.memory()));
        window.lock(Sync.LOCK_ALL, job.peer(1));
        Populated win = bench.populate(window);
        bench.run(win.put(data, Element.BYTE.at(job.peer(1), 0)), win.flush(job.peer(1)));
        window.unlock(Sync.LOCK_ALL, job.peer(1));
        window.inspect(() -> win.expect(new Image(payload)));
        window.free();
        throw Ending.observed(
                job.world().deferredFailure().isEmpty()
                        ? "one window: an epoch that the host opened before populating it covers kernels"
                        : "two windows: an epoch that the host opened before populating one does not cover kernels");
    }

    private static void expect(Window window, Residence residence) {
        window.job()
                .world()
                .check(() -> ObservedAssert.assertThat(window.attribute(Attribute.RESIDING, "Residence"))
                        .is(residence.value()));
    }
}
