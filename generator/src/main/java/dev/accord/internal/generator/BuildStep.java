package dev.accord.internal.generator;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.generator.java.JavaTarget;
import dev.accord.internal.generator.kernel.KernelTarget;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The generator as a build runs it: {@code java SPECS OUT} writes the Java API and the questions' ids, and {@code kernels SPECS OUT SOURCES...}
 * translates the kernels under those folders.
 */
public final class BuildStep {
    private BuildStep() {}

    public static void main(String[] args) {
        try {
            List<Api> apis = Specs.load(List.of(Path.of(args[1]).normalize()));
            Map<String, String> files = switch (args[0]) {
                case "java" -> {
                    Map<String, String> all = new TreeMap<>(JavaTarget.files(apis));
                    all.putAll(JavaTarget.questions(apis));
                    yield all;
                }
                case "kernels" ->
                    KernelTarget.files(
                            apis, Stream.of(args).skip(3).map(Path::of).toArray(Path[]::new));
                default -> throw BadInputException.usage("there is no step " + args[0], "use java or kernels");
            };
            new OutputFolder(Path.of(args[2]), args[0]).write(files);
        } catch (BadInputException e) {
            System.err.print(e.getMessage());
            System.exit(2);
        }
    }
}
