package dev.accord.internal.cli;

import dev.accord.internal.conformance.catalog.CaseSource;
import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.model.Api;
import dev.accord.internal.site.CaseListing;
import dev.accord.internal.site.Site;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "site", description = "Writes the manual of specs, as static HTML.")
final class SiteCommand extends SpecCommand {
    @Mixin
    private OutOption out = new OutOption();

    @Override
    public Integer call() {
        SequencedMap<Api, List<CaseListing>> apis = new LinkedHashMap<>();
        apis().forEach(api -> apis.put(
                api, CaseSource.of(api).stream().map(SiteCommand::listing).toList()));
        new OutputFolder(out.path(), "site").write(Site.files(apis));
        out().println("Site: " + out.path().resolve("index.html"));
        return Exit.NOTHING_FOUND;
    }

    private static CaseListing listing(CaseSource source) {
        return new CaseListing(
                source.id(),
                source.variants(),
                Stream.concat(source.rules().stream(), source.questions().stream())
                        .toList(),
                source.derived(),
                source.text());
    }
}
