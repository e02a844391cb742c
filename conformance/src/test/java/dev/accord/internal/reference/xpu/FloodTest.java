package dev.accord.internal.reference.xpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.fabric.Mr;
import dev.accord.fabric.MrFlags;
import dev.accord.fabric.OpFlags;
import dev.accord.kernel.Device;
import dev.accord.kernel.LaunchPlan;
import dev.accord.reference.Reference;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(240)
class FloodTest {
    private static final int ITEMS = 1024;

    /** Every place gets its byte, and the count is that of the places, so none came twice. */
    @ParameterizedTest
    @CsvSource({
        "opencl, false, 9766",
        "opencl, true, 9766",
        "jvm, false, 9766",
        "jvm, true, 200",
        "cuda, false, 20",
        "cuda, true, 20"
    })
    void writesThroughASmallRingAreNeitherLostNorRepeated(String name, boolean together, int each) {
        long total = (long) ITEMS * each;
        try (Device device = Loop.open(name)) {
            Loop loop = new Loop(Reference.fabric(device), device, total, _ -> {});
            byte[] data = new byte[(int) total];
            for (int at = 0; at < total; at++) {
                data[at] = (byte) (1 + at % 251);
            }
            loop.source.memory().copyFrom(MemorySegment.ofArray(data));
            loop.run(
                    LaunchPlan.of(ITEMS).inGroupsOf(64).within(Duration.ofMinutes(3)),
                    together
                            ? TrialsKernels.floodTogether(loop.ep, loop.source, loop.desc, loop.peer, each)
                            : TrialsKernels.flood(loop.ep, loop.source, loop.desc, loop.peer, each));
            assertThat(loop.counted(total)).containsExactly(total, 0L);
            assertThat(loop.target.memory().mismatch(loop.source.memory())).isEqualTo(-1);
            loop.write(1, Loop.KEY);
            assertThat(loop.counted(total + 1))
                    .as("after one more, which follows any repeat")
                    .containsExactly(total + 1, 0L);
            loop.close();
        }
    }

    /** The proxy copies such a write in pieces. */
    @Test
    void aWriteOfSomeMebibytesLandsWholeOrNotAtAll() {
        byte[] data = new byte[(3 << 20) + 5];
        new Random(1).nextBytes(data);
        try (Device device = Loop.open("jvm")) {
            Loop loop = new Loop(Reference.fabric(device), device, data.length + 1L, _ -> {});
            loop.source.memory().copyFrom(MemorySegment.ofArray(data));
            MemorySegment target = loop.target.memory();

            loop.run(
                    LaunchPlan.of(1),
                    TrialsKernels.writeRange(loop.ep, loop.source, data.length, loop.desc, loop.peer, 2));
            assertThat(loop.counted(1)).containsExactly(0L, 1L);
            assertThat(target.mismatch(MemorySegment.ofArray(new byte[data.length + 1])))
                    .isEqualTo(-1);

            loop.run(
                    LaunchPlan.of(1),
                    TrialsKernels.writeRange(loop.ep, loop.source, data.length, loop.desc, loop.peer, 1));
            assertThat(loop.counted(2)).containsExactly(1L, 1L);
            assertThat(target.asSlice(1).mismatch(MemorySegment.ofArray(data))).isEqualTo(-1);
            loop.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jvm", "opencl"})
    void aGroupsPostDoesNotOvertakeAMembers(String name) {
        try (Device device = Loop.open(name)) {
            Loop loop = new Loop(device);
            loop.run(
                    LaunchPlan.of(8).inGroupsOf(8).within(Duration.ofSeconds(20)),
                    TrialsKernels.aloneThenTogether(loop.ep, loop.source, loop.desc, loop.peer, loop.written));
            assertThat(loop.counted(9)).containsExactly(9L, 0L);
            loop.close();
        }
    }

    @Test
    void anEndpointDoesNotKeepTheMemoryOfARegionThatWasClosed() throws InterruptedException {
        try (Device device = Loop.open("jvm")) {
            Loop loop = new Loop(Reference.fabric(device), device, 64, _ -> {});
            WeakReference<?> memory = writeToARegionAndCloseIt(loop);
            for (int tries = 0; tries < 20 && !memory.refersTo(null); tries++) {
                System.gc();
                Thread.sleep(50);
            }
            assertThat(memory.get()).isNull();
            loop.close();
        }
    }

    private static WeakReference<?> writeToARegionAndCloseIt(Loop loop) {
        long key = 7;
        MemorySegment memory = Arena.ofAuto().allocate(64);
        try (Mr _ = loop.domain.mrReg(memory, 64, OpFlags.REMOTE_WRITE, 0, key, MrFlags.NONE, null)) {
            loop.write(1, key);
            assertThat(loop.counted(1)).containsExactly(1L, 0L);
        }
        return new WeakReference<>(memory.scope());
    }
}
