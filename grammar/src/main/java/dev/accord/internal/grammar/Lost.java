package dev.accord.internal.grammar;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The text that was left out for its syntax errors. It tells which of the checker's errors may be only echoes. */
final class Lost {
    private static final Set<String> LEAVES = Set.of("host", "setup", "question", "const");
    private static final Set<String> TYPES = Set.of("errors", "handle", "struct");
    private static final Set<Code> LOCAL = EnumSet.of(Code.DUPLICATE_NAME, Code.OUT_OF_RANGE, Code.SYNTAX, Code.CYCLE);
    private static final Pattern WORD = Pattern.compile("\\w+");

    private final Set<String> words = new HashSet<>();
    private boolean any;
    private boolean types;
    private boolean everything;

    /** Notes the loss of a file, which may have declared anything. */
    synchronized void everything() {
        any = true;
        everything = true;
    }

    synchronized void declaration(List<String> text) {
        any = true;
        if (!text.isEmpty()) {
            types |= !LEAVES.contains(text.getFirst()) && !text.contains("fn");
            types |= text.stream().anyMatch(TYPES::contains);
            everything |= text.contains("import");
            words.addAll(text);
        }
    }

    /** Whether the checker could have been misled by what is missing. */
    synchronized boolean mayExplain(Diagnostic diagnostic) {
        if (!any || LOCAL.contains(diagnostic.code())) {
            return false;
        }
        Span at = diagnostic.span();
        if (everything || at == null || !diagnostic.isError()) {
            return true;
        }
        // A missing type can cause errors anywhere, except that a name which it never mentioned is still unknown.
        boolean misspelt =
                diagnostic.code() == Code.UNKNOWN_NAME && diagnostic.message().endsWith(" " + at.text());
        return (types && !misspelt) || WORD.matcher(at.text()).results().anyMatch(word -> words.contains(word.group()));
    }
}
