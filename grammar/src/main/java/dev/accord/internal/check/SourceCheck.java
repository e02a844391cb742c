package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a spec lists a document's sections, a rule or a question that names a section names one of those. */
final class SourceCheck implements Check {
    private static final Pattern COMMA = Pattern.compile(", ");

    @Override
    public void run(Api api, Findings findings) {
        List<Source> sources = api.all(Source.class);
        if (sources.isEmpty()) {
            return;
        }
        Map<String, List<String>> sections = new HashMap<>();
        for (Source source : sources) {
            List<String> names =
                    source.sections().stream().map(Source.Section::name).toList();
            if (sections.putIfAbsent(source.name(), names) != null) {
                findings.add(source.span(), Code.DUPLICATE_NAME, source.name() + " appears twice");
            }
        }
        api.rules().values().forEach(it -> cites(it, it.source(), sections, findings));
        api.questions().values().forEach(it -> cites(it, it.source(), sections, findings));
    }

    private static void cites(
            Element element, @Nullable String citation, Map<String, List<String>> sections, Findings findings) {
        String[] parts = citation == null ? new String[0] : COMMA.split(citation, 2);
        List<String> known = parts.length == 2 ? sections.get(parts[0]) : null;
        if (known != null && !known.contains(parts[1])) {
            findings.unknown(new Name(parts[1], element.span()), parts[0], "section", known);
        }
    }
}
