package dev.accord.internal.reference.cuda;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.kernel.BoundKernel;
import dev.accord.internal.kernel.Fold;
import dev.accord.internal.reference.device.ArrayArgument;
import dev.accord.internal.reference.device.Backend;
import dev.accord.internal.reference.device.Buffer;
import dev.accord.internal.reference.device.DeviceException;
import dev.accord.internal.reference.device.DeviceException.Reason;
import dev.accord.internal.reference.device.Launch;
import dev.accord.internal.reference.device.Queue;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.Dialect;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.Operand;
import dev.accord.kernel.Pointer;
import dev.accord.kernel.Range;
import dev.accord.reference.Reference;
import dev.accord.runtime.UnavailableException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to CUDA, on the stand-in. The suite's cases have the rest. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CudaDeviceTest {
    private static final StandIn CUDA = StandIn.load();

    /** An array on a device, zero at first. */
    private record Ints(Queue queue, Buffer buffer, List<Long> extents) implements Operand<Integer>, AutoCloseable {
        static Ints of(Backend device, Queue queue, long... extents) {
            long bytes = Integer.BYTES * Range.of(extents).size();
            Buffer buffer = device.allocate(bytes);
            queue.upload(Arena.ofAuto().allocate(bytes), buffer, 0);
            return new Ints(queue, buffer, LongStream.of(extents).boxed().toList());
        }

        int[] read() {
            try (Arena arena = Arena.ofConfined()) {
                MemorySegment values = arena.allocate(JAVA_INT, extents.stream().reduce(1L, (a, b) -> a * b));
                queue.download(buffer, 0, values);
                return values.toArray(JAVA_INT);
            }
        }

        @Override
        public void close() {
            buffer.close();
        }
    }

    private int misusesBefore;
    private int objectsBefore;
    private Backend device;
    private Queue queue;

    @BeforeEach
    void open() {
        misusesBefore = CUDA.misuses();
        objectsBefore = CUDA.objects();
        device = (Backend) Reference.device("cuda");
        queue = device.createQueue();
    }

    @AfterEach
    void everyCallWasValidAndNothingIsLeft() {
        queue.close();
        device.close();
        assertThat(CUDA.misuses()).as("misuses").isEqualTo(misusesBefore);
        assertThat(CUDA.objects()).as("buffers, streams and modules").isEqualTo(objectsBefore);
    }

    @Test
    void aClosedDeviceLeavesNoPagesRegisteredInTheContext() {
        MemorySegment pages = Arena.global().allocate(4096, 4096);
        try (Backend other = (Backend) Reference.device("cuda")) {
            other.map(pages);
        }
        assertThat(device.map(pages).byteSize()).isEqualTo(4096);
    }

    @Test
    void aDeviceSaysWhatItIs() {
        assertThat(device.description()).startsWith("Stand-in GPU A, sm_80, CUDA 12.4, NVRTC 12.");
        assertThat(device.siblings()).isEqualTo(2);
        assertThatThrownBy(() -> Reference.device("cuda:2"))
                .isInstanceOf(UnavailableException.class)
                .hasMessageEndingWith("this machine has cuda:0 (Stand-in GPU A), cuda:1 (Stand-in GPU B)");
    }

    @Test
    void threadsStrideThroughEachDimensionThatTheGridDoesNotCover() {
        for (long[] extents : new long[][] {{40_009, 1, 1}, {300, 101, 3}, {3, 5, 2003}}) {
            try (Ints visits = Ints.of(device, queue, extents)) {
                queue.launch(launch(SamplesKernels.visit(visits), Range.of(extents), 0));
                assertThat(IntStream.of(visits.read()).distinct()).containsExactly(1);
            }
        }
    }

    @Test
    void moreGroupsThanAGridHoldsKeepTheirNumbers() {
        int rows = 70_000;
        try (Ints values = Ints.of(device, queue, 1, rows)) {
            queue.launch(launch(SamplesKernels.numberGroups(values), Range.of(1, rows), 0, 1, 1, 1));
            assertThat(values.read()).isEqualTo(IntStream.range(0, rows).toArray());
        }
    }

    @Test
    void aGroupCanHaveAllSharedMemoryThatTheDeviceOffers() {
        long bytes = device.limits().sharedBytes();
        assertThat(bytes).isGreaterThan(device.limits().usualSharedBytes());
        try (Ints values = Ints.of(device, queue, 6)) {
            KernelCall reverse = SamplesKernels.reverse(values, (int) bytes / Integer.BYTES);
            queue.launch(launch(reverse, Range.of(6), bytes, 4, 1, 1));
            assertThat(values.read()).containsExactly(3, 2, 1, 0, 5, 4);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 257, 100_003})
    void aTreeCountsEachContributionOnce(long size) {
        try (Buffer partials = device.allocate(Queue.MAX_PARTIALS * (long) Long.BYTES)) {
            Launch indices = launch(SamplesKernels.index().call(), Range.between(1, size + 1), 0);
            int count = queue.reduce(indices, Fold.SUM, long.class, partials);
            MemorySegment sums = device.allocatePinned((long) count * Long.BYTES);
            queue.download(partials, 0, sums);
            assertThat(LongStream.of(sums.toArray(JAVA_LONG)).sum()).isEqualTo(size * (size + 1) / 2);
        }
    }

    @Test
    void transfersKeepTheirOffsets() {
        try (Ints from = Ints.of(device, queue, 4);
                Ints to = Ints.of(device, queue, 4)) {
            queue.upload(device.allocatePinned(8).copyFrom(MemorySegment.ofArray(new int[] {7, 8})), from.buffer(), 4);
            queue.copy(from.buffer(), 4, to.buffer(), 8, 8);
            MemorySegment tail = device.allocatePinned(12);
            queue.download(to.buffer(), 4, tail);
            assertThat(tail.toArray(JAVA_INT)).containsExactly(0, 7, 8);
        }
    }

    @Test
    void aFaultIsReportedOnceAndToItsOwnQueue() {
        try (Ints values = Ints.of(device, queue, 1000)) {
            queue.launch(launch(SamplesKernels.number(values, 0), Range.of(1000), 0));
            assertThat(queue.finish().orElseThrow()).hasMessageContainingAll("number", "Samples.java", "/ by zero");
            try (Queue abandoned = device.createQueue()) {
                abandoned.launch(launch(SamplesKernels.number(values, 0), Range.of(1000), 0));
            }
        }
        assertWorks(device, queue);
        try (Queue next = device.createQueue()) {
            assertWorks(device, next);
        }
    }

    @Test
    void runningOutOfMemoryLeavesTheDeviceUsable() {
        long all = device.limits().bufferBytes();
        assertRefused(() -> device.allocate(Long.MAX_VALUE), Reason.OUT_OF_MEMORY, "no room for");
        assertRefused(() -> device.allocatePinned(1L << 50), Reason.OUT_OF_MEMORY, "CUDA_ERROR_OUT_OF_MEMORY");
        try (Buffer _ = device.allocate(all / 2)) {
            assertRefused(() -> device.allocate(all / 2 + 1), Reason.OUT_OF_MEMORY, "CUDA_ERROR_OUT_OF_MEMORY");
        }
        device.allocate(all / 2 + 1).close();
        assertWorks(device, queue);
    }

    @Test
    void aLaunchThatIsTooBigLeavesTheDeviceUsable() {
        try (Backend small = CudaDevice.open(1);
                Queue own = small.createQueue();
                Ints values = Ints.of(small, own, 1024)) {
            KernelCall call = SamplesKernels.reverse(values, 1024);
            Range range = Range.of(1024);
            assertRefused(
                    () -> own.launch(launch(call, range, 4096, 1024, 1, 1)), Reason.LAUNCH_TOO_BIG, "512 threads");
            assertRefused(
                    () -> own.launch(launch(call, range, 4096, 1, 1, 65)),
                    Reason.LAUNCH_TOO_BIG,
                    "64 threads in dimension 2");
            assertRefused(
                    () -> own.launch(launch(call, range, 1L << 32)), Reason.LAUNCH_TOO_BIG, "bytes of shared memory");
            assertWorks(small, own);
        }
    }

    @Test
    void aProgramThatDoesNotCompileGivesTheCompilersMessages() {
        DeviceLibrary broken = new DeviceLibrary() {
            @Override
            public <T> T functions(Class<T> api) {
                return NONE.functions(api);
            }

            @Override
            public String source(Dialect dialect) {
                return "#error the library is broken\n";
            }
        };
        assertRefused(
                () -> device.launch(1, SamplesKernels.echo(Pointer.NULL), broken)
                        .join(),
                Reason.FAILURE,
                "the library is broken");
        assertWorks(device, queue);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anyThreadMayUseEitherGpu(boolean virtual) {
        ThreadFactory factory = (virtual ? Thread.ofVirtual() : Thread.ofPlatform()).factory();
        try (Backend second = CudaDevice.open(1);
                ExecutorService threads = Executors.newThreadPerTaskExecutor(factory)) {
            Runnable useBoth = () -> {
                for (Backend each : List.of(device, second, device)) {
                    try (Queue own = each.createQueue()) {
                        assertWorks(each, own);
                    }
                }
                assertThat(CUDA.currentContexts()).isZero();
            };
            IntStream.range(0, 8)
                    .mapToObj(_ -> CompletableFuture.runAsync(useBoth, threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
    }

    @Test
    void aKernelThatWaitsForTheHostHoldsUpNeitherAnotherQueueNorAFree() {
        MemorySegment words = device.allocateShared(2 * Long.BYTES);
        assertThat(words.address() % 128).isZero();
        CompletableFuture<?> echo = device.launch(1, SamplesKernels.echo(new Pointer(words)), DeviceLibrary.NONE);
        try (Queue other = device.createQueue()) {
            assertWorks(device, other);
            assertThat(echo).isNotDone();
        } finally {
            new Pointer(words).setLongRelease(0, 42);
        }
        echo.join();
        assertThat(words.toArray(JAVA_LONG)).containsExactly(42, 42);
    }

    @Test
    void memoryOutlivesItsDevice() {
        Backend second = CudaDevice.open(1);
        MemorySegment words = second.allocateShared(1 << 20);
        Buffer buffer = second.allocate(1);
        second.close();
        buffer.close();
        buffer.close();
        assertThat(words.fill((byte) 1).get(JAVA_INT, 1 << 19)).isEqualTo(0x01010101);
        assertThatThrownBy(() -> second.allocate(1)).hasMessage("the device is closed");
    }

    @Test
    void theStandInRefusesWhatADriverDoes() {
        Driver driver = Driver.load();
        assertRefused(() -> driver.get("allocate", DriverFunction.ALLOCATE, 1L), Reason.FAILURE, "INVALID_CONTEXT");
        try (Backend second = CudaDevice.open(1);
                Queue own = second.createQueue();
                Ints values = Ints.of(device, queue, 4)) {
            Launch foreign = launch(SamplesKernels.number(values, 1), Range.of(4), 0);
            assertRefused(() -> own.launch(foreign), Reason.FAILURE, "ILLEGAL_ADDRESS");
            assertRefused(
                    () -> queue.download(values.buffer(), 1, device.allocatePinned(16)),
                    Reason.FAILURE,
                    "INVALID_VALUE");
        }
        KernelCall unmapped = SamplesKernels.echo(new Pointer(device.allocatePinned(16)));
        assertRefused(() -> queue.launch(launch(unmapped, Range.of(1), 0)), Reason.FAILURE, "ILLEGAL_ADDRESS");
        misusesBefore += 4;
    }

    private static void assertWorks(Backend device, Queue queue) {
        try (Ints values = Ints.of(device, queue, 5)) {
            queue.launch(launch(SamplesKernels.number(values, 2), Range.of(5), 0));
            assertThat(queue.finish()).isEmpty();
            assertThat(values.read()).containsExactly(0, 0, 1, 1, 2);
        }
    }

    private static void assertRefused(ThrowingCallable call, Reason reason, String message) {
        assertThatThrownBy(call)
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        DeviceException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }

    private static Launch launch(KernelCall call, Range range, long sharedBytes, Integer... threads) {
        List<Object> arguments = new ArrayList<>(BoundKernel.of(call).arguments());
        arguments.replaceAll(
                it -> it instanceof Ints ints ? new ArrayArgument(ints.buffer(), int.class, ints.extents()) : it);
        return new Launch(
                new BoundKernel(BoundKernel.of(call).code(), arguments),
                range,
                List.of(threads),
                sharedBytes,
                false,
                DeviceLibrary.NONE);
    }
}
