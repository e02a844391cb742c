package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;

/** Each module and package says what it is for. It reads the sources, since no class path has all the modules. */
class LayoutTest {
    private static final Path HOME = Invocation.HOME;
    private static final Pattern SENTENCE_END = Pattern.compile("\\.\\s");

    @Test
    void everyModuleHasADescriptionAndItsRowInTheDocs() throws IOException {
        assertThat(modules()).isNotEmpty().allSatisfy(module -> {
            assertThat(pom(HOME.resolve(module)).select("project > description").text())
                    .as(module + "'s description")
                    .isNotBlank();
            assertThat(HOME.resolve("docs/architecture.md")).content().contains("| `" + module + "` |");
        });
    }

    @Test
    void everyPackageSaysWhatLivesThereAndWhatItMayTouch() throws IOException {
        assertThat(packages()).isNotEmpty().allSatisfy(folder -> {
            String text = Files.readString(folder.resolve("package-info.java"));
            assertThat(text).as(folder.toString()).startsWith("/**");
            assertThat(SENTENCE_END
                            .matcher(text.substring(0, text.indexOf("*/")))
                            .results())
                    .as("the sentences of " + folder)
                    .hasSizeGreaterThanOrEqualTo(2);
        });
    }

    private static List<String> modules() throws IOException {
        return pom(HOME).select("module").eachText();
    }

    private static List<Path> packages() throws IOException {
        List<Path> folders = new ArrayList<>();
        for (String module : modules()) {
            Path root = HOME.resolve(module).resolve("src/main/java");
            if (Files.isDirectory(root)) {
                try (Stream<Path> files = Files.walk(root)) {
                    files.filter(it -> it.toString().endsWith(".java"))
                            .map(Path::getParent)
                            .distinct()
                            .forEach(folders::add);
                }
            }
        }
        return folders;
    }

    private static Document pom(Path folder) throws IOException {
        return Jsoup.parse(Files.readString(folder.resolve("pom.xml")), Parser.xmlParser());
    }
}
