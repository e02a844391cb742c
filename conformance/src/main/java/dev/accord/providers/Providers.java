package dev.accord.providers;

import dev.accord.ccl.CclApi;
import dev.accord.ccl.Comm;
import dev.accord.compute.Compute;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.FabricSeam;
import dev.accord.internal.conformance.provider.Nic;
import dev.accord.internal.conformance.provider.Opened;
import dev.accord.internal.conformance.provider.PackagedSpecs;
import dev.accord.internal.conformance.provider.ProviderKind;
import dev.accord.internal.conformance.provider.RankProcess;
import dev.accord.internal.conformance.provider.Shims;
import dev.accord.internal.conformance.script.Helpers;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.model.Api;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.rma.RmaApi;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Gives libfabric's API on any provider, and the reference's one-sided API and collectives on top of one. */
public final class Providers {
    private Providers() {}

    /**
     * Opens a provider in this process. A C library is called through a shim, which is compiled once and cached.
     *
     * @param provider as for {@code --provider}, such as {@code reference} or {@code libfabric:tcp;ofi_rxm}. A socket
     *     provider stays on loopback unless {@code getinfo} is given a node.
     * @throws IllegalArgumentException if that is no provider's name
     * @throws UnavailableException if this machine lacks the provider, its headers or a C compiler
     */
    public static FabricApi fabric(String provider) throws IOException {
        return fabric(provider, Reference.device("jvm"));
    }

    /**
     * The same with an accelerator, for {@code reference} and {@code reference+libfabric:NAME}. Its kernels are launched
     * with {@link Reference#fabricLibrary}.
     */
    public static FabricApi fabric(String provider, Device device) throws IOException {
        try {
            ProviderKind kind = ProviderKind.parse(provider, Nic.DEFAULT);
            Api api = PackagedSpecs.fabric();
            Path shim =
                    kind.installation(api, null).map(it -> Shims.build(api, it)).orElse(null);
            Opened opened = kind.open(api, shim, device);
            return FabricSeam.typed(new Helpers(api, opened.aim().apply(opened.invoker())));
        } catch (BadInputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /**
     * Gives this process's rank of the reference's one-sided API, in a job that MPICH's or Open MPI's {@code mpiexec}
     * has started on one machine. It waits for the other ranks. Without a launcher the job has one rank.
     *
     * @param provider {@code reference}, or {@code reference+libfabric:NAME}
     * @param device where its kernels run, which are launched with {@link Reference#rmaLibrary}
     * @throws IllegalArgumentException if that is not such a provider
     * @throws UnavailableException if this machine lacks the provider, its headers or a C compiler
     * @throws IOException if the ranks do not find each other
     */
    public static RmaApi rma(String provider, Device device) throws IOException {
        try {
            return RankProcess.rma(provider, device);
        } catch (BadInputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /**
     * Gives {@link Reference#ccl(List, Duration)} with its data on a provider, which all ranks must use.
     *
     * @param provider {@code reference}, or {@code reference+libfabric:NAME}
     * @throws IllegalArgumentException if that is not such a provider
     * @throws UnavailableException if this machine lacks the provider, its headers or a C compiler
     */
    public static CclApi ccl(String provider, List<Compute> devices, Duration timeOut) throws IOException {
        try {
            return RankProcess.ccl(provider, devices, timeOut);
        } catch (BadInputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /**
     * Joins a communicator of all the processes that MPICH's or Open MPI's {@code mpiexec} has started on one machine, on
     * this thread's device. It hands the id round, and waits for the other ranks. Without a launcher there is one rank.
     *
     * @throws IOException if the ranks do not find each other
     */
    public static Comm cclWorld(CclApi ccl) throws IOException {
        return RankProcess.world(ccl);
    }
}
