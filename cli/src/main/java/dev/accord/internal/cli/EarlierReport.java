package dev.accord.internal.cli;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.files.TempFolder;
import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.runtime.Undo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The report that a folder had before a run. It is kept in a folder below until a whole run has replaced it, so an
 * unfinished one costs nothing. That folder comes and goes in one step, and its files are links that take no room.
 */
final class EarlierReport {
    static final List<String> FILES = List.of(ResultsFile.NAME, "junit.xml", "index.html");

    /** Tells it from a user's folder of that name. */
    private static final String MARK = ".accord-earlier";

    private final Path report;
    private final Path kept;
    private final Path draft;
    private boolean replaced;

    /**
     * Keeps nothing yet.
     *
     * @throws BadInputException if its place is taken
     */
    EarlierReport(Path report) {
        this.report = report;
        this.kept = report.resolve("earlier-report");
        this.draft = report.resolve(".draft-earlier-report");
        if (Files.exists(kept, LinkOption.NOFOLLOW_LINKS) && place().isEmpty()) {
            throw BadInputException.unwritable(
                    report,
                    new IOException(
                            kept + " is in the way, and Accord did not write it; move it, or choose another folder"));
        }
    }

    Optional<Path> place() {
        return Optional.of(kept).filter(EarlierReport::isOne);
    }

    /** Runs a write that replaces the report. If one is kept already, the report is an unfinished run's. */
    void keepDuring(Runnable write) {
        try (Undo undo = new Undo()) {
            if (!replaced && place().isEmpty() && Files.exists(report.resolve(ResultsFile.NAME))) {
                undo.add(this::discard);
                keep();
            }
            write.run();
            replaced = true;
            undo.cancel();
        } catch (IOException e) {
            throw BadInputException.unwritable(report, e);
        }
    }

    void discard() {
        TempFolder.delete(draft);
        if (place().isEmpty()) {
            return;
        }
        List<String> own = Stream.concat(FILES.stream(), Stream.of(MARK)).toList();
        String[] there = kept.toFile().list();
        if (there != null && own.containsAll(List.of(there)) && kept.toFile().renameTo(draft.toFile())) {
            TempFolder.delete(draft);
        } else {
            // What the user has put there stays, and the folder is theirs from now on.
            own.forEach(name -> kept.resolve(name).toFile().delete());
        }
    }

    static boolean isOne(Path folder) {
        return Files.exists(folder.resolve(MARK));
    }

    private void keep() throws IOException {
        TempFolder.delete(draft);
        Files.createFile(Files.createDirectory(draft).resolve(MARK));
        for (String name : FILES) {
            Path file = report.resolve(name);
            if (Files.exists(file)) {
                try {
                    Files.createLink(draft.resolve(name), file);
                } catch (IOException | UnsupportedOperationException _) {
                    Files.copy(file, draft.resolve(name));
                }
            }
        }
        Files.move(draft, kept, StandardCopyOption.ATOMIC_MOVE);
    }
}
