package dev.accord.internal.grammar;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Decides where lines break. */
final class Layout {
    private static final int WIDTH = 120;

    private final List<Word> words;
    private final int[] closing;
    private final Lines out = new Lines();
    private boolean addedComma;

    Layout(List<Word> words) {
        this.words = words;
        closing = new int[words.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < words.size(); i++) {
            closing[i] = i;
            if (words.get(i).opens()) {
                open.push(i);
            } else if (words.get(i).role() == Word.Role.CLOSE) {
                closing[open.pop()] = i;
            }
        }
        lines(0, words.size() - 1, 0);
        out.startClosing(words.getLast(), 0, 0);
    }

    String text() {
        return out.toString();
    }

    boolean addedComma() {
        return addedComma;
    }

    private void lines(int from, int to, int depth) {
        int start = from;
        for (int i = from; i < to; i = closing[i] + 1) {
            int next = closing[i] + 1;
            if (next == to || words.get(next).before() == Word.Break.ALWAYS) {
                line(start, next, depth);
                start = next;
            }
        }
    }

    private void line(int from, int to, int depth) {
        out.start(words.get(from), depth, true);
        for (int i = from; i < to; i = closing[i] + 1) {
            Word word = words.get(i);
            if (i > from && (out.mustBreakBefore(word) || wraps(i, to))) {
                out.start(word, depth + 1, false);
            } else if (i > from && word.spaced()) {
                out.append(" ");
            }
            switch (word.role()) {
                case BLOCK -> block(i, depth);
                case LIST -> list(i, to);
                case PLAIN, CLOSE -> out.write(word);
            }
        }
    }

    private boolean wraps(int index, int to) {
        Word word = words.get(index);
        if (word.before() == Word.Break.CONTINUED) {
            return true;
        }
        if (!word.spaced() || word.opens()) {
            return false;
        }
        int end = index + 1;
        while (end < to && end - index < WIDTH && !words.get(end - 1).opens() && joins(word.before(), words.get(end))) {
            end++;
        }
        return !fits(index, end, 1);
    }

    /** Whether a word moves to the next line along with a word before it that has this kind of break. */
    private static boolean joins(Word.Break kind, Word word) {
        return switch (kind) {
            case RELUCTANT -> !word.spaced() || word.opens();
            case WILLING -> word.before() == Word.Break.RELUCTANT;
            case EAGER, CONTINUED, ALWAYS -> true;
        };
    }

    private void block(int open, int depth) {
        Word close = words.get(closing[open]);
        out.write(words.get(open));
        if (closing[open] > open + 1 || out.mustBreakBefore(close)) {
            lines(open + 1, closing[open], depth + 1);
            out.startClosing(close, depth + 1, depth);
        }
        out.write(close);
    }

    private void list(int open, int to) {
        int close = closing[open];
        int end = close + 1;
        while (end < to
                && end - close < WIDTH
                && joins(Word.Break.WILLING, words.get(end))
                && !(end > close + 1 && words.get(end - 1).opens())) {
            end++;
        }
        if (isPlain(open, close) && (close == open + 1 || fits(open, end, 0))) {
            flat(open, close + 1);
            return;
        }
        int last = open + 1;
        while (last < close && closing[last] != close - 1) {
            last = closing[last] + 1;
        }
        // A call whose last argument is a struct keeps its own brackets beside the struct's.
        if (words.get(open).text().equals("(")
                && last < close
                && words.get(last).opens()
                && isPlain(open, last)
                && isPlain(close - 1, close)
                && fits(open, last + 1, 0)) {
            flat(open, last);
            out.append(" ");
            exploded(last);
            out.write(words.get(close));
        } else {
            exploded(open);
        }
    }

    private void exploded(int open) {
        int close = closing[open];
        int depth = out.indent();
        out.write(words.get(open));
        int start = open + 1;
        for (int i = start; i < close; i = closing[i] + 1) {
            int next = closing[i] + 1;
            if (words.get(i).isComma() || next == close) {
                line(start, next, depth + 1);
                start = next;
            }
        }
        if (close > open + 1
                && !words.get(close - 1).isComma()
                && !words.get(close - 1).text().equals("...")) {
            out.append(",");
            addedComma = true;
        }
        out.startClosing(words.get(close), depth + 1, depth);
        out.write(words.get(close));
    }

    /** Whether no comment and no trailing comma stands between two words. */
    private boolean isPlain(int first, int last) {
        for (int i = first + 1; i <= last; i++) {
            Word word = words.get(i);
            Word before = words.get(i - 1);
            if (word.hasCommentAbove()
                    || before.beside() != null
                    || (before.isComma() && word.role() == Word.Role.CLOSE)) {
                return false;
            }
        }
        return true;
    }

    private void flat(int from, int to) {
        for (int i = from; i < to; i++) {
            if (i > from && spaced(i)) {
                out.append(" ");
            }
            out.write(words.get(i));
        }
    }

    private boolean fits(int from, int to, int lead) {
        int column = out.column() + lead;
        for (int i = from; i < to && column <= WIDTH; i++) {
            column += words.get(i).width() + (i > from && spaced(i) ? 1 : 0);
        }
        // An empty block closes on the line that opens it.
        return column + (closing[to - 1] == to ? 1 : 0) <= WIDTH;
    }

    private boolean spaced(int index) {
        return words.get(index).spaced() && closing[index - 1] != index;
    }
}
