package dev.accord.internal.gate.change;

/**
 * Something that is true of an element or is not, with what it costs to gain and to lose.
 *
 * @param text what follows "it now" or "it no longer"
 */
public record Trait(String text, Severity gained, Severity lost) {
    /** Programs rely on it, and an older provider may not keep it. */
    public static Trait promise(String text) {
        return new Trait(text, Severity.RISKY, Severity.BREAKING);
    }

    /** Programs must heed it, and an older provider may rely on that. */
    public static Trait demand(String text) {
        return new Trait(text, Severity.BREAKING, Severity.RISKY);
    }

    /** Programs may use it, and it asks nothing of a provider. */
    public static Trait offer(String text) {
        return new Trait(text, Severity.COMPATIBLE, Severity.BREAKING);
    }

    /** It only protects. */
    public static Trait safeguard(String text) {
        return new Trait(text, Severity.COMPATIBLE, Severity.RISKY);
    }

    public static Trait either(Severity severity, String text) {
        return new Trait(text, severity, severity);
    }
}
