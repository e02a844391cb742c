package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Name;
import java.util.List;

/** Each {@code since} names a version that the API lists. */
final class VersionCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        List<String> versions =
                api.settings().versions().stream().map(Name::text).toList();
        Elements.all(api).forEach(element -> {
            Name since = element.since();
            if (since != null && !versions.contains(since.text())) {
                findings.add(
                        since.span(),
                        Code.UNKNOWN_NAME,
                        api.name() + " has no version " + since,
                        versions.isEmpty()
                                ? "list it under `versions` in the api block"
                                : "it has " + String.join(", ", versions));
            }
        });
    }
}
