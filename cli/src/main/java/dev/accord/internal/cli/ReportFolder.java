package dev.accord.internal.cli;

import dev.accord.internal.conformance.provider.Release;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.files.OnExit;
import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.results.Json;
import dev.accord.internal.results.JunitXml;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.site.report.Report;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** A run's report, kept up to date so that a run which is killed still leaves one, and finished after Ctrl-C. */
final class ReportFolder implements AutoCloseable {
    private static final Duration INTERVAL = Duration.ofSeconds(1);
    private static final Duration LAST_WORDS = Duration.ofSeconds(30);

    /** So that writing takes at most this part of the run's time. */
    private static final int PAUSE_PER_WRITE = 30;

    private final OutputFolder folder;
    private final Supplier<Results> soFar;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final EarlierReport earlier;
    private final OnExit onExit;
    private boolean finished;
    private int written;

    ReportFolder(Path path, Supplier<Results> soFar) {
        this.folder = new OutputFolder(path, "report");
        folder.checkFree(EarlierReport.FILES);
        this.earlier = new EarlierReport(path);
        this.soFar = soFar;
        this.onExit = new OnExit(() -> isClosedWithin(LAST_WORDS));
        Thread.ofPlatform().daemon().start(this::keepUp);
    }

    synchronized void finish(Results results) {
        finished = true;
        write(results);
        if (results.notRun() == 0) {
            earlier.discard();
        }
    }

    /** Where the report that was here before is, if no whole run has replaced it yet. */
    Optional<Path> earlier() {
        return earlier.place();
    }

    @Override
    public synchronized void close() {
        finished = true;
        closed.countDown();
        onExit.close();
    }

    private void keepUp() {
        Duration pause = INTERVAL;
        while (!isClosedWithin(pause)) {
            long start = System.nanoTime();
            try {
                update();
            } catch (BadInputException _) {
                // The last write reports it, if it fails too.
            }
            // The first write loads many classes, and says little about the later ones.
            Duration earned = Duration.ofNanos(PAUSE_PER_WRITE * (System.nanoTime() - start));
            pause = Collections.max(List.of(INTERVAL, Collections.min(List.of(earned, pause.multipliedBy(2)))));
        }
    }

    private synchronized void update() {
        Results results = soFar.get();
        if (!finished && results.cases().size() > written) {
            write(results);
        }
    }

    private void write(Results results) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("index.html", Report.html(results, Release.version()));
        files.put("junit.xml", JunitXml.of(results));
        files.put(ResultsFile.NAME, Json.pretty(results));
        earlier.keepDuring(() -> folder.write(files));
        written = results.cases().size();
    }

    private boolean isClosedWithin(Duration limit) {
        try {
            return closed.await(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
