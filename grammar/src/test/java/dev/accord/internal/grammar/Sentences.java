package dev.accord.internal.grammar;

import dev.accord.internal.grammar.antlr.AccordLexer;
import dev.accord.internal.grammar.antlr.AccordParser;
import java.util.List;
import java.util.Random;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;

/** Random files that parse, from a walk through the parser's own automaton, so that new syntax is covered at once. */
final class Sentences {
    private static final List<String> NAMES = List.of(
            "a",
            "b",
            "A",
            "B",
            "u32",
            "size",
            "bytes",
            "string",
            "pointer",
            "a_name_that_is_long_enough_to_fill_lines");
    private static final List<String> GAPS =
            List.of("\n", "\n\n\n", "\t", " // beside 大小\n", "\n// above \n", "\n\n//\n\n");

    private final Random random;
    private final StringBuilder text = new StringBuilder();
    private final int tidiness;

    private Sentences(long seed) {
        random = new Random(seed);
        tidiness = 2 + random.nextInt(60);
    }

    static String file(long seed) {
        Sentences sentences = new Sentences(seed);
        sentences.text.append(sentences.random.nextBoolean() ? "" : "// A file.\n");
        sentences.rule(AccordParser.RULE_file, 0);
        for (int i = sentences.random.nextInt(8); i > 0; i--) {
            sentences.rule(AccordParser.RULE_doc, 0);
            sentences.rule(AccordParser.RULE_declaration, 0);
        }
        return sentences.text.toString();
    }

    private void rule(int rule, int depth) {
        // Few names, so that they often refer to each other. A keyword as a name may make another sentence.
        if (rule == AccordParser.RULE_name || (rule == AccordParser.RULE_expr && depth > 6)) {
            token(AccordLexer.ID);
            return;
        }
        ATNState state = AccordParser._ATN.ruleToStartState[rule];
        while (!(state instanceof RuleStopState)) {
            Transition step = state.transition(random.nextInt(state.getNumberOfTransitions()));
            state = step.target;
            if (step instanceof RuleTransition call) {
                rule(call.ruleIndex, depth + 1);
                state = call.followState;
            } else if (!step.isEpsilon()) {
                token(pick(step.label().toList()));
            }
        }
    }

    private void token(int type) {
        text.append(
                switch (type) {
                    case Token.EOF -> "";
                    case AccordLexer.ID -> pick(NAMES);
                    case AccordLexer.DOC -> pick(List.of("/// See {fn a}.\n", "///\n", "///  Größe. \n"));
                    case AccordLexer.INT -> pick(List.of("0", "1", "8", "64", "0xFFFFFFFFFFFFFFFF"));
                    case AccordLexer.DATE -> "2026-06-04";
                    case AccordLexer.DOTTED -> pick(List.of("1.0", "2.7"));
                    case AccordLexer.STRING -> pick(List.of("\"a\"", "\"\"", "\"// \\\" {\""));
                    default -> AccordLexer.VOCABULARY.getLiteralName(type).replace("'", "");
                });
        text.append(random.nextInt(tidiness) == 0 ? pick(GAPS) : " ");
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
