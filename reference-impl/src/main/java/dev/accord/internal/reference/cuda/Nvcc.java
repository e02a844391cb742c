package dev.accord.internal.reference.cuda;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.files.TempFolder;
import dev.accord.internal.reference.device.DeviceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The toolkit's compiler as a program. It needs a C++ compiler, for the preprocessor. */
record Nvcc(Path program, Release release) implements Compiler {
    private static final Pattern RELEASE = Pattern.compile("release (\\d{1,3})\\.(\\d{1,3})");

    private record Exit(int status, String output) {}

    /** Empty if there is no such program, or it does not say that it is nvcc. */
    static Optional<Nvcc> at(Path program) {
        if (!Files.isExecutable(program)) {
            return Optional.empty();
        }
        try {
            Matcher match = RELEASE.matcher(
                    run(List.of(program.toString(), "--version")).output());
            return match.find()
                    ? Optional.of(new Nvcc(
                            program, new Release(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)))))
                    : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    @Override
    public String description() {
        return "nvcc " + release;
    }

    @Override
    public byte[] compile(String source, String architecture) {
        try (TempFolder folder = new TempFolder("accord-nvcc")) {
            Path input = Files.writeString(folder.path().resolve("kernels.cu"), source);
            Path output = folder.path().resolve("kernels.cubin");
            List<String> command = new ArrayList<>(List.of(program.toString(), "--cubin"));
            command.addAll(Compiler.options(architecture));
            command.addAll(List.of("--output-file", output.toString(), input.toString()));
            Exit exit = run(command);
            if (exit.status() != 0) {
                throw refusal(architecture, exit.output());
            }
            return Files.readAllBytes(output);
        } catch (IOException e) {
            throw new DeviceException(DeviceException.Reason.FAILURE, "could not run " + program + ": " + e);
        }
    }

    private static Exit run(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Exit(process.onExit().join().exitValue(), output);
    }
}
