package dev.accord.internal.grammar;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.grammar.antlr.AccordParser;
import dev.accord.internal.model.Argument;
import dev.accord.internal.model.CType;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Operator;
import dev.accord.internal.model.TypeRef;
import java.util.List;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns parse trees of expressions, types and calls into the model. Names are resolved later. */
record ExprReader(Tokens tokens) {
    Expr expr(AccordParser.ExprContext node) {
        Span span = tokens.span(node);
        return switch (node) {
            case AccordParser.GroupExprContext group -> expr(group.expr());
            case AccordParser.NumberExprContext number -> new Expr.Int(tokens.number(number.number()), span);
            case AccordParser.TextExprContext text -> new Expr.Text(Tokens.string(text.STRING()), span);
            case AccordParser.NullExprContext _ -> new Expr.Null(span);
            case AccordParser.NameExprContext name -> new Expr.Variable(name.getText(), span);
            case AccordParser.StructExprContext struct ->
                new Expr.Literal(struct.ID().getText(), arguments(struct.arguments()), tokens.span(struct.start));
            case AccordParser.WithExprContext with ->
                new Expr.With(expr(with.expr()), arguments(with.arguments()), span);
            case AccordParser.FieldExprContext field ->
                new Expr.Select(expr(field.expr()), field.name().getText(), tokens.span(field.name()));
            case AccordParser.IsExprContext is ->
                new Expr.Is(expr(is.expr()), is.name().getText(), tokens.span(is.name()));
            case AccordParser.BinaryExprContext binary ->
                new Expr.Binary(Operator.of(binary.op.getText()), expr(binary.expr(0)), expr(binary.expr(1)), span);
            default -> throw new IllegalStateException(node.getClass().getName());
        };
    }

    @Nullable
    Expr optionalExpr(AccordParser.@Nullable ExprContext node) {
        return node == null ? null : expr(node);
    }

    TypeRef type(AccordParser.TypeRefContext node) {
        return new TypeRef(
                tokens.name(node.ID()),
                typeArguments(node.typeArguments()),
                optionalExpr(node.expr()),
                node.optional != null,
                node.STRING() == null ? null : cType(node.STRING()));
    }

    CType cType(TerminalNode node) {
        String text = Tokens.string(node);
        return CType.parse(text).orElseGet(() -> {
            tokens.report(
                    Diagnostic.at(tokens.span(node.getSymbol()), Code.SYNTAX, "\"" + text + "\" cannot be a C type")
                            .withHint("write it as in a cast, with no names"));
            return CType.Named.VOID;
        });
    }

    List<Name> typeArguments(AccordParser.@Nullable TypeArgumentsContext node) {
        return node == null ? List.of() : node.ID().stream().map(tokens::name).toList();
    }

    Call call(AccordParser.CallContext node) {
        return new Call(tokens.name(node.name()), arguments(node.arguments()));
    }

    private List<Argument> arguments(AccordParser.ArgumentsContext node) {
        return node.argument().stream().map(this::argument).toList();
    }

    private Argument argument(AccordParser.ArgumentContext node) {
        Name name = tokens.name(node.name());
        return new Argument(
                name, node.expr() == null ? new Expr.Variable(name.text(), name.span()) : expr(node.expr()));
    }
}
