package dev.accord.internal.benchmarks;

import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.results.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Takes the checkout and a number of rounds, times the default run on one provider, and exits with 1 if it is too slow. */
public final class ConformBenchmark {
    private static final String PROVIDER = "libfabric:tcp;ofi_rxm";
    private static final int MOST_SECONDS = 60;

    private ConformBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 2 || !args[1].matches("[1-9][0-9]{0,3}")) {
            System.err.println("error[usage]: the number of rounds is from 1 to 9999");
            System.exit(2);
        }
        Path home = Path.of(args[0]);
        Path report = home.resolve("benchmarks/target/report");
        List<String> command = List.of(
                home.resolve("accord").toString(),
                "conform",
                "--provider",
                PROVIDER,
                "--out",
                report.toString(),
                "--baseline",
                home.resolve("baselines/tcp-rxm.json").toString());
        // The shim is compiled once for each installation, and not in a timed run.
        new Contender(
                        "one case",
                        Stream.concat(command.stream(), Stream.of("--shard", "1/100000"))
                                .toList(),
                        "1 case")
                .run();
        // Against the baseline, a run that is quick because its cases are blocked or unsupported does not count.
        Contender suite = new Contender("`accord conform --provider '" + PROVIDER + "'`", command, " 0 worse");
        for (int round = Integer.parseInt(args[1]); round > 0; round--) {
            suite.measure();
        }
        List<CaseResult> cases = ResultsFile.read(report).cases();
        long supported =
                cases.stream().filter(it -> it.verdict() != Verdict.UNSUPPORTED).count();
        System.out.println("| Command | Median, s | Range, s |\n| --- | --- | --- |\n" + suite.row());
        System.out.printf(
                Locale.ROOT,
                "%n%,d cases on %d cores: %.1f a second, or %.1f counting only the %,d that it supports (target: under %d s).%n",
                cases.size(),
                Runtime.getRuntime().availableProcessors(),
                cases.size() / suite.median(),
                supported / suite.median(),
                supported,
                MOST_SECONDS);
        System.exit(suite.median() < MOST_SECONDS ? 0 : 1);
    }
}
