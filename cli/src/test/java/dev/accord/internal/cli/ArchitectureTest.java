package dev.accord.internal.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The arrows of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.accord");

    @Test
    void theToolsKnowNoParticularApi() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..internal.model..",
                        "..internal.check..",
                        "..internal.review..",
                        "..internal.grammar..",
                        "..internal.diagnostic..",
                        "..internal.generator..",
                        "..internal.gate..",
                        "..internal.site..",
                        "..internal.lsp..",
                        "..internal.results..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..fabric..", "..compute..", "..rma..", "..ccl..", "..reference..", "..conformance..")
                .check(MAIN);
    }

    @Test
    void onlyTheCasesAndTheProviderKindsKnowAnApi() {
        noClasses()
                .that()
                .resideInAnyPackage("..conformance..", "..cli..")
                .and()
                .resideOutsideOfPackages(
                        "..conformance.fabric..",
                        "..conformance.compute",
                        "..conformance.rma..",
                        "..conformance.ccl",
                        "..conformance.explore..",
                        "..conformance.odd",
                        "..conformance.mutant..",
                        "..conformance.provider")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..fabric..", "..compute..", "..rma..", "..ccl..")
                .check(MAIN);
    }

    @Test
    void casesSeeNeitherTheReferenceNorAProvider() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..conformance.fabric..",
                        "..conformance.compute",
                        "..conformance.rma..",
                        "..conformance.ccl",
                        "..conformance.world",
                        "..conformance.script")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..reference..", "..conformance.provider", "..conformance.natives")
                .check(MAIN);
    }

    @Test
    void casesAndTheReferenceKnowNothingOfMutants() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..conformance.fabric..",
                        "..conformance.compute",
                        "..conformance.rma..",
                        "..conformance.ccl",
                        "..reference..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..conformance.mutant..", "..conformance.tamper")
                .check(MAIN);
    }

    @Test
    void casesAssertOnlyThroughTheRecordingAssertions() {
        noClasses()
                .that()
                .resideInAnyPackage("..conformance.fabric..", "..conformance.rma..", "..conformance.ccl")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("Assertions")
                .check(MAIN);
    }

    @Test
    void theReferenceNeedsNothingButTheRuntimeAndTheGeneratedApi() {
        classes()
                .that()
                .resideInAnyPackage(
                        "..reference..",
                        "dev.accord.fabric",
                        "dev.accord.rma",
                        "dev.accord.ccl",
                        "dev.accord.runtime",
                        "dev.accord.kernel")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "java..",
                        "org.jspecify..",
                        "..reference..",
                        "com.sun.management",
                        "dev.accord.compute",
                        "dev.accord.fabric",
                        "dev.accord.rma",
                        "dev.accord.ccl",
                        "dev.accord..kernel",
                        "dev.accord..runtime",
                        "dev.accord.internal.contract",
                        "dev.accord.internal.files",
                        "dev.accord.internal.natives")
                .check(MAIN);
    }

    @Test
    void aProgramThatUsesTheReferenceGetsNoToolOnItsClassPath() throws IOException {
        Path home = Path.of(System.getProperty("accord.home"));
        List<String> inherited = new ArrayList<>();
        for (String module : List.of("reference-impl", "spec", "runtime", ".")) {
            String pom = Files.readString(home.resolve(module).resolve("pom.xml"))
                    .replaceAll("(?s)<dependencyManagement>.*</dependencyManagement>", "");
            org.jsoup.Jsoup.parse(pom, org.jsoup.parser.Parser.xmlParser())
                    .select("project > dependencies > dependency")
                    .stream()
                    .filter(it -> !Set.of("test", "provided")
                            .contains(it.select("scope").text()))
                    .forEach(it -> inherited.add(it.select("artifactId").text()));
        }
        assertThat(inherited).containsExactly("accord-spec", "accord-runtime", "jspecify");
    }

    @Test
    void eachLibraryStaysInItsPackage() {
        Map.of(
                        "org.antlr..",
                        "..internal.grammar..",
                        "com.github.javaparser..",
                        "..generator.kernel ..gate.uses",
                        "org.asciidoctor..",
                        "..site.prose",
                        "org.eclipse.elk..",
                        "..site.picture",
                        "org.eclipse.lsp4j..",
                        "..internal.lsp",
                        "picocli..",
                        "..internal.cli")
                .forEach((library, owner) -> noClasses()
                        .that()
                        .resideOutsideOfPackages(owner.split(" "))
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage(library)
                        .check(MAIN));
    }

    /** What is public must keep working for good, so a new package is a decision, and is listed in the docs. */
    @Test
    void thePublicPackagesAreThoseOfTheDocs() throws IOException {
        List<String> listed = Pattern.compile("(?m)^\\| `(dev\\.accord\\.\\w+)` \\|")
                .matcher(Files.readString(Invocation.HOME.resolve("docs/java.md")))
                .results()
                .map(it -> it.group(1))
                .toList();

        assertThat(MAIN.stream()
                        .map(type -> type.getPackageName())
                        .distinct()
                        .filter(it -> !it.startsWith("dev.accord.internal.") && !it.equals("dev.accord.examples")))
                .containsExactlyInAnyOrderElementsOf(listed);
    }

    @Test
    void theSuitesPackagesHaveNoCycles() {
        slices().matching("dev.accord.internal.conformance.(*)")
                .should()
                .beFreeOfCycles()
                .check(MAIN);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(MAIN.stream()
                        .map(type -> type.getPackage())
                        .distinct()
                        .filter(it -> !it.getName().endsWith(".antlr")))
                .allSatisfy(it -> assertThat(it.isAnnotatedWith(NullMarked.class))
                        .as(it.getName())
                        .isTrue());
    }

    /** An internal type in a public signature could never be changed. */
    @Test
    void noPublicSignatureHasAnInternalType() {
        assertThat(MAIN.stream()
                        .filter(it -> !it.getPackageName().startsWith("dev.accord.internal")
                                && it.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(it -> it.getMembers().stream())
                        .filter(it -> it.getModifiers().contains(JavaModifier.PUBLIC)
                                || it.getModifiers().contains(JavaModifier.PROTECTED))
                        .filter(it -> it.getAllInvolvedRawTypes().stream()
                                .anyMatch(type -> type.getPackageName().startsWith("dev.accord.internal"))))
                .isEmpty();
    }
}
