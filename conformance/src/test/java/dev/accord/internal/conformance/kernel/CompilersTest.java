package dev.accord.internal.conformance.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.accord.internal.conformance.Runs;
import dev.accord.internal.kernel.Translations;
import dev.accord.kernel.Dialect;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** The translations, under tools that are stricter than the devices that run them here. */
class CompilersTest {
    /** Runs {@link LaunchTest}, and prints its failures and how many passed. */
    static final class Launches {
        public static void main(String[] arguments) {
            SummaryGeneratingListener listener = new SummaryGeneratingListener();
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(selectClass(LaunchTest.class))
                                    .build(),
                            listener);
            listener.getSummary().printFailuresTo(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
            System.out.println(listener.getSummary().getTestsSucceededCount() + " passed");
        }
    }

    @TempDir
    Path folder;

    /** Oclgrind has only OpenCL 1.2, and takes the reductions that a GPU does. */
    @Test
    void oclgrindFindsNoRaceOrBadAccess() throws IOException {
        Files.writeString(folder.resolve("oclgrind.icd"), "/usr/lib/oclgrind/liboclgrind-rt-icd.so\n");
        Runs.Exited java = Runs.execute(
                folder,
                "env",
                "OCL_ICD_VENDORS=" + folder,
                "OCLGRIND_DATA_RACES=1",
                "OCLGRIND_CHECK_API=1",
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-D" + Rigs.ONLY + "=opencl",
                "-cp",
                System.getProperty("java.class.path"),
                Launches.class.getName());
        assertThat(java.output()).matches("[1-9][0-9]+ passed\n");
    }

    @Test
    void aDeviceWithNoDoublesOrLongAtomicsStillGetsTheOtherKernels() throws IOException {
        assertThat(buildWithNoExtensions(Shapes.class))
                .contains("@accordkernel_mirror(", "@accordtree_weigh(")
                .doesNotContain("_axpy(", "_visit(");
        assertThat(buildWithNoExtensions(Language.class))
                .contains("@accordkernel_order(", "@accordkernel_halves(")
                .doesNotContain("_library(");
    }

    @Tag("nvcc")
    @ParameterizedTest
    @ValueSource(classes = {Shapes.class, Language.class, Mistakes.class})
    void nvccCompilesForAmpereAndHopper(Class<?> kernels) throws IOException {
        Files.writeString(
                folder.resolve("kernels.cu"), Translations.read(Dialect.CUDA, kernels, kernels.getSimpleName()));
        Runs.Exited nvcc = Runs.execute(
                folder,
                "nvcc",
                "-gencode=arch=compute_80,code=[sm_80,sm_90]",
                "-Werror=all-warnings",
                "-DACCORD_CHECKED=" + (kernels == Mistakes.class ? 1 : 0),
                "--fatbin",
                "kernels.cu");
        assertThat(nvcc.status()).as(nvcc.output()).isZero();
        assertThat(folder.resolve("kernels.fatbin")).isNotEmptyFile();
    }

    private String buildWithNoExtensions(Class<?> kernels) throws IOException {
        Files.writeString(
                folder.resolve("kernels.cl"), Translations.read(Dialect.OPENCL, kernels, kernels.getSimpleName()));
        Runs.Exited clang = Runs.execute(
                folder,
                "clang",
                "--target=spir64",
                "-cl-std=CL1.2",
                "-Xclang",
                "-cl-ext=-all",
                "-Werror",
                "-O0",
                "-S",
                "-emit-llvm",
                "kernels.cl");
        assertThat(clang.status()).as(clang.output()).isZero();
        return Files.readString(folder.resolve("kernels.ll"));
    }
}
