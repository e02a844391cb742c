package dev.accord.internal.gate;

import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.History;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When each element came and went, and how far its proposal has got. It compares whole specs, with what they mark removed. */
final class HistoryChanges implements Comparison {
    /** An element, under a name that is unique in its API. */
    private record Entry(String name, String doc, Span span, History history, String symbol) implements Element {}

    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        Pairs.of(entries(before), entries(after)).forEachKept((old, current) -> {
            Report report = new Report(changes, current.symbol(), current.span());
            History was = old.history();
            History is = current.history();
            report.compare(
                    ChangeKind.HISTORY_CHANGED, Severity.RISKY, "`since`", stated(was.since()), stated(is.since()));
            if (was.deprecated() == null && is.deprecated() != null) {
                report.add(ChangeKind.DEPRECATED, Severity.COMPATIBLE, "it is deprecated from " + is.deprecated());
            } else {
                report.compare(
                        ChangeKind.HISTORY_CHANGED,
                        Severity.COMPATIBLE,
                        "`deprecated`",
                        stated(was.deprecated()),
                        stated(is.deprecated()));
            }
            // A mark that came or went is reported as the element's removal or addition.
            if (was.removed() != null && is.removed() != null) {
                report.compare(
                        ChangeKind.HISTORY_CHANGED,
                        Severity.RISKY,
                        "`removed`",
                        stated(was.removed()),
                        stated(is.removed()));
            }
            Severity severity = is.isRejected() && !was.isRejected() ? Severity.RISKY : Severity.COMPATIBLE;
            report.compare(
                    ChangeKind.PROPOSAL_CHANGED, severity, "its status", stated(was.proposal()), stated(is.proposal()));
        });
    }

    private static String stated(@Nullable Object value) {
        return Objects.toString(value, "unstated");
    }

    private static List<Entry> entries(Api api) {
        List<Entry> entries = new ArrayList<>();
        for (Declaration declaration : api.declarations()) {
            String symbol = Symbols.of(api, declaration);
            String key = declaration.getClass().getSimpleName() + " " + declaration.name();
            entries.add(entry(key, declaration, symbol));
            switch (declaration) {
                case Enumeration owner ->
                    Stream.concat(owner.members().stream(), owner.retired().stream())
                            .forEach(it ->
                                    entries.add(entry(key + "." + it.name(), it, new CNames(api).member(owner, it))));
                case Struct owner ->
                    owner.fields()
                            .forEach(it -> entries.add(entry(key + "." + it.name(), it, symbol + "." + it.name())));
                case Table owner ->
                    owner.slots()
                            .forEach(it -> entries.add(entry(key + "." + it.name(), it, symbol + "." + it.name())));
                case Function owner ->
                    owner.rules().forEach(it -> entries.add(entry("Rule " + it.name(), it, api.idOf(it))));
                default -> {}
            }
        }
        return entries;
    }

    private static Entry entry(String key, Element element, String symbol) {
        return new Entry(key, "", element.span(), element.history(), symbol);
    }
}
