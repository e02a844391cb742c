package dev.accord.internal.generator;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.generator.java.JavaTarget;
import dev.accord.internal.generator.kernel.KernelTarget;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The generator as a build runs it: {@code java SPECS OUT} writes the Java API, and {@code kernels SPECS OUT SOURCES}
 * translates the kernels under a source folder.
 */
public final class BuildStep {
    private BuildStep() {}

    public static void main(String[] args) {
        try {
            List<Api> apis = Specs.load(List.of(Path.of(args[1]).normalize()));
            Map<String, String> files = switch (args[0]) {
                case "java" -> JavaTarget.files(apis);
                case "kernels" -> KernelTarget.files(apis, Path.of(args[3]));
                default -> throw BadInputException.usage("there is no step " + args[0], "use java or kernels");
            };
            new OutputFolder(Path.of(args[2]), args[0]).write(files);
        } catch (BadInputException e) {
            System.err.print(e.getMessage());
            System.exit(2);
        }
    }
}
