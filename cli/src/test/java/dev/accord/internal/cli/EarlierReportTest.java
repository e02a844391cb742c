package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.generator.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EarlierReportTest {
    @TempDir
    Path folder;

    @Test
    void theLastWholeReportOutlastsAnyNumberOfUnfinishedRuns() {
        report("whole");
        for (String run : List.of("stopped", "stopped again")) {
            new EarlierReport(folder).keepDuring(() -> report(run));
            assertThat(folder.resolve("results.json")).hasContent(run);
            assertThat(folder.resolve("earlier-report/results.json")).hasContent("whole");
        }
        new EarlierReport(folder).discard();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(".accord-report", "results.json");
    }

    @Test
    void aUsersFolderOfThatNameIsLeftAlone() throws IOException {
        Files.createDirectory(folder.resolve("earlier-report"));
        assertThatThrownBy(() -> new EarlierReport(folder)).hasMessageContaining("earlier-report is in the way");
    }

    @Test
    void whatAUserPutsBesideItIsKept() throws IOException {
        report("whole");
        new EarlierReport(folder).keepDuring(() -> report("stopped"));
        Files.writeString(folder.resolve("earlier-report/notes"), "mine");
        new EarlierReport(folder).discard();
        assertThat(folder.resolve("earlier-report").toFile().list()).containsExactly("notes");
    }

    private void report(String text) {
        new OutputFolder(folder, "report").write(Map.of("results.json", text));
    }
}
