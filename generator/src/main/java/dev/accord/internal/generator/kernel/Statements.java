package dev.accord.internal.generator.kernel;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.WhileStmt;
import java.util.List;
import java.util.Optional;

/** Translates statements. Assignment is only ever a statement, so C's order of evaluation cannot change a variable. */
final class Statements {
    private record BlockView(String head, List<String> body, List<String> otherwise) {}

    private final Scope scope;
    private final Expressions expressions;

    Statements(Scope scope) {
        this.scope = scope;
        this.expressions = new Expressions(scope);
    }

    List<String> body(Statement statement) {
        List<Statement> statements = statement instanceof BlockStmt block ? block.getStatements() : List.of(statement);
        return scope.nested(() -> statements.stream().map(this::statement).toList());
    }

    private String statement(Statement statement) {
        return switch (statement) {
            case BlockStmt block -> block("", block);
            case ExpressionStmt it -> effect(it.getExpression()) + ";";
            case IfStmt it ->
                KernelTarget.TEMPLATES.render(
                        "block",
                        new BlockView(
                                "if (" + bare(it.getCondition()) + ")",
                                body(it.getThenStmt()),
                                it.getElseStmt().map(this::body).orElse(List.of())));
            case WhileStmt it -> block("while (" + bare(it.getCondition()) + ")", it.getBody());
            case ForStmt it ->
                scope.nested(() -> block(
                        "for (" + effects(it.getInitialization()) + "; "
                                + it.getCompare().map(this::bare).orElse("") + "; " + effects(it.getUpdate()) + ")",
                        it.getBody()));
            case ReturnStmt _ -> "return;";
            case BreakStmt it when it.getLabel().isEmpty() -> "break;";
            case ContinueStmt it when it.getLabel().isEmpty() -> "continue;";
            default ->
                throw scope.error(
                        statement,
                        "a kernel cannot use this statement",
                        "use if, for, while, break, continue and return, with no labels");
        };
    }

    private String block(String head, Statement body) {
        return KernelTarget.TEMPLATES.render("block", new BlockView(head, body(body), List.of()));
    }

    private String effects(List<Expression> effects) {
        return effects.stream().map(this::effect).collect(joining(", "));
    }

    private String effect(Expression effect) {
        return switch (effect) {
            case VariableDeclarationExpr declaration -> declaration(declaration);
            case AssignExpr assign ->
                assign(
                        assign.getTarget(),
                        assign.getOperator()
                                .toBinaryOperator()
                                .map(operator ->
                                        expressions.binary(assign, operator, assign.getTarget(), assign.getValue()))
                                .orElseGet(() -> expressions.translate(assign.getValue())));
            case UnaryExpr step ->
                assign(
                        step.getExpression(),
                        expressions.binary(
                                step,
                                step.getOperator().asString().equals("++")
                                        ? BinaryExpr.Operator.PLUS
                                        : BinaryExpr.Operator.MINUS,
                                step.getExpression(),
                                new IntegerLiteralExpr("1")));
            default -> bare(effect);
        };
    }

    private String assign(Expression target, CExpr value) {
        CExpr variable = expressions.translate(target);
        return variable + " = " + Expressions.convert(value, variable.type()).bare();
    }

    private String declaration(VariableDeclarationExpr declaration) {
        if (declaration.getVariables().size() > 1) {
            throw scope.error(declaration, "a kernel declares one variable at a time", "split the declaration");
        }
        VariableDeclarator variable = declaration.getVariable(0);
        Optional<CExpr> value = variable.getInitializer().map(expressions::translate);
        KernelType type = variable.getType().isVarType() && value.isPresent()
                ? value.get().type()
                : scope.type(variable.getType());
        return scope.declare(variable.getNameAsString(), type)
                + value.map(it -> " = " + it.bare()).orElse("");
    }

    private String bare(Expression expression) {
        return expressions.translate(expression).bare();
    }
}
