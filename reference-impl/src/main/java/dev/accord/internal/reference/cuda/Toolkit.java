package dev.accord.internal.reference.cuda;

import dev.accord.internal.natives.NativeLibrary;
import dev.accord.runtime.UnavailableException;
import java.io.File;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a compiler.
 *
 * @param path the folders that hold programs
 * @param homes where a toolkit may be installed without the system knowing of it
 */
record Toolkit(List<Path> path, List<Path> homes) {
    private static final int OLDEST_MAJOR = 12;

    static Toolkit ofEnvironment() {
        Map<String, String> environment = System.getenv();
        return new Toolkit(
                folders(Pattern.compile(File.pathSeparator).splitAsStream(environment.getOrDefault("PATH", ""))),
                folders(Stream.of(environment.getOrDefault("CUDA_HOME", ""), "/usr/local/cuda")));
    }

    /** NVRTC, or else nvcc, of no later major version than the driver, which would refuse its cubins. */
    Compiler compilerFor(Release driver) {
        if (driver.major() < OLDEST_MAJOR) {
            throw new UnavailableException(
                    "the NVIDIA driver is for CUDA " + driver + "; install one for CUDA " + OLDEST_MAJOR + " or later");
        }
        return nvrtc(driver.major())
                .or(() -> nvcc(driver.major()))
                .orElseThrow(() -> new UnavailableException("there is neither NVRTC nor nvcc for the driver's CUDA "
                        + driver + "; install the toolkit of CUDA " + driver.major()
                        + " (conda-forge: cuda-nvrtc), and set CUDA_HOME to its folder"));
    }

    /** For a source that includes standard headers. */
    Compiler withHeadersFor(Release driver) {
        return nvcc(driver.major())
                .orElseThrow(() ->
                        new UnavailableException("the device header includes standard headers, which only nvcc has;"
                                + " install the toolkit of CUDA " + driver.major()
                                + ", and set CUDA_HOME to its folder"));
    }

    Optional<Compiler> nvrtc(int newestMajor) {
        return IntStream.iterate(newestMajor, major -> major >= OLDEST_MAJOR, major -> major - 1)
                .mapToObj(major -> "libnvrtc.so." + major)
                .flatMap(this::placesOf)
                .flatMap(place -> load(place).stream())
                .findFirst()
                .map(Nvrtc::new);
    }

    Optional<Compiler> nvcc(int newestMajor) {
        return Stream.concat(path.stream(), homes.stream().map(home -> home.resolve("bin")))
                .flatMap(folder -> Nvcc.at(folder.resolve("nvcc")).stream())
                .filter(nvcc ->
                        nvcc.release().major() >= OLDEST_MAJOR && nvcc.release().major() <= newestMajor)
                .findFirst()
                .map(Compiler.class::cast);
    }

    private Stream<String> placesOf(String library) {
        return Stream.concat(
                Stream.of(library),
                homes.stream()
                        .flatMap(home -> Stream.of(home.resolve("lib64"), home.resolve("lib")))
                        .map(folder -> folder.resolve(library).toString()));
    }

    private static Optional<SymbolLookup> load(String library) {
        try {
            return Optional.of(NativeLibrary.load(library));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    private static List<Path> folders(Stream<String> names) {
        return names.filter(name -> !name.isEmpty()).map(Path::of).toList();
    }
}
