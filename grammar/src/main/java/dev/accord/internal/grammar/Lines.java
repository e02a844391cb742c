package dev.accord.internal.grammar;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The formatter's output. It places comments, blank lines and indentation around the words that it is given. */
final class Lines {
    private final StringBuilder text = new StringBuilder();
    private int column;
    private int indent;
    private boolean afterOpening = true;
    private @Nullable String beside;

    int column() {
        return column;
    }

    /** The depth of the line that is being written. */
    int indent() {
        return indent;
    }

    /** Whether a comment keeps the word off the current line. */
    boolean mustBreakBefore(Word word) {
        return beside != null || word.hasCommentAbove();
    }

    /** Starts a line for a word, under its comments. */
    void start(Word word, int depth, boolean keepsBlank) {
        comments(word.above(), depth, keepsBlank);
        begin(depth);
    }

    /** Starts the line of a closing bracket. The comments above it belong inside, and no blank line comes last. */
    void startClosing(Word word, int inside, int depth) {
        comments(word.above(), inside, false);
        begin(depth);
    }

    void write(Word word) {
        append(word.text());
        beside = word.beside();
        afterOpening = word.opens();
    }

    void append(String piece) {
        text.append(piece);
        column += piece.codePointCount(0, piece.length());
    }

    private void comments(List<String> above, int depth, boolean keepsLastBlank) {
        for (int i = 0; i < above.size(); i++) {
            if (!above.get(i).isEmpty()) {
                begin(depth);
                append(above.get(i));
                afterOpening = false;
            } else if (!afterOpening && (keepsLastBlank || i < above.size() - 1)) {
                end();
                text.append('\n');
            }
        }
    }

    private void begin(int depth) {
        end();
        indent = depth;
        append("  ".repeat(depth));
    }

    private void end() {
        if (beside != null) {
            text.append(' ').append(beside);
            beside = null;
        }
        if (column > 0) {
            text.append('\n');
            column = 0;
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
