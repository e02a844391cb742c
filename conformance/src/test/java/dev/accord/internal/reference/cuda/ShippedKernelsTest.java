package dev.accord.internal.reference.cuda;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.kernel.BoundKernel;
import dev.accord.internal.kernel.KernelCode;
import dev.accord.internal.reference.device.DeviceException;
import dev.accord.internal.reference.device.Launch;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.Dialect;
import dev.accord.kernel.Range;
import dev.accord.reference.Reference;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;

/** Has the real nvcc make cubins of the kernels, as the device would. */
@Tag("nvcc")
class ShippedKernelsTest {
    private static final Pattern ENTRY = Pattern.compile("__global__ void (\\w+)");
    private static final String BINDER = "Kernels";

    private final Compiler nvcc =
            Toolkit.ofEnvironment().nvcc(Integer.MAX_VALUE).orElseThrow();

    /** Each class is compiled checked for one architecture, and unchecked for the other. */
    @Test
    void eachCompilesForAmpereAndHopper() {
        List<Class<?>> owners = owners();
        assertThat(owners).extracting(Class::getSimpleName).contains("Script", "WindowScript", "Housekeeping");
        owners.stream()
                .<Runnable>flatMap(
                        owner -> Stream.of(() -> compile(owner, true, "sm_80"), () -> compile(owner, false, "sm_90")))
                .toList()
                .parallelStream()
                .forEach(Runnable::run);
    }

    @Test
    void aRefusalHasTheCompilersMessages() {
        assertThatThrownBy(() -> nvcc.compile("#error no kernel here\n", "sm_80"))
                .isInstanceOf(DeviceException.class)
                .hasMessageContainingAll("nvcc", "sm_80", "no kernel here");
    }

    private void compile(Class<?> owner, boolean checked, String architecture) {
        KernelCode code = new KernelCode(owner, "any", 1, Set.of(), List.of(), _ -> _ -> {});
        String source = new Launch(
                        new BoundKernel(code, List.of()), Range.of(1), List.of(), 0, checked, libraryFor(code))
                .source(Dialect.CUDA);
        List<String> sections = ENTRY.matcher(source)
                .results()
                .map(entry -> ".text." + entry.group(1) + "\0")
                .toList();
        assertThat(sections).as("the entries of %s", owner).isNotEmpty();
        String cubin = new String(nvcc.compile(source, architecture), ISO_8859_1);
        assertThat(sections).as("%s for %s", owner, architecture).allMatch(cubin::contains);
    }

    private static DeviceLibrary libraryFor(KernelCode code) {
        boolean usesWindows =
                new BoundKernel(code, List.of()).source(Dialect.CUDA).contains("MPI_Device_win");
        return usesWindows ? Reference.rmaLibrary() : Reference.fabricLibrary();
    }

    /** The classes on the class path, outside these tests, that have a binder and a translation. */
    private static List<Class<?>> owners() {
        return ReflectionSupport.streamAllClassesInPackage("dev.accord", _ -> true, name -> name.endsWith(BINDER))
                .filter(binder -> !binder.getProtectionDomain()
                        .getCodeSource()
                        .equals(ShippedKernelsTest.class.getProtectionDomain().getCodeSource()))
                .map(binder -> binder.getName().replaceFirst(BINDER + "$", ""))
                .filter(name -> ClassLoader.getSystemResource(name.replace('.', '/') + ".cu") != null)
                .<Class<?>>map(name -> ReflectionSupport.tryToLoadClass(name).getOrThrow(IllegalStateException::new))
                .toList();
    }
}
