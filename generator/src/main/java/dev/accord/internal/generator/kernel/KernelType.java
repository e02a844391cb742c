package dev.accord.internal.generator.kernel;

/** The type of a value in a kernel, as both languages spell it. */
record KernelType(Kind kind, String java, String c) {
    static final KernelType VOID = new KernelType(Kind.OTHER, "void", "void");
    static final KernelType BOOLEAN = new KernelType(Kind.OTHER, "boolean", "bool");
    static final KernelType INT = new KernelType(Kind.INTEGER, "int", "int");
    static final KernelType LONG = new KernelType(Kind.INTEGER, "long", "jlong");
    static final KernelType POINTER = new KernelType(Kind.OTHER, "dev.accord.kernel.Pointer", "ACCORD_GLOBAL char *");

    /** The families that the translation treats alike. */
    enum Kind {
        INTEGER,
        HANDLE,
        SYMBOL,
        OTHER
    }

    /** Java's binary numeric promotion. */
    static KernelType wider(KernelType a, KernelType b) {
        return a.equals(LONG) ? a : b;
    }
}
