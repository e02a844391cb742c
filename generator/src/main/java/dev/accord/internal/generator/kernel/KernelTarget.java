package dev.accord.internal.generator.kernel;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.generator.Templates;
import dev.accord.internal.grammar.SpecFiles;
import dev.accord.internal.model.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Generates, for each class with kernels, a {@code .cl} file, a {@code .cu} file and a binder. */
public final class KernelTarget {
    private static final Pattern MARK = Pattern.compile("@(dev\\.accord\\.kernel\\.)?Kernel\\b");
    private static final Map<String, String> DIALECTS = Map.of(".cl", "opencl", ".cu", "cuda");
    private static final List<String> PRELUDE =
            List.of("item", "arithmetic", "jdk", "memory", "atomics", "wait", "group", "dense", "reduction");

    private KernelTarget() {}

    /** The files for every kernel under some source roots, by their paths under the output root. */
    public static Map<String, String> files(List<Api> apis, Path... roots) {
        return files(apis, Stream.of(roots).flatMap(it -> read(it).stream()).toList());
    }

    private static List<SourceFile> read(Path sources) {
        List<SourceFile> files = new ArrayList<>();
        try (Stream<Path> all = Files.walk(sources)) {
            for (Path file :
                    all.filter(it -> it.toString().endsWith(".java")).sorted().toList()) {
                files.add(SpecFiles.read(file));
            }
        } catch (IOException e) {
            throw BadInputException.unreadable(sources, e);
        }
        return files;
    }

    /** The same for sources that are already read. */
    public static Map<String, String> files(List<Api> apis, List<SourceFile> sources) {
        SourceSet classes = new SourceSet(sources);
        Vocabulary vocabulary = new Vocabulary(apis);
        Map<String, String> files = new TreeMap<>();
        sources.stream()
                .filter(file -> file.text().contains("dev.accord.kernel")
                        && MARK.matcher(file.text()).find())
                .flatMap(file -> classes.classesOf(file).stream())
                .forEach(owner -> files.putAll(files(new Program(classes, vocabulary), owner)));
        return files;
    }

    private static Map<String, String> files(Program program, SourceClass owner) {
        List<Kernel> kernels = owner.declaration().getMethods().stream()
                .filter(Kernel::isMarked)
                .map(it -> Kernel.translate(program, owner, it))
                .toList();
        Map<String, String> files = new HashMap<>();
        if (!kernels.isEmpty()) {
            String stem = owner.name().replace('.', '/');
            files.put(stem + "Kernels.java", Binder.of(owner, program.files(), kernels));
            DIALECTS.forEach((extension, dialect) -> {
                List<String> parts = new ArrayList<>();
                Stream.concat(Stream.of(dialect), PRELUDE.stream())
                        .forEach(name -> parts.add(Templates.resource(KernelTarget.class, name + ".h")
                                .strip()));
                parts.addAll(program.definitions());
                kernels.forEach(kernel -> parts.add(Entries.of(kernel, dialect)));
                files.put(stem + extension, CText.program(owner.source().fileName(), parts));
            });
        }
        return files;
    }
}
