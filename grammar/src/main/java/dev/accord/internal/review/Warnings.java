package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.diagnostic.Suggestion;
import dev.accord.internal.model.Acknowledgement;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Name;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects warnings, and holds back those that the spec acknowledges. */
final class Warnings {
    private static final List<String> IDS = Stream.of(Code.values())
            .filter(it -> it.isWarning() && it != Code.UNUSED_MODULE && it != Code.UNUSED_ACKNOWLEDGEMENT)
            .map(Code::id)
            .toList();

    private record Key(String id, String subject) {}

    private final List<Diagnostic> found;
    private final Map<Key, Acknowledgement> acknowledged = new LinkedHashMap<>();
    private final Set<Key> raised = new HashSet<>();

    Warnings(Api api, List<Diagnostic> found) {
        this.found = found;
        api.all(Acknowledgement.class).forEach(this::accept);
    }

    void add(Code code, String subject, Span span, String message) {
        add(code, subject, span, message, null);
    }

    void add(Code code, String subject, Span span, String message, @Nullable String suggestion) {
        Key key = new Key(code.id(), subject);
        raised.add(key);
        if (!acknowledged.containsKey(key)) {
            String accept = "if it must stay: acknowledge " + code.id() + " on " + subject + " \"REASON\"";
            found.add(new Diagnostic(code, message, span, suggestion == null ? accept : suggestion));
        }
    }

    void reportUnused() {
        acknowledged.forEach((key, it) -> {
            if (!raised.contains(key)) {
                found.add(Diagnostic.at(
                                it.span(),
                                Code.UNUSED_ACKNOWLEDGEMENT,
                                "there is no " + key.id() + " warning on " + key.subject())
                        .withHint("correct the subject, or delete this"));
            }
        });
    }

    private void accept(Acknowledgement acknowledgement) {
        Name id = acknowledgement.warning();
        if (!IDS.contains(id.text())) {
            String near = Suggestion.didYouMean(id.text(), IDS);
            found.add(Diagnostic.at(id.span(), Code.UNKNOWN_NAME, "there is no design review " + id)
                    .withHint(near == null ? "they are " + String.join(", ", IDS) : near));
            return;
        }
        if (acknowledgement.reason().isBlank()) {
            found.add(Diagnostic.at(acknowledgement.span(), Code.BAD_CLAUSE, "an acknowledgement needs a reason"));
        }
        Acknowledgement first = acknowledged.putIfAbsent(new Key(id.text(), acknowledgement.name()), acknowledgement);
        if (first != null) {
            found.add(Diagnostic.at(
                            acknowledgement.span(),
                            Code.DUPLICATE_NAME,
                            id + " on " + first.name() + " is acknowledged twice")
                    .withHint("the first is at " + first.span()));
        }
    }
}
