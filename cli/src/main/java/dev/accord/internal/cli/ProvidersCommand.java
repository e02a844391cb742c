package dev.accord.internal.cli;

import dev.accord.internal.conformance.provider.Listing;
import dev.accord.internal.conformance.supervisor.Survey;
import dev.accord.internal.results.Json;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "providers", description = "Lists the providers on this machine, and what each claims.")
final class ProvidersCommand extends Subcommand {
    private static final int WIDTH = 100;

    private record Output(int format, List<Listing> providers, List<String> missing) {}

    @Option(names = "--prefix", paramLabel = "DIR", description = "The installation of libfabric to ask.")
    private @Nullable Path prefix;

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        Survey survey = Survey.of(SpecCommand.shipped(), prefix);
        if (format == Format.JSON) {
            out().print(Json.pretty(new Output(1, survey.providers(), survey.missing())));
        } else {
            survey.providers().forEach(this::print);
            survey.missing().forEach(it -> out().println("not listed: " + it));
        }
        return Exit.NOTHING_FOUND;
    }

    private void print(Listing provider) {
        out().println(provider.name() + " " + provider.version()
                + (provider.library() == null ? "" : " (" + provider.library() + ")"));
        for (Listing.Claim claim : provider.endpoints()) {
            out().println("  " + claim.type() + " endpoints: threading " + claim.threading() + ", progress "
                    + claim.progress() + ", messages to " + claim.maxMessageSize() + " bytes, inject to "
                    + claim.injectSize());
            print("domains", claim.domains());
            print("caps", claim.capabilities());
            print("mode", claim.modes());
            print("mr_mode", claim.mrModes());
        }
        out().println();
    }

    private void print(String label, List<String> words) {
        String indent = " ".repeat(12);
        StringBuilder line = new StringBuilder("    %-8s".formatted(label));
        for (String word : words) {
            if (line.length() + word.length() >= WIDTH) {
                out().println(line);
                line = new StringBuilder(indent);
            }
            line.append(' ').append(word);
        }
        if (!words.isEmpty()) {
            out().println(line);
        }
    }
}
