package dev.accord.internal.generator.kernel;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.generator.Templates;
import dev.accord.internal.model.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Generates, for each class with kernels, a {@code .cl} file, a {@code .cu} file and a binder. */
public final class KernelTarget {
    static final Templates TEMPLATES = new Templates(KernelTarget.class, "kernel.stg");

    private static final Map<String, String> PRELUDES = Map.of(".cl", "opencl.h", ".cu", "cuda.h");

    private record ParameterView(String name, String javaType, String cDeclaration, boolean isHandle) {}

    private record KernelView(String name, List<ParameterView> parameters, List<String> body) {}

    private record ProgramView(String origin, String prelude, List<KernelView> kernels) {}

    private record BinderView(
            String origin, String javaPackage, String owner, boolean isPublic, List<KernelView> kernels) {}

    private KernelTarget() {}

    /** The files for every kernel under a source root, by their paths under the output root. */
    public static Map<String, String> files(List<Api> apis, Path sources) {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(sources)) {
            for (Path file :
                    all.filter(it -> it.toString().endsWith(".java")).sorted().toList()) {
                String text = Files.readString(file);
                if (text.contains("dev.accord.kernel") && text.contains("Kernel")) {
                    files.putAll(files(apis, new SourceFile(file.toString(), text.replace("\r\n", "\n"))));
                }
            }
        } catch (IOException e) {
            throw BadInputException.unreadable(sources, e);
        }
        return files;
    }

    public static Map<String, String> files(List<Api> apis, SourceFile file) {
        JavaSource source = new JavaSource(file);
        CompilationUnit unit = source.parse();
        Map<String, String> files = new TreeMap<>();
        String javaPackage =
                unit.getPackageDeclaration().map(it -> it.getNameAsString()).orElse("");
        for (TypeDeclaration<?> owner : unit.findAll(TypeDeclaration.class)) {
            List<KernelView> kernels = new ArrayList<>();
            for (MethodDeclaration method : owner.getMethods()) {
                if (method.isAnnotationPresent("Kernel")) {
                    kernels.add(kernel(new Scope(source, new Vocabulary(apis), owner), owner, method));
                }
            }
            if (!kernels.isEmpty()) {
                String name = owner.getNameAsString();
                String stem = (javaPackage.isEmpty() ? "" : javaPackage.replace('.', '/') + "/") + name;
                PRELUDES.forEach((extension, prelude) -> files.put(
                        stem + extension,
                        TEMPLATES.render(
                                "program",
                                new ProgramView(
                                        name + ".java",
                                        resource(prelude) + "\n"
                                                + resource("arithmetic.h").strip(),
                                        kernels))));
                files.put(
                        stem + "Kernels.java",
                        TEMPLATES.render(
                                "binder",
                                new BinderView(name + ".java", javaPackage, name, owner.isPublic(), kernels)));
            }
        }
        return files;
    }

    private static KernelView kernel(Scope scope, TypeDeclaration<?> owner, MethodDeclaration method) {
        if (!method.isStatic()
                || method.isPrivate()
                || !method.getType().isVoidType()
                || !owner.isTopLevelType()
                || method.getBody().isEmpty()) {
            throw scope.error(
                    method.getName(),
                    "this method cannot be a kernel",
                    "a kernel is static, void and not private, in a top-level class");
        }
        if (owner.getMethodsByName(method.getNameAsString()).size() > 1) {
            throw scope.error(method.getName(), "a kernel cannot be overloaded", "give each its own name");
        }
        List<ParameterView> parameters = new ArrayList<>();
        for (com.github.javaparser.ast.body.Parameter parameter : method.getParameters()) {
            KernelType type = scope.type(parameter.getType());
            if (type.equals(KernelType.BOOLEAN) || type.kind() == KernelType.Kind.SYMBOL || parameter.isVarArgs()) {
                throw scope.error(
                        parameter,
                        "a kernel cannot be passed this",
                        "pass an int, a long, a Pointer or a device handle");
            }
            String name = parameter.getNameAsString();
            parameters.add(new ParameterView(
                    name, type.java(), scope.declare(name, type), type.kind() == KernelType.Kind.HANDLE));
        }
        return new KernelView(
                method.getNameAsString(),
                parameters,
                new Statements(scope).body(method.getBody().get()));
    }

    private static String resource(String name) {
        return Templates.resource(KernelTarget.class, name);
    }
}
