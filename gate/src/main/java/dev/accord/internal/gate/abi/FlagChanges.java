package dev.accord.internal.gate.abi;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.Group;
import dev.accord.internal.gate.surface.Prefixes;
import dev.accord.internal.gate.surface.Symbol;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** New flags and members that take a value which has, or had, another meaning. */
final class FlagChanges {
    private enum Kinship {
        SURE,
        UNSURE,
        NONE
    }

    private final Sides sides;
    private final List<Symbol.Value> before;
    private final List<Symbol.Value> after;
    private final String apiPrefix;

    FlagChanges(Sides sides) {
        this.sides = sides;
        before = sides.before().all(Symbol.Value.class);
        after = sides.after().all(Symbol.Value.class);
        apiPrefix = Prefixes.common(Stream.concat(
                        after.stream().map(Symbol::name),
                        sides.after().all(Symbol.Routine.class).stream()
                                .map(it -> it.name().toUpperCase(Locale.ROOT)))
                .toList());
    }

    void compare() {
        for (Symbol.Value value : after) {
            boolean fresh = !sides.before().symbols().containsKey(value.name());
            if (fresh && value.isFlag()) {
                flag(value);
            } else if (fresh && value.group() != null && !value.group().flags()) {
                member(value);
            }
        }
    }

    private void flag(Symbol.Value flag) {
        Report report = sides.report(flag);
        List<Symbol.Value> holders = after.stream()
                .filter(it ->
                        it.isFlag() && it.value() == flag.value() && !it.name().equals(flag.name()))
                .toList();
        Optional<Symbol.Value> sure = holders.stream()
                .filter(it -> kinship(flag, it, after) == Kinship.SURE)
                .findFirst();
        Optional<Symbol.Value> former = before.stream()
                .filter(it -> it.isFlag() && it.value() == flag.value() && hasLeft(it) && wasKin(flag, it))
                .findFirst();
        List<String> unsure = holders.stream()
                .filter(it -> kinship(flag, it, after) == Kinship.UNSURE)
                .map(Symbol::name)
                .toList();
        if (sure.isPresent()) {
            // Two new flags on one bit hurt nobody yet.
            report.add(
                    ChangeKind.BIT_SHARED,
                    sides.before().symbols().containsKey(sure.get().name()) ? Severity.BREAKING : Severity.RISKY,
                    "it takes " + flag.describe() + ", which " + sure.get().name() + " has");
        } else if (former.isPresent()) {
            report.add(
                    ChangeKind.VALUE_REUSED,
                    Severity.BREAKING,
                    "it takes " + flag.describe() + ", by which old programs mean "
                            + former.get().name());
        } else if (retired(flag).isPresent()) {
            report.add(
                    ChangeKind.VALUE_REUSED,
                    Severity.RISKY,
                    "it takes " + flag.describe() + ", which was retired from "
                            + retired(flag).get() + "; still older programs may set it");
        } else if (!unsure.isEmpty()) {
            report.add(
                    ChangeKind.BIT_SHARED,
                    Severity.RISKY,
                    "it takes " + flag.describe() + ", as " + String.join(" and ", unsure)
                            + (unsure.size() == 1 ? " does" : " do") + "; whether they meet in one word is unsure");
        }
    }

    private boolean hasLeft(Symbol.Value old) {
        return !(sides.after().resolve(old.name()).orElse(null) instanceof Symbol.Value it
                && it.value() == old.value());
    }

    /** Whether a new flag is in one word with a flag that the old one was in a word with. */
    private boolean wasKin(Symbol.Value flag, Symbol.Value old) {
        return family(old, before).filter(flag.name()::startsWith).isPresent()
                || members(old, before).stream()
                        .anyMatch(it -> sides.after().symbols().get(it.name()) instanceof Symbol.Value kept
                                && Objects.equals(kept.group(), flag.group()));
    }

    /** A comment may also keep the place of a flag that another header defines. */
    private Optional<String> retired(Symbol.Value flag) {
        return before.stream()
                .filter(it -> it.isFlag()
                        && requireNonNull(it.group()).retired().containsKey(flag.value())
                        && wasKin(flag, it))
                .map(it -> requireNonNull(requireNonNull(it.group()).retired().get(flag.value())))
                .filter(it -> !sides.after().symbols().containsKey(it))
                .findFirst();
    }

    private Kinship kinship(Symbol.Value flag, Symbol.Value other, List<Symbol.Value> all) {
        Group group = requireNonNull(flag.group());
        Group theirs = requireNonNull(other.group());
        Optional<String> own = family(flag, all);
        Optional<String> family = family(other, all);
        if (group.equals(theirs)) {
            return Kinship.SURE;
        }
        if (group.enumType() != null && theirs.enumType() != null) {
            return Kinship.NONE;
        }
        if (family.filter(flag.name()::startsWith).isPresent() && (own.isEmpty() || own.equals(family))) {
            return flag.carrier().bits() == other.carrier().bits() ? Kinship.SURE : Kinship.UNSURE;
        }
        boolean namedApart =
                own.isPresent() || (family.isPresent() && flag.name().split("_", -1).length > 2);
        boolean bothAlone =
                members(flag, all).size() == 1 && members(other, all).size() == 1;
        return namedApart
                        || bothAlone
                        || flag.carrier().bits() != other.carrier().bits()
                ? Kinship.NONE
                : Kinship.UNSURE;
    }

    /** The prefix that tells a group from the API's others, if it has one. */
    private Optional<String> family(Symbol.Value flag, List<Symbol.Value> all) {
        List<String> names = members(flag, all).stream().map(Symbol::name).toList();
        return Optional.of(Prefixes.common(names))
                .filter(it -> names.size() > 1
                        && it.indexOf('_') < it.length() - 1
                        && (it.length() > apiPrefix.length() || it.equals(apiPrefix)));
    }

    private static List<Symbol.Value> members(Symbol.Value value, List<Symbol.Value> all) {
        return all.stream()
                .filter(it -> it.group() != null && it.group().equals(value.group()))
                .toList();
    }

    private void member(Symbol.Value member) {
        members(member, after).stream()
                .filter(it -> it.value() == member.value()
                        && sides.before().symbols().get(it.name()) instanceof Symbol.Value old
                        && old.value() == it.value()
                        && !ConstantChanges.isEnd(old, sides.before()))
                .findFirst()
                .ifPresent(it -> sides.report(member)
                        .add(
                                ChangeKind.VALUE_REUSED,
                                Severity.RISKY,
                                "it takes " + member.describe() + ", which " + it.name()
                                        + " has; that is safe only if it is another name for it"));
    }
}
