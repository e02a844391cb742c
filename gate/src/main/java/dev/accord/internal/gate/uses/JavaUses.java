package dev.accord.internal.gate.uses;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Problem;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.resolution.types.ResolvedReferenceType;
import com.github.javaparser.resolution.types.ResolvedType;
import com.github.javaparser.symbolsolver.JavaSymbolSolver;
import com.github.javaparser.symbolsolver.resolution.typesolvers.CombinedTypeSolver;
import com.github.javaparser.symbolsolver.resolution.typesolvers.JavaParserTypeSolver;
import com.github.javaparser.symbolsolver.resolution.typesolvers.ReflectionTypeSolver;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.gate.headers.Scratch;
import dev.accord.internal.generator.java.JavaMethod;
import dev.accord.internal.generator.java.JavaNames;
import dev.accord.internal.generator.java.JavaTarget;
import dev.accord.internal.grammar.SpecFiles;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Versions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what Java sources use of an API. Types are resolved against the Java of all its versions together. */
final class JavaUses {
    /** The owner of what is a member of no handle, struct or enumeration. */
    private static final String API = "*";

    private final String javaPackage;
    private final Map<String, List<String>> index;
    private final Map<String, List<String>> byMember;
    private final List<Use> uses = new ArrayList<>();

    private JavaUses(Api api) {
        javaPackage = new JavaNames(api).javaPackage();
        index = Portability.index(api, JavaUses::names);
        byMember = index.keySet().stream()
                .filter(it -> it.contains("."))
                .sorted()
                .collect(Collectors.groupingBy(it -> it.substring(it.indexOf('.') + 1)));
    }

    private static Stream<String> names(Api api) {
        JavaNames java = new JavaNames(api);
        return api.declarations().stream().flatMap(declaration -> switch (declaration) {
            case Function it ->
                Stream.of(JavaMethod.receiver(api, it).map(java::type).orElse(API) + "." + java.method(it));
            case Constant it -> Stream.of(API + "." + java.constant(it));
            case Enumeration it ->
                Stream.concat(
                        Stream.of(java.type(it)),
                        it.members().stream().map(member -> java.type(it) + "." + java.constant(member)));
            case Struct it ->
                Stream.concat(
                        Stream.of(java.type(it)),
                        it.fields().stream().map(field -> java.type(it) + "." + java.member(field)));
            case DeclaredType it -> Stream.of(java.type(it));
            default -> Stream.empty();
        });
    }

    static List<Use> find(Api api, List<Path> sources) {
        JavaUses finder = new JavaUses(api);
        ParserConfiguration configuration =
                new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_25);
        Map<Path, CompilationUnit> units = new LinkedHashMap<>();
        sources.forEach(it -> units.put(it, parse(it, configuration)));
        if (units.values().stream().noneMatch(it -> it.toString().contains(finder.javaPackage))) {
            return List.of();
        }
        try (Scratch generated = new Scratch()) {
            JavaTarget.files(List.of(Versions.together(api)))
                    .forEach((path, text) -> generated.write(path, text.getBytes(UTF_8)));
            CombinedTypeSolver types = new CombinedTypeSolver(
                    new JavaParserTypeSolver(generated.folder(), configuration), new ReflectionTypeSolver(false));
            units.values().stream()
                    .flatMap(it -> root(it).stream())
                    .distinct()
                    .forEach(it -> types.add(new JavaParserTypeSolver(it, configuration)));
            JavaSymbolSolver solver = new JavaSymbolSolver(types);
            configuration.setSymbolResolver(solver);
            units.forEach((file, unit) -> {
                solver.inject(unit);
                unit.walk(node -> finder.visit(node, unit, file));
            });
        }
        return finder.uses;
    }

    private static CompilationUnit parse(Path file, ParserConfiguration configuration) {
        try {
            ParseResult<CompilationUnit> result = new JavaParser(configuration).parse(file);
            if (result.isSuccessful()) {
                return result.getResult().orElseThrow();
            }
            Problem problem = result.getProblem(0);
            var at = problem.getLocation()
                    .flatMap(it -> it.getBegin().getRange())
                    .map(it -> it.begin)
                    .orElse(com.github.javaparser.Position.HOME);
            throw new BadInputException(Diagnostic.at(
                    new Span(SpecFiles.read(file), at.line, at.column, 1),
                    Code.SYNTAX,
                    problem.getMessage().split(", expected|\\n", 2)[0]));
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    /** The folder in which a file's packages start. */
    private static Optional<Path> root(CompilationUnit unit) {
        Optional<Path> folder = unit.getStorage().map(it -> it.getDirectory().toAbsolutePath());
        for (String _ : unit.getPackageDeclaration()
                .map(it -> it.getNameAsString().split("\\.", -1))
                .orElse(new String[0])) {
            folder = folder.map(Path::getParent);
        }
        return folder;
    }

    private void visit(Node node, CompilationUnit unit, Path file) {
        Stream<String> names = switch (node) {
            case ClassOrInterfaceType it ->
                Stream.of(it.getNameAsString())
                        .filter(name -> it.getNameWithScope().equals(javaPackage + "." + name)
                                || (it.getScope().isEmpty() && imports(unit, javaPackage, name)));
            case MethodCallExpr it ->
                it.getScope()
                        .map(scope -> member(scope, it.getNameAsString()))
                        .orElseGet(() -> imported(unit, it.getNameAsString()));
            case MethodReferenceExpr it -> member(it.getScope(), it.getIdentifier());
            case FieldAccessExpr it -> member(it.getScope(), it.getNameAsString());
            case NameExpr it ->
                Stream.concat(
                        imported(unit, it.getNameAsString()),
                        Stream.of(it.getNameAsString()).filter(name -> imports(unit, javaPackage, name)));
            default -> Stream.empty();
        };
        int line = (node instanceof MethodCallExpr call ? call.getName() : node)
                .getBegin()
                .map(it -> it.line)
                .orElse(1);
        names.filter(index::containsKey)
                .forEach(it -> uses.add(new Use(
                        it.replace(API + ".", ""), file.toString(), line, requireNonNull(index.get(it)), false)));
    }

    private static boolean imports(CompilationUnit unit, String owner, String name) {
        return unit.getImports().stream()
                .anyMatch(it -> it.getNameAsString().equals(it.isAsterisk() ? owner : owner + "." + name));
    }

    private Stream<String> imported(CompilationUnit unit, String name) {
        return !byMember.containsKey(name)
                ? Stream.empty()
                : unit.getImports().stream()
                        .filter(ImportDeclaration::isStatic)
                        .map(it -> it.isAsterisk()
                                ? it.getNameAsString()
                                : it.getName().getIdentifier().equals(name)
                                        ? it.getName()
                                                .getQualifier()
                                                .orElseThrow()
                                                .asString()
                                        : "")
                        .flatMap(owner -> keys(owner, name));
    }

    private Stream<String> keys(String owner, String member) {
        return owner.startsWith(javaPackage + ".")
                ? Stream.of(
                                owner.substring(javaPackage.length() + 1).split("\\.", 2)[0] + "." + member,
                                API + "." + member)
                        .filter(index::containsKey)
                        .limit(1)
                : Stream.empty();
    }

    /** Where the receiver's type cannot be worked out, a name that only one of the API's types has is taken for that. */
    private Stream<String> member(Expression scope, String name) {
        List<String> candidates = byMember.getOrDefault(name, List.of());
        if (candidates.isEmpty()) {
            return Stream.empty();
        }
        try {
            ResolvedType found = scope.calculateResolvedType();
            ResolvedType type = found.isConstraint() ? found.asConstraintType().getBound() : found;
            return !type.isReferenceType()
                    ? Stream.empty()
                    : Stream.concat(
                                    Stream.of(type.asReferenceType()),
                                    type.asReferenceType().getAllAncestors().stream())
                            .map(ResolvedReferenceType::getQualifiedName)
                            .flatMap(it -> keys(it, name))
                            .toList()
                            .stream()
                            .limit(1);
        } catch (RuntimeException _) {
            return candidates.stream().map(index::get).distinct().count() == 1
                    ? candidates.stream().limit(1)
                    : Stream.empty();
        }
    }
}
