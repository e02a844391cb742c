package dev.accord.internal.conformance.fabric;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.conformance.Runs;
import dev.accord.kernel.Device;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.Dialect;
import dev.accord.kernel.Pointer;
import dev.accord.reference.Reference;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelsTest {
    private static final long[] INPUTS = LongStream.concat(
                    LongStream.of(0, 1, -1, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE),
                    new SplittableRandom(1).longs(190))
            .toArray();

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 31, 33})
    void openClComputesWhatJavaDoes(int shift) {
        assertThat(mix("opencl", shift)).isEqualTo(mix("jvm", shift)).contains(0x9E3779B97F4A7C15L - 3);
    }

    @Tag("nvcc")
    @ParameterizedTest
    @ValueSource(classes = {Posting.class, Arithmetic.class})
    void nvccCompilesTheCudaTranslation(Class<?> kernels, @TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("kernels.cu"),
                Reference.fabricLibrary().source(Dialect.CUDA) + Dialect.CUDA.read(kernels, kernels.getSimpleName()));
        Runs.Exited nvcc = Runs.execute(folder, "nvcc", "-arch=sm_80", "-Werror=all-warnings", "--ptx", "kernels.cu");
        assertThat(nvcc.status()).as(nvcc.output()).isZero();
        assertThat(folder.resolve("kernels.ptx")).content().contains(".entry accord_");
    }

    private static long[] mix(String name, int shift) {
        try (Device device = Reference.device(name)) {
            MemorySegment in = device.allocateShared(8L * INPUTS.length).copyFrom(MemorySegment.ofArray(INPUTS));
            MemorySegment out = device.allocateShared(in.byteSize() * Arithmetic.RESULTS);
            device.launch(
                            INPUTS.length,
                            ArithmeticKernels.mix(new Pointer(in), new Pointer(out), shift, 3),
                            DeviceLibrary.NONE)
                    .join();
            return out.toArray(JAVA_LONG);
        }
    }
}
