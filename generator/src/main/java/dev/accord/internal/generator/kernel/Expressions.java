package dev.accord.internal.generator.kernel;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LongLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.List;
import java.util.Optional;

/** Translates expressions, with Java's own integer arithmetic. */
record Expressions(Scope scope) {
    CExpr translate(Expression expression) {
        return switch (expression) {
            case EnclosedExpr it -> translate(it.getInner());
            case BooleanLiteralExpr it -> CExpr.atom(Boolean.toString(it.getValue()), KernelType.BOOLEAN);
            case IntegerLiteralExpr it -> literal(it.asNumber().intValue(), KernelType.INT);
            case LongLiteralExpr it -> literal(it.asNumber().longValue(), KernelType.LONG);
            case NameExpr it -> name(it);
            case FieldAccessExpr it -> field(it);
            case CastExpr it -> convert(translate(it.getExpression()), scope.type(it.getType()));
            case UnaryExpr it -> unary(it);
            case BinaryExpr it -> binary(it, it.getOperator(), it.getLeft(), it.getRight());
            case ConditionalExpr it -> conditional(it);
            case MethodCallExpr it -> call(it);
            default ->
                throw scope.error(
                        expression,
                        "a kernel cannot use this expression",
                        "a kernel has integers, booleans and pointers, and assigns only in a statement of its own");
        };
    }

    static CExpr convert(CExpr value, KernelType type) {
        return value.type().equals(type) ? value : CExpr.atom("(" + type.c() + ")" + value, type);
    }

    CExpr binary(Node place, BinaryExpr.Operator operator, Expression first, Expression second) {
        CExpr left = translate(first);
        CExpr right = translate(second);
        if (left.type().kind() != KernelType.Kind.INTEGER && !left.type().equals(KernelType.BOOLEAN)) {
            // Java would compare two objects, where C compares their values.
            throw scope.error(
                    place,
                    "a kernel cannot apply " + operator.asString() + " to this type",
                    "operators take integers and booleans");
        }
        KernelType type = KernelType.wider(left.type(), right.type());
        String infix = left + " " + operator.asString() + " " + right;
        return switch (operator) {
            case PLUS -> helper("add", type, left, right);
            case MINUS -> helper("sub", type, left, right);
            case MULTIPLY -> helper("mul", type, left, right);
            case LEFT_SHIFT -> helper("shl", left.type(), left, right);
            case SIGNED_RIGHT_SHIFT -> helper("shr", left.type(), left, right);
            case UNSIGNED_RIGHT_SHIFT -> helper("ushr", left.type(), left, right);
            case DIVIDE, REMAINDER -> {
                // A division by zero on a CPU device ends the whole process.
                if (!right.bare().matches("(\\(jlong\\))?[1-9][0-9]*")) {
                    throw scope.error(
                            second,
                            "a kernel divides only by a positive constant",
                            "write a number, or name a static final one");
                }
                yield CExpr.compound(infix, type);
            }
            case BINARY_AND, BINARY_OR, XOR -> CExpr.compound(infix, type);
            case AND, OR, EQUALS, NOT_EQUALS, LESS, GREATER, LESS_EQUALS, GREATER_EQUALS ->
                CExpr.compound(infix, KernelType.BOOLEAN);
        };
    }

    private static CExpr helper(String name, KernelType type, CExpr left, CExpr right) {
        return CExpr.atom("accord_%s_%s(%s, %s)".formatted(type.java(), name, left.bare(), right.bare()), type);
    }

    private static CExpr literal(long value, KernelType type) {
        if (value >= 0) {
            return CExpr.atom((type.equals(KernelType.LONG) ? "(jlong)" : "") + value, type);
        }
        return CExpr.atom(
                "(" + type.c() + ")0x"
                        + (type.equals(KernelType.LONG) ? Long.toHexString(value) : Integer.toHexString((int) value))
                        + "u",
                type);
    }

    private CExpr name(NameExpr name) {
        String text = name.getNameAsString();
        return scope.variable(text)
                .or(() -> scope.constant(text)
                        .map(value -> convert(
                                scope.outside(() -> translate(value)),
                                scope.constantType(text).orElseThrow())))
                .orElseThrow(() -> scope.error(
                        name,
                        "a kernel cannot see " + text,
                        "pass it as a parameter, or make it a static final field of this class"));
    }

    private CExpr field(FieldAccessExpr field) {
        if (field.toString().equals("Pointer.NULL")) {
            return CExpr.atom("(" + KernelType.POINTER.c() + ")0", KernelType.POINTER);
        }
        return scope.vocabulary()
                .member(field.getScope().toString(), field.getNameAsString())
                .orElseThrow(() -> scope.error(field, "a kernel cannot read " + field, "pass it as a parameter"));
    }

    private CExpr unary(UnaryExpr unary) {
        CExpr operand = translate(unary.getExpression());
        return switch (unary.getOperator()) {
            case PLUS -> operand;
            case MINUS -> helper("sub", operand.type(), literal(0, KernelType.INT), operand);
            case LOGICAL_COMPLEMENT, BITWISE_COMPLEMENT ->
                CExpr.compound(unary.getOperator().asString() + operand, operand.type());
            case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
                throw scope.error(
                        unary,
                        "a kernel cannot change a variable inside an expression",
                        "do it in a statement of its own");
        };
    }

    private CExpr conditional(ConditionalExpr choice) {
        CExpr yes = translate(choice.getThenExpr());
        CExpr no = translate(choice.getElseExpr());
        return CExpr.compound(
                translate(choice.getCondition()) + " ? " + yes + " : " + no, KernelType.wider(yes.type(), no.type()));
    }

    private CExpr call(MethodCallExpr call) {
        String method = call.getNameAsString();
        List<CExpr> arguments =
                call.getArguments().stream().map(this::translate).toList();
        return call.getScope()
                .flatMap(target -> {
                    if (target instanceof NameExpr name
                            && scope.variable(name.getNameAsString()).isEmpty()) {
                        return staticCall(name + "." + method);
                    }
                    CExpr receiver = translate(target);
                    if (receiver.type().equals(KernelType.POINTER)) {
                        return pointerCall(receiver, method, arguments);
                    }
                    return receiver.type().kind() == KernelType.Kind.HANDLE
                            ? scope.vocabulary().call(receiver, method, arguments)
                            : Optional.empty();
                })
                .orElseThrow(() -> scope.error(
                        call.getName(),
                        "a kernel cannot call " + method,
                        "it may call WorkItem, Pointer and device functions"));
    }

    private static Optional<CExpr> staticCall(String name) {
        return switch (name) {
            case "WorkItem.index" -> Optional.of(CExpr.atom("ACCORD_INDEX", KernelType.INT));
            case "WorkItem.count" -> Optional.of(CExpr.atom("accord_count", KernelType.INT));
            default -> Optional.empty();
        };
    }

    private static Optional<CExpr> pointerCall(CExpr pointer, String method, List<CExpr> arguments) {
        String longs = "((ACCORD_GLOBAL jlong *)" + pointer + ")";
        return switch (method + "/" + arguments.size()) {
            case "plus/1" -> Optional.of(CExpr.compound(pointer + " + " + arguments.getFirst(), KernelType.POINTER));
            case "getLong/1" ->
                Optional.of(CExpr.atom(longs + "[" + arguments.getFirst().bare() + "]", KernelType.LONG));
            case "setLong/2" ->
                Optional.of(CExpr.compound(
                        longs + "[" + arguments.getFirst().bare() + "] = "
                                + arguments.getLast().bare(),
                        KernelType.VOID));
            default -> Optional.empty();
        };
    }
}
