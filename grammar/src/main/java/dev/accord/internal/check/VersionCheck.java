package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Elements;
import dev.accord.internal.model.Name;
import java.util.List;

/** Each history names versions that the API lists, in an order in which they can have happened. */
final class VersionCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        List<String> versions =
                api.settings().versions().stream().map(Name::text).toList();
        Elements.all(api).forEach(element -> {
            int earliest = 0;
            for (Name version : element.history().versions()) {
                int index = versions.indexOf(version.text());
                if (index < 0) {
                    findings.add(
                            version.span(),
                            Code.UNKNOWN_NAME,
                            api.name() + " has no version " + version,
                            versions.isEmpty()
                                    ? "list it under `versions` in the api block"
                                    : "it has " + String.join(", ", versions));
                } else if (index < earliest) {
                    findings.add(
                            version.span(),
                            Code.BAD_CLAUSE,
                            "the history of " + element.name() + " is out of order",
                            "it is added, then deprecated, then removed");
                }
                earliest = Math.max(earliest, index);
            }
        });
    }
}
