package dev.accord.internal.generator.init;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.generator.Seeds;
import dev.accord.internal.generator.Templates;
import dev.accord.internal.generator.c.ProviderTarget;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A small project to start from: a spec, a C provider that conforms to it, and a CI job. */
public final class Project {
    private static final String SPEC = "spec/meter.accord";

    /** Each file, and the resource that holds it. Maven leaves some hidden files out of a jar. */
    private static final Map<String, String> RESOURCES = Map.of(
            SPEC,
            SPEC,
            "README.md",
            "README.md",
            ".gitignore",
            "gitignore",
            ".github/workflows/accord.yml",
            "workflow.yml",
            "provider/meter.c",
            "provider/meter.c");

    private Project() {}

    /**
     * Makes the project in a folder that is absent or empty.
     *
     * @throws BadInputException for any other, which is left as it was
     */
    public static void create(Path folder) {
        requireEmpty(folder);
        Map<String, String> files = new TreeMap<>();
        RESOURCES.forEach((name, resource) -> files.put(name, Templates.resource(Project.class, resource)));
        List<Api> apis = Specs.of(List.of(new SourceFile(SPEC, Templates.resource(Project.class, SPEC))))
                .checked();
        files.put("provider/Makefile", ProviderTarget.makefile(apis, "../spec"));
        Seeds.plant(folder, files);
        ProviderTarget.writeHeaders(apis, folder.resolve("provider"));
    }

    private static void requireEmpty(Path folder) {
        if (!Files.exists(folder)) {
            return;
        }
        if (!Files.isDirectory(folder)) {
            throw BadInputException.usage(folder + " is a file", "name a new folder, or an empty one");
        }
        try (Stream<Path> entries = Files.list(folder)) {
            if (entries.findAny().isPresent()) {
                throw BadInputException.usage(folder + " is not empty", "name a new folder, or an empty one");
            }
        } catch (IOException e) {
            throw BadInputException.unreadable(folder, e);
        }
    }
}
