package dev.accord.internal.gate.abi;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.Invocation;
import dev.accord.internal.gate.surface.Member;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What inline functions do: which slots they call, with what, and under which guard. */
record WrapperChanges(Sides sides) {
    void compare() {
        for (Sides.Kept<Symbol.Routine> kept : sides.kept(Symbol.Routine.class)) {
            Symbol.Routine old = kept.was();
            Symbol.Routine current = kept.is();
            if (old.body() == null
                    || current.body() == null
                    || old.parameters().size() != current.parameters().size()) {
                continue;
            }
            int known = sides.changes().size();
            Report report = sides.report(current);
            route(old, current, report);
            calls(old, current, report);
            if (known == sides.changes().size()
                    && !Calculator.tokens(old.body(), old.parameters())
                            .equals(Calculator.tokens(current.body(), current.parameters()))) {
                new MacroChanges(sides).callable(old, current, "its body changed", report);
            }
        }
    }

    private void route(Symbol.Routine old, Symbol.Routine current, Report report) {
        Map<String, String> was = ends(sides.before(), old, new HashSet<>());
        Map<String, String> is = ends(sides.after(), current, new HashSet<>());
        List<String> lost = was.keySet().stream()
                .filter(it -> !is.containsKey(it) && !is.containsValue(was.get(it)))
                .map(was::get)
                .toList();
        List<String> gained = is.keySet().stream()
                .filter(it -> !was.containsKey(it) && !was.containsValue(is.get(it)))
                .map(is::get)
                .toList();
        boolean own = !targets(old).equals(targets(current));
        if (own && !lost.isEmpty()) {
            // A new slot may be the old one's successor; one that was there before has a meaning of its own.
            boolean slot = lost.stream().anyMatch(it -> it.contains("."));
            boolean existing = gained.stream().anyMatch(this::existed);
            report.add(
                    ChangeKind.WRAPPER_REROUTED,
                    existing || (slot && gained.isEmpty()) ? Severity.BREAKING : Severity.RISKY,
                    "it called " + bare(lost)
                            + (gained.isEmpty() ? ", and no longer does" : ", and now calls " + bare(gained)));
        }
    }

    private static Set<String> targets(Symbol.Routine routine) {
        return routine.calls().stream().map(Invocation::target).collect(toSet());
    }

    private boolean existed(String target) {
        int dot = target.indexOf('.');
        return dot < 0
                ? sides.before().symbols().containsKey(target)
                : sides.before().symbols().get(target.substring(0, dot)) instanceof Symbol.Aggregate table
                        && table.member(target.substring(dot + 1)).isPresent();
    }

    private static String bare(List<String> targets) {
        return targets.stream()
                .map(it -> it.replaceFirst("^(struct|union) ", ""))
                .collect(joining(" and "));
    }

    /** The slots and library functions in which a call ends, through other inline functions; a slot's key is its place. */
    private static Map<String, String> ends(Surface surface, Symbol.Routine routine, Set<String> seen) {
        Map<String, String> ends = new LinkedHashMap<>();
        for (Invocation call : seen.add(routine.name()) ? routine.calls() : List.<Invocation>of()) {
            Symbol target = surface.symbols().get(call.table() == null ? call.callee() : call.table());
            if (target instanceof Symbol.Routine inner && inner.body() != null) {
                ends.putAll(ends(surface, inner, seen));
            } else if (target instanceof Symbol.Aggregate table) {
                ends.put(
                        table.name() + "@"
                                + table.member(call.callee())
                                        .map(Member::offset)
                                        .orElse(-1L),
                        call.target());
            } else if (target != null) {
                ends.put(call.callee(), call.callee());
            }
        }
        return ends;
    }

    private void calls(Symbol.Routine old, Symbol.Routine current, Report report) {
        for (String target : targets(old).stream()
                .filter(targets(current)::contains)
                .filter(this::existed)
                .sorted()
                .toList()) {
            List<Invocation> was = old.calls().stream()
                    .filter(it -> it.target().equals(target))
                    .toList();
            List<Invocation> is = current.calls().stream()
                    .filter(it -> it.target().equals(target))
                    .toList();
            if (was.getFirst().table() != null
                    && was.stream().allMatch(Invocation::guarded)
                    && !is.stream().allMatch(Invocation::guarded)) {
                report.add(
                        ChangeKind.SLOT_UNGUARDED,
                        Severity.BREAKING,
                        "it no longer checks that the table reaches to " + bare(List.of(target)));
            }
            if (was.getFirst().table() != null
                    && !was.stream().allMatch(Invocation::guarded)
                    && is.stream().allMatch(Invocation::guarded)) {
                report.add(
                        ChangeKind.BODY_CHANGED,
                        Severity.COMPATIBLE,
                        "it now checks that the table reaches to " + bare(List.of(target)));
            }
            if (was.size() == 1 && is.size() == 1 && differ(old, was.getFirst(), current, is.getFirst())) {
                report.add(
                        ChangeKind.WRAPPER_REROUTED,
                        Severity.BREAKING,
                        "it called " + bare(List.of(was.getFirst().toString())) + ", and now calls "
                                + bare(List.of(is.getFirst().toString())));
            }
        }
    }

    /** Where the parameters were reordered, that is the change to report. */
    private static boolean differ(Symbol.Routine old, Invocation was, Symbol.Routine current, Invocation is) {
        return was.arguments().size() == is.arguments().size()
                && !was.arguments().equals(is.arguments())
                && IntStream.range(0, is.arguments().size()).anyMatch(i -> {
                    String from = was.arguments().get(i);
                    String to = is.arguments().get(i);
                    return !from.equals(Invocation.UNKNOWN)
                            && !to.equals(Invocation.UNKNOWN)
                            && !Calculator.tokens(from, old.parameters())
                                    .equals(Calculator.tokens(to, current.parameters()));
                });
    }
}
