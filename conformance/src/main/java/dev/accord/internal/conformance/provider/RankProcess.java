package dev.accord.internal.conformance.provider;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.util.Objects.requireNonNull;

import dev.accord.ccl.CclApi;
import dev.accord.ccl.Comm;
import dev.accord.ccl.UniqueId;
import dev.accord.compute.Compute;
import dev.accord.internal.reference.ccl.Harbour;
import dev.accord.internal.reference.ccl.ReferenceCcl;
import dev.accord.internal.reference.ccl.Settings;
import dev.accord.internal.reference.job.Mpiexec;
import dev.accord.internal.reference.job.Network;
import dev.accord.internal.reference.job.ProcessRanks;
import dev.accord.internal.reference.rma.Berth;
import dev.accord.internal.reference.rma.ReferenceRma;
import dev.accord.internal.runtime.Undo;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.rma.RmaApi;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.List;

/** The reference's rma or ccl in a process that is one rank. */
public final class RankProcess {
    private RankProcess() {}

    public static RmaApi rma(String provider, Device device) throws IOException {
        Network network = network(provider, device);
        try (Undo undo = new Undo()) {
            ProcessRanks ranks = Mpiexec.join();
            undo.add(ranks::close);
            Berth berth = new Berth(network, device);
            undo.cancel();
            return new ReferenceRma(berth, ranks, () -> {
                berth.close();
                ranks.close();
            });
        }
    }

    public static CclApi ccl(String provider, List<Compute> devices, Duration timeOut) throws IOException {
        Harbour harbour = new Harbour(network(provider, Reference.device("jvm")), true);
        CclApi ccl = new ReferenceCcl(devices, harbour, Settings.of(timeOut, null));
        // The API has no last call, and an endpoint that stays open leaves its files behind.
        Runtime.getRuntime().addShutdownHook(new Thread(harbour::close));
        return ccl;
    }

    /** Joins the communicator of all the processes that a launcher has started, by an id of the first's. */
    public static Comm world(CclApi ccl) throws IOException {
        try (ProcessRanks ranks = Mpiexec.join()) {
            byte[] own =
                    ranks.rank() == 0 ? requireNonNull(ccl.getUniqueId().data()).toArray(JAVA_BYTE) : new byte[0];
            byte[] id = ranks.allgather(own)
                    .orElseThrow(() -> new IOException("a rank ended before all had met"))
                    .getFirst();
            return ccl.commInitRank(
                    ranks.size(),
                    UniqueId.builder().data(MemorySegment.ofArray(id)).build(),
                    ranks.rank());
        }
    }

    private static Network network(String provider, Device device) throws IOException {
        return switch (ProviderKind.parse(provider, Nic.DEFAULT)) {
            case ReferenceKind _ -> Network.embedded(Reference.fabric(device));
            case LibfabricKind kind when kind.accelerated() -> kind.network(PackagedSpecs.fabric(), device);
            default ->
                throw new IllegalArgumentException(
                        "a rank runs on reference or reference+libfabric:NAME, and this is " + provider);
        };
    }
}
