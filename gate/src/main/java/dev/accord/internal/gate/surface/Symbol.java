package dev.accord.internal.gate.surface;

import dev.accord.internal.model.CType;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Struct;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Something that a C program can name. A tag's name has its keyword, as in {@code struct q_attr}. */
public sealed interface Symbol {
    String name();

    Place place();

    /** What a message calls this kind of symbol. */
    String noun();

    /** The name without a tag's keyword. */
    default String bareName() {
        return name().substring(name().indexOf(' ') + 1);
    }

    /**
     * A function.
     *
     * @param body the text between its braces, if it is inline
     */
    record Routine(
            String name,
            Place place,
            CType.Signature type,
            List<String> parameters,
            @Nullable String body,
            List<Invocation> calls)
            implements Symbol {
        @Override
        public String noun() {
            return "function";
        }
    }

    record Variable(String name, Place place, CType type) implements Symbol {
        @Override
        public String noun() {
            return "variable";
        }
    }

    /** An integer constant: a macro, a member of an enum or a static constant. */
    record Value(
            String name,
            Place place,
            long value,
            Primitive carrier,
            @Nullable Group group) implements Symbol {
        public boolean isFlag() {
            return group != null && group.flags() && Long.bitCount(value) == 1;
        }

        /** The value as a header would give it. */
        public String describe() {
            return isFlag() ? "bit " + Long.numberOfTrailingZeros(value) : number(value, carrier);
        }

        public static String number(long value, Primitive carrier) {
            return value > 0xFFFF || (value < 0 && !carrier.signed())
                    ? "0x" + Long.toHexString(value)
                    : Long.toString(value);
        }

        @Override
        public String noun() {
            return isFlag() ? "flag" : "constant";
        }
    }

    /**
     * Any other macro.
     *
     * @param parameters null unless it is function-like
     */
    record Macro(String name, Place place, @Nullable List<String> parameters, String body) implements Symbol {
        private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

        /** Whether it is only another name. */
        public boolean isAlias() {
            return parameters == null && IDENTIFIER.matcher(body).matches();
        }

        /** Whether it only decorates the header's own declarations. */
        public boolean isDecoration() {
            return body.isEmpty()
                    || body.matches(
                            "(?s)(__attribute__|__declspec|_Pragma|extern|static|inline|__inline\\w*|\\[\\[|})(\\W.*)?");
        }

        @Override
        public String noun() {
            return "macro";
        }
    }

    record Typedef(String name, Place place, CType type) implements Symbol {
        @Override
        public String noun() {
            return "typedef";
        }
    }

    record EnumType(String name, Place place, Primitive carrier) implements Symbol {
        @Override
        public String noun() {
            return "enum";
        }
    }

    /**
     * A struct or a union. The members of an anonymous one inside it count as its own.
     *
     * @param layout null if it is opaque, or comes from a spec that states none
     */
    record Aggregate(String name, Place place, boolean union, Struct.@Nullable Layout layout, List<Member> members)
            implements Symbol {
        /** What joins a field's name to its owner's, for a type that has no name of its own. */
        public static final String UNNAMED = "__unnamed_";

        public Optional<Member> member(String member) {
            return members.stream().filter(it -> it.name().equals(member)).findFirst();
        }

        public boolean isOpaque() {
            return layout == null && members.isEmpty();
        }

        public boolean isUnnamed() {
            return name.contains(UNNAMED);
        }

        /** An unnamed type goes by the name of what holds it. */
        @Override
        public String bareName() {
            return name.substring(name.indexOf(' ') + 1, isUnnamed() ? name.indexOf(UNNAMED) : name.length());
        }

        @Override
        public String noun() {
            return union ? "union" : "struct";
        }
    }
}
