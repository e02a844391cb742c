package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Hurt;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.Prefixes;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.model.CType;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values of constants. */
record ConstantChanges(Sides sides) {
    private static final Pattern RELEASE = Pattern.compile(
            "(?i)(.*_)?(\\w*VERSION|VER|MAJOR|MINOR|MICRO|PATCH(LEVEL)?|REVISION|RELEASE_(DATE|NUMBER)|BUILD_(DATE|NUMBER|ID))(_(MAJOR|MINOR|MICRO|PATCH|RELEASE|NUM\\w*|STR\\w*|CODE|HEX|CURRENT|LATEST))?");
    private static final Pattern END = Pattern.compile("(?i)(.*_)?(MAX|LAST\\w*|COUNT|CNT|NUM|NR|END|SENTINEL)(_.*)?");

    /** Whether a name is that of a release's number, which every release changes. */
    static boolean namesRelease(String name) {
        return RELEASE.matcher(name).matches() && !name.matches("(?i).*_(OPT|TYPE|ATTR\\w*|INFO|ERR\\w*)_.*");
    }

    void compare() {
        for (Sides.Kept<Symbol> kept : sides.kept(Symbol.class)) {
            boolean sameAlias = kept.was() instanceof Symbol.Macro was
                    && kept.is() instanceof Symbol.Macro is
                    && was.body().equals(is.body());
            if (!sameAlias
                    && sides.before().resolve(kept.was().name()).orElse(null) instanceof Symbol.Value old
                    && sides.after().resolve(kept.is().name()).orElse(null) instanceof Symbol.Value current) {
                Report report = sides.report(kept.is());
                if (old.value() != current.value()) {
                    value(kept.is().name(), old, current, report);
                }
                String type = enumOf(old);
                if (type != null
                        && !type.equals(enumOf(current))
                        && sides.newTypes().isEnum(new CType.Named(type))
                        && !sides.newTypes()
                                .core(new CType.Named(type))
                                .equals(new CType.Named(String.valueOf(enumOf(current))))) {
                    report.add(
                            ChangeKind.TYPE_CHANGED,
                            isEnd(old, sides.before()) ? Severity.RISKY : Severity.BREAKING,
                            "it is no longer a member of " + type + ", so C++ does not take it for one",
                            Hurt.SOURCE);
                }
            }
        }
    }

    private static @Nullable String enumOf(Symbol.Value value) {
        return value.group() == null ? null : value.group().enumType();
    }

    private void value(String name, Symbol.Value old, Symbol.Value current, Report report) {
        String message = "it was " + old.describe() + ", and is now " + current.describe();
        if (namesRelease(name) && (old.group() == null || old.group().flags() || isLast(old, sides.before()))) {
            // A minor number starts again when the major one rises.
            boolean lowered = current.value() < old.value()
                    && !name.matches("(?i).*(MINOR|MICRO|PATCH|REVISION|RELEASE|SUBVERSION).*");
            report.add(ChangeKind.VALUE_CHANGED, lowered ? Severity.RISKY : Severity.COMPATIBLE, message);
        } else if (current.value() > old.value() && isEnd(old, sides.before())) {
            report.add(ChangeKind.VALUE_CHANGED, Severity.RISKY, message + "; it seems only to mark the end of a list");
        } else if (gainedOnlyNewFlags(old, current)) {
            report.add(
                    ChangeKind.VALUE_CHANGED,
                    Severity.RISKY,
                    message + "; it seems to be a mask that takes in new flags",
                    Hurt.OLD_PROVIDER);
        } else {
            report.add(
                    ChangeKind.VALUE_CHANGED,
                    PresenceChanges.isPrivate(old) ? Severity.RISKY : Severity.BREAKING,
                    message);
        }
    }

    /** Whether it marks where an enum ends, or counts the macros that are named like it. */
    static boolean isEnd(Symbol.Value value, Surface surface) {
        if (!END.matcher(value.name()).matches() || value.isFlag()) {
            return false;
        }
        if (value.group() != null) {
            return isLast(value, surface);
        }
        String family = Prefixes.common(List.of(value.name()));
        return value.name().matches("(?i).*_LAST.*")
                || (family.chars().filter(it -> it == '_').count() > 1
                        && surface.all(Symbol.Value.class).stream()
                                .anyMatch(it -> !it.name().equals(value.name())
                                        && it.name().startsWith(family)
                                        && (it.value() == value.value() || it.value() == value.value() - 1)));
    }

    /** A larger member that only forces the enum's size does not count. */
    private static boolean isLast(Symbol.Value value, Surface surface) {
        return surface.all(Symbol.Value.class).stream()
                .noneMatch(it -> Objects.equals(it.group(), value.group())
                        && it.value() > value.value()
                        && it.value() < Short.MAX_VALUE);
    }

    private boolean gainedOnlyNewFlags(Symbol.Value old, Symbol.Value current) {
        long fresh = sides.after().all(Symbol.Value.class).stream()
                .filter(it -> it.isFlag() && !sides.before().symbols().containsKey(it.name()))
                .mapToLong(Symbol.Value::value)
                .reduce(0, (a, b) -> a | b);
        return Long.bitCount(old.value()) > 1
                && (current.value() & old.value()) == old.value()
                && (current.value() & ~old.value() & ~fresh) == 0
                && old.name().matches("(?i).*_(ALL|MASK|ANY|FLAGS|BITS|KNOWN|VALID|SUPPORTED|DEFAULTS?)(_.*)?");
    }
}
