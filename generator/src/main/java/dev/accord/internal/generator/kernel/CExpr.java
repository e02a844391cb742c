package dev.accord.internal.generator.kernel;

/**
 * A translated expression.
 *
 * @param bare its text, for a place that needs no brackets
 * @param compound whether it needs brackets to be an operand
 */
record CExpr(String bare, KernelType type, boolean compound) {
    static CExpr atom(String text, KernelType type) {
        return new CExpr(text, type, false);
    }

    static CExpr compound(String text, KernelType type) {
        return new CExpr(text, type, true);
    }

    @Override
    public String toString() {
        return compound ? "(" + bare + ")" : bare;
    }
}
