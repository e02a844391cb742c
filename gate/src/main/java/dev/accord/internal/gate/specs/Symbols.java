package dev.accord.internal.gate.specs;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.model.Acknowledgement;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Definition;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Generic;
import dev.accord.internal.model.Header;
import dev.accord.internal.model.JavaType;
import dev.accord.internal.model.Omission;
import dev.accord.internal.model.Profile;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Setup;
import dev.accord.internal.model.Source;
import dev.accord.internal.model.Table;
import java.util.List;
import java.util.regex.Pattern;

/** The name under which the changes to a declaration are reported: C's, where there is one. */
final class Symbols {
    private static final Pattern TAG_OR_STAR = Pattern.compile("^(struct|union|enum) | ?\\*$");

    private Symbols() {}

    static String of(Api api, Declaration declaration) {
        CNames c = new CNames(api);
        return switch (declaration) {
            case Function it -> c.function(it);
            case Constant it -> c.constant(it);
            case Table it -> bare(c.table(it));
            case Generic _, JavaType _ -> declaration.name();
            case DeclaredType it ->
                api.settings().javaOnly() || (it.cName() == null && it.carrier() != null)
                        ? it.name()
                        : bare(c.type(it));
            case Question it -> api.idOf(it);
            case Profile _, Definition _, Header _, Setup _, Acknowledgement _, Source _, Omission _ ->
                declaration.name();
        };
    }

    static Report report(List<Change> changes, Api api, Declaration declaration) {
        return new Report(changes, of(api, declaration), declaration.span());
    }

    /** Reports the declarations of one kind that came or went, and gives those that stayed to a closer comparison. */
    static <D extends Declaration> Pairs<D> match(
            Class<D> kind,
            String noun,
            ChangeKind added,
            ChangeKind removed,
            Api before,
            Api after,
            List<Change> changes) {
        Pairs<D> pairs = Pairs.of(before.all(kind), after.all(kind));
        pairs.removed()
                .forEach(it ->
                        report(changes, before, it).add(removed, Severity.BREAKING, "the " + noun + " was removed"));
        pairs.added()
                .forEach(it -> report(changes, after, it).add(added, Severity.COMPATIBLE, "the " + noun + " is new"));
        return pairs;
    }

    private static String bare(String type) {
        return TAG_OR_STAR.matcher(type).replaceAll("");
    }
}
