package dev.accord.internal.gate.specs;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.change.Trait;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Definition;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Header;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Table;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What only C has: typedefs, aliases and macros, and which header gives a program each declaration. */
final class HeaderChanges implements Comparison {
    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        Symbols.match(
                        Definition.class,
                        "definition",
                        ChangeKind.DEFINITION_ADDED,
                        ChangeKind.DEFINITION_REMOVED,
                        before,
                        after,
                        changes)
                .forEachKept((old, current) -> definition(old, current, Symbols.report(changes, after, current)));
        Pairs<Header> sections = Pairs.of(before.all(Header.class), after.all(Header.class));
        Stream.concat(after.all(Header.class).stream(), sections.removed().stream())
                .collect(Collectors.toMap(Header::name, Header::span, (first, _) -> first, LinkedHashMap::new))
                .forEach((header, span) -> new Report(changes, header, span)
                        .traits(
                                ChangeKind.HEADER_CHANGED,
                                includes(before, header).map(it -> Trait.offer("includes " + it)),
                                includes(after, header).map(it -> Trait.offer("includes " + it))));
        for (Class<? extends Declaration> kind :
                List.of(Function.class, DeclaredType.class, Constant.class, Table.class, Definition.class)) {
            Pairs.<Declaration>of(List.copyOf(before.all(kind)), List.copyOf(after.all(kind)))
                    .forEachKept((old, current) -> {
                        String was = before.headerOf(old);
                        String is = after.headerOf(current);
                        // The header of what is in no section follows the api block, whose change is reported once.
                        boolean follows = was.equals(before.settings().headers().getFirst())
                                && is.equals(after.settings().headers().getFirst());
                        if (!was.equals(is) && !follows) {
                            Severity severity =
                                    reaches(after, was, is, new HashSet<>()) ? Severity.COMPATIBLE : Severity.BREAKING;
                            Symbols.report(changes, after, current)
                                    .compare(ChangeKind.HEADER_CHANGED, severity, "it", "in " + was, "in " + is);
                        }
                    });
        }
    }

    private static void definition(Definition old, Definition current, Report report) {
        if (!form(old).equals(form(current))) {
            report.compare(ChangeKind.DEFINITION_CHANGED, Severity.BREAKING, "it", form(old), form(current));
        } else if (!Signatures.byPosition(parameters(old), old.text())
                .equals(Signatures.byPosition(parameters(current), current.text()))) {
            Severity severity = current.kind() == Definition.Kind.MACRO ? Severity.RISKY : Severity.BREAKING;
            report.add(
                    ChangeKind.DEFINITION_CHANGED,
                    severity,
                    "it stood for " + oneLine(old) + ", and now stands for " + oneLine(current));
        }
    }

    private static String form(Definition definition) {
        return switch (definition.kind()) {
            case TYPEDEF -> "a typedef";
            case ALIAS -> "an alias";
            case MACRO ->
                definition.parameters() == null
                        ? "a macro"
                        : "a macro of arity " + parameters(definition).size();
        };
    }

    private static List<String> parameters(Definition definition) {
        return definition.parameters() == null
                ? List.of()
                : definition.parameters().stream().map(Name::text).toList();
    }

    private static String oneLine(Definition definition) {
        return definition.text().replace('\n', ' ');
    }

    private static Stream<String> includes(Api api, String header) {
        return api.all(Header.class).stream()
                .filter(it -> it.name().equals(header))
                .flatMap(it -> it.includes().stream());
    }

    private static boolean reaches(Api api, String from, String to, Set<String> seen) {
        return from.equals(to) || (seen.add(from) && includes(api, from).anyMatch(it -> reaches(api, it, to, seen)));
    }
}
