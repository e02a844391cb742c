package dev.accord.internal.grammar;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A token as the formatter sees it.
 *
 * @param spaced whether a space parts it from the word before
 * @param above the comments on the lines above it, with an empty string for a blank line
 * @param beside the comment that ends its line
 */
record Word(
        String text,
        Role role,
        Break before,
        boolean spaced,
        List<String> above,
        @Nullable String beside) {
    enum Role {
        PLAIN,
        /** Opens lines of their own. */
        BLOCK,
        /** Opens a list that may have a trailing comma. */
        LIST,
        /** Closes a block or a list. */
        CLOSE
    }

    enum Break {
        /** Only where nothing else keeps the line short. */
        RELUCTANT,
        /** If the text up to the next such place does not fit. */
        WILLING,
        /** If the rest of the line does not fit. */
        EAGER,
        /** Always, and one level deeper: the strings that are lines of C. */
        CONTINUED,
        ALWAYS
    }

    boolean opens() {
        return role == Role.BLOCK || role == Role.LIST;
    }

    boolean isComma() {
        return text.equals(",");
    }

    boolean hasCommentAbove() {
        return !above.isEmpty() && above.stream().anyMatch(line -> !line.isEmpty());
    }

    int width() {
        return text.codePointCount(0, text.length());
    }
}
