package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.HeaderFacts;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.model.Header;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Headers: their presence, whether they compile, and what a program that includes only one of them sees. */
final class HeaderFileChanges {
    /** When a dropped include hides more symbols than this, it is reported once. */
    private static final int FEW = 20;

    private final Sides sides;
    private final Map<String, String> successors;

    HeaderFileChanges(Sides sides) {
        this.sides = sides;
        successors = sides.before().successorsIn(sides.after());
    }

    void compare() {
        Map<String, List<String>> hidden = new LinkedHashMap<>();
        for (HeaderFacts old : sides.before().headers().values()) {
            HeaderFacts current = sides.after().headers().get(successors.get(old.name()));
            if (current == null) {
                new Report(sides.changes(), old.name(), old.span())
                        .add(
                                ChangeKind.HEADER_CHANGED,
                                old.isStandalone() ? Severity.BREAKING : Severity.COMPATIBLE,
                                "the header was removed");
            } else {
                qualities(old, current);
                if (old.isStandalone() && current.isStandalone()) {
                    reach(old, current, hidden);
                }
            }
        }
        sides.after().headers().values().stream()
                .filter(it -> !successors.containsValue(it.name()))
                .forEach(it -> new Report(sides.changes(), it.name(), it.span())
                        .add(ChangeKind.HEADER_CHANGED, Severity.COMPATIBLE, "the header is new"));
        sides.kept(Symbol.class)
                .forEach(it -> moved(it.was(), it.is(), hidden.get(it.is().name())));
    }

    private void qualities(HeaderFacts old, HeaderFacts current) {
        if (!old.isStandalone()) {
            if (current.isStandalone()) {
                new Report(sides.changes(), current.name(), current.span())
                        .add(ChangeKind.HEADER_CHANGED, Severity.COMPATIBLE, "the header now compiles alone");
            }
            return;
        }
        current.flaws().forEach((quality, flaw) -> {
            if (quality == Header.Quality.STANDALONE
                    || !(old.flaws().containsKey(quality) || old.flaws().containsKey(Header.Quality.CXX))) {
                String what = switch (quality) {
                    case STANDALONE -> " no longer compiles alone: ";
                    case CXX -> " no longer compiles as C++: ";
                    case C_LINKAGE -> " no longer links from C++: ";
                };
                new Report(sides.changes(), flaw.symbol(), flaw.span())
                        .add(ChangeKind.HEADER_BROKEN, Severity.BREAKING, current.name() + what + flaw.message());
            }
        });
    }

    private void reach(HeaderFacts old, HeaderFacts current, Map<String, List<String>> hidden) {
        Map<String, List<Symbol>> stayed = new LinkedHashMap<>();
        List<Symbol> lost = new ArrayList<>();
        for (Symbol was : sides.before().symbols().values()) {
            Symbol is = sides.after().symbols().get(was.name());
            if (is != null
                    && !(is instanceof Symbol.Aggregate it && it.isOpaque())
                    && sides.before().gives(old.name(), was.name())
                    && !sides.after().gives(current.name(), was.name())) {
                (hasMoved(was, is) ? lost : stayed.computeIfAbsent(is.place().header(), _ -> new ArrayList<>()))
                        .add(is);
            }
        }
        stayed.forEach((home, symbols) -> {
            if (symbols.size() <= FEW) {
                lost.addAll(symbols);
            } else {
                new Report(sides.changes(), current.name(), current.span())
                        .add(
                                ChangeKind.HEADER_CHANGED,
                                Severity.BREAKING,
                                "it no longer includes " + home + ", and so hides "
                                        + symbols.getFirst().bareName() + " and " + (symbols.size() - 1) + " more");
            }
        });
        lost.forEach(
                it -> hidden.computeIfAbsent(it.name(), _ -> new ArrayList<>()).add(current.name()));
    }

    private void moved(Symbol was, Symbol is, @Nullable List<String> hiddenFrom) {
        if (is instanceof Symbol.Aggregate it
                && (it.isOpaque() || it.isUnnamed() || (was instanceof Symbol.Aggregate old && old.isOpaque()))) {
            return;
        }
        String where = (hasMoved(was, is) ? "it moved from " + was.place().header() + " to " : "it is in ")
                + is.place().header();
        if (hiddenFrom != null) {
            sides.report(is)
                    .add(
                            ChangeKind.HEADER_CHANGED,
                            PresenceChanges.isPrivate(is) ? Severity.RISKY : Severity.BREAKING,
                            where + ", and a program that includes only "
                                    + String.join(
                                            " or ",
                                            hiddenFrom.stream().distinct().toList()) + " no longer sees it");
        } else if (hasMoved(was, is)) {
            sides.report(is).add(ChangeKind.HEADER_CHANGED, Severity.COMPATIBLE, where);
        }
    }

    private boolean hasMoved(Symbol was, Symbol is) {
        return !is.place().header().equals(successors.get(was.place().header()));
    }
}
