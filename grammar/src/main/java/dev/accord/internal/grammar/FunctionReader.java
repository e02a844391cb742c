package dev.accord.internal.grammar;

import dev.accord.internal.grammar.antlr.AccordParser;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Rule;
import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns a function's parse tree into the model. */
record FunctionReader(Tokens tokens, ExprReader exprs) {
    Function function(AccordParser.FunctionContext node, String doc) {
        return new Function(
                node.name().getText(),
                doc,
                tokens.span(node.name()),
                tokens.since(node.since()),
                Keyword.parse(Function.Side.class, node.side.getText()),
                node.parameter().stream().map(this::parameter).toList(),
                returns(node.result()),
                node.clause().stream().flatMap(this::clauses).toList());
    }

    private Parameter parameter(AccordParser.ParameterContext node) {
        return new Parameter(
                node.name().getText(),
                Tokens.doc(node.doc()),
                tokens.span(node.name()),
                node.direction == null
                        ? Parameter.Direction.IN
                        : Keyword.parse(Parameter.Direction.class, node.direction.getText()),
                exprs.type(node.typeRef()),
                exprs.optionalExpr(node.expr()));
    }

    private Returns returns(AccordParser.@Nullable ResultContext node) {
        return switch (node) {
            case null -> new Returns.Nothing();
            case AccordParser.StatusReturnContext status -> new Returns.Status(carrier(status.ID()));
            case AccordParser.CountReturnContext count ->
                new Returns.Count(carrier(count.ID()), tokens.optionalName(count.name()));
            case AccordParser.ValueReturnContext value -> new Returns.Plain(exprs.type(value.typeRef()));
            default -> throw new IllegalStateException(node.getClass().getName());
        };
    }

    private Primitive carrier(@Nullable TerminalNode node) {
        return node == null ? Primitive.I32 : tokens.primitive(node);
    }

    private Stream<Clause> clauses(AccordParser.ClauseContext node) {
        List<Name> names = node.getRuleContexts(AccordParser.NameContext.class).stream()
                .map(tokens::name)
                .toList();
        return switch (node) {
            case AccordParser.NeedsClauseContext _ -> Stream.of(new Clause.Needs(names.get(0), names.get(1)));
            case AccordParser.RetryClauseContext _ -> Stream.of(new Clause.Outcome(names.getFirst(), true));
            case AccordParser.OutcomeClauseContext _ -> names.stream().map(code -> new Clause.Outcome(code, false));
            case AccordParser.MovesClauseContext _ ->
                Stream.of(new Clause.Moves(names.get(0), names.get(1), names.get(2)));
            case AccordParser.BindsClauseContext _ -> Stream.of(new Clause.Binds(names.get(0), names.get(1)));
            case AccordParser.ReleasesClauseContext _ -> Stream.of(new Clause.Releases(names.getFirst()));
            case AccordParser.ScopesClauseContext _ -> names.stream().map(Clause.InScope::new);
            case AccordParser.RuleClauseContext rule -> Stream.of(rule(rule));
            default -> throw new IllegalStateException(node.getClass().getName());
        };
    }

    private Rule rule(AccordParser.RuleClauseContext node) {
        return new Rule(
                node.id().getText(),
                Tokens.doc(node.doc()),
                tokens.span(node.id()),
                tokens.since(node.since()),
                Keyword.parse(Rule.Party.class, node.party.getText()),
                Keyword.parse(Rule.Strength.class, node.strength.getText()),
                Tokens.source(node.source()),
                form(node));
    }

    private Rule.Form form(AccordParser.RuleClauseContext node) {
        if (node.when != null) {
            return new Rule.Refusal(exprs.expr(node.when), tokens.name(node.name()));
        }
        if (node.holds != null) {
            return new Rule.Precondition(exprs.expr(node.holds));
        }
        return node.STRING() == null ? new Rule.Prose() : new Rule.Untestable(Tokens.string(node.STRING()));
    }
}
