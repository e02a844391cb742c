package dev.accord.examples;

import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Scope;
import dev.accord.fabric.XpuCaps;
import dev.accord.kernel.Device;
import dev.accord.kernel.Index;
import dev.accord.kernel.Kernel;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.LaunchPlan;
import dev.accord.kernel.Pointer;
import dev.accord.providers.Providers;
import dev.accord.reference.Reference;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;

/** Two work-items send a count to and fro. All the round trips are in one launch, with no help from the host program. */
final class PingPong {
    /** On a CPU, the work-items of one group take turns and so cannot wait for each other. */
    private static final LaunchPlan TWO_GROUPS = LaunchPlan.of(2).inGroupsOf(1);

    /**
     * How a game went.
     *
     * @param hits the count as it came back the last time; each side adds one before it sends
     */
    record Result(long hits, Duration roundTrip) {}

    private PingPong() {}

    // tag::kernel[]
    @Kernel
    static void play(@Index int side, int rounds, Pointer ping, Pointer pingBall, Pointer pong, Pointer pongBall) {
        Pointer link = side == 0 ? ping : pong;
        Pointer ball = side == 0 ? pingBall : pongBall;
        ball.setLong(0, 0);
        boolean going = true;
        for (long hit = 0; going && hit < 2L * rounds; hit++) {
            if (hit % 2 == side) {
                ball.setLong(0, ball.getLong(0) + 1);
                going = DeviceLink.send(link, ball, Long.BYTES, hit, Scope.WORK_ITEM);
            } else {
                going = DeviceLink.receive(link, ball, Long.BYTES, hit, Scope.WORK_ITEM);
            }
            going = going && DeviceLink.await(link, 1, Scope.WORK_ITEM);
        }
    }
    // end::kernel[]

    /** Plays on a device that can run two groups at once. */
    static Result run(FabricApi api, Device device, int rounds) {
        if (rounds < 1) {
            throw new IllegalArgumentException("a game cannot have " + rounds + " rounds");
        }
        try (Link ping = new Link(api, device, XpuCaps.NONE, Long.BYTES);
                Link pong = new Link(api, device, XpuCaps.NONE, Long.BYTES)) {
            ping.connect(pong.name());
            pong.connect(ping.name());
            // The first launch compiles the kernel and makes the provider connect.
            time(device, 1, ping, pong);
            Duration all = time(device, rounds, ping, pong);
            return new Result(new Pointer(ping.memory).getLong(0), all.dividedBy(rounds));
        }
    }

    private static Duration time(Device device, int rounds, Link ping, Link pong) {
        KernelCall game = PingPongKernels.play(
                rounds, ping.forKernel(), new Pointer(ping.memory), pong.forKernel(), new Pointer(pong.memory));
        long start = System.nanoTime();
        try {
            device.launch(TWO_GROUPS, game, Reference.fabricLibrary()).join();
            return Duration.ofNanos(System.nanoTime() - start);
        } finally {
            // When one side fails the other runs out of time, and the failure is the better report.
            ping.check();
            pong.check();
        }
    }

    /** Takes a device's name, a provider's, and perhaps the number of round trips. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2 && args.length != 3) {
            System.err.println("usage: PingPong DEVICE PROVIDER [ROUNDS]");
            System.exit(2);
        }
        int rounds = args.length == 3 ? Integer.parseInt(args[2]) : 1000;
        try (Device device = Reference.device(args[0])) {
            Result result = run(Providers.fabric(args[1], device), device, rounds);
            System.out.printf(
                    Locale.ROOT,
                    "%d hits in one launch, %.1f us a round trip%n",
                    result.hits(),
                    result.roundTrip().toNanos() / 1e3);
        }
    }
}
