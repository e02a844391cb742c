package dev.accord.internal.generator.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Keyword;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Device code is compiled here, not run. */
class DeviceTargetTest {
    private static final String SPECS = "dev.accord.internal.generator.c.Toolchain#specs";
    private static final List<String> CLANG = List.of("clang", "-Wall", "-Wextra", "-Werror", "-I.", "-fsyntax-only");

    @TempDir
    private Path folder;

    @Tag("nvcc")
    @ParameterizedTest
    @MethodSource(SPECS)
    void nvccCompilesTheCudaHeader(String spec) throws IOException {
        String source = source(spec, Platform.CUDA, "kit_kernel.cu");
        new Toolchain(folder)
                .run(List.of(
                        "nvcc",
                        "-x",
                        "cu",
                        "-arch=sm_80",
                        "-Werror=all-warnings",
                        "-rdc=true",
                        "-I.",
                        "--ptx",
                        "-o",
                        "out.ptx",
                        source));
        assertThat(folder.resolve("out.ptx"))
                .content()
                .contains(spec.equals(Toolchain.EVERYTHING) ? "kit_device_push" : ".target sm_80");
    }

    @ParameterizedTest
    @MethodSource(SPECS)
    void clangCompilesTheOpenClHeader(String spec) throws IOException {
        String source = source(spec, Platform.OPENCL, "kit_kernel.cl");
        for (String standard : List.of("CL1.2", "CL2.0", "CL3.0")) {
            assertThat(new Toolchain(folder).run(CLANG, "-x", "cl", "-cl-std=" + standard, "-target", "spir64", source))
                    .isEmpty();
        }
    }

    /** ROCm's own header is not there, so its one macro is given here. */
    @ParameterizedTest
    @MethodSource(SPECS)
    void clangParsesTheHipHeaderForAnAmdGpu(String spec) throws IOException {
        String source = source(spec, Platform.HIP, "kit_kernel.cu");
        assertThat(new Toolchain(folder)
                        .run(
                                CLANG,
                                "-x",
                                "hip",
                                "-std=c++17",
                                "-nogpuinc",
                                "-nogpulib",
                                "--cuda-device-only",
                                "--offload-arch=gfx906",
                                "-D__device__=__attribute__((device))",
                                source))
                .isEmpty();
    }

    /** No SYCL library is there, and this clang has no attribute behind SYCL_EXTERNAL. */
    @ParameterizedTest
    @MethodSource(SPECS)
    void clangParsesTheSyclHeaderInDeviceMode(String spec) throws IOException {
        assertThat(new Toolchain(folder)
                        .run(
                                CLANG,
                                "-x",
                                "c++",
                                "-std=c++17",
                                "-fsycl",
                                "-DSYCL_EXTERNAL=",
                                including(spec, Platform.SYCL)))
                .isEmpty();
    }

    @Test
    void openClRefusesABitFieldThatAKernelCanReach() {
        List<Api> apis = Specs.of(
                        List.of(new SourceFile("a.accord", "api a {} struct S { b: u8 bits 1 } device fn f(s: S)")))
                .checked();
        assertThatThrownBy(() -> DeviceTarget.files(apis, Platform.OPENCL))
                .hasMessageContaining("OpenCL C has no bit-fields");
    }

    private String source(String spec, Platform platform, String kernel) {
        String plain = including(spec, platform);
        return spec.equals(Toolchain.EVERYTHING) ? Toolchain.source(kernel) : plain;
    }

    /** Writes the headers, and a file that only includes the device's. */
    private String including(String spec, Platform platform) {
        List<Api> apis = Toolchain.spec(spec);
        Toolchain tools = new Toolchain(folder);
        tools.write(DeviceTarget.files(apis, platform));
        tools.write(Map.of(
                "main",
                CText.list("ownIncludes", List.of(apis.getFirst().name() + "_" + Keyword.of(platform) + ".h"))));
        return "main";
    }
}
