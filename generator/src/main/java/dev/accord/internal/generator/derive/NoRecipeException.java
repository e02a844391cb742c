package dev.accord.internal.generator.derive;

/** The spec's recipes and examples do not reach what a case needs. The message names what is missing. */
final class NoRecipeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    NoRecipeException(String message) {
        super(message);
    }
}
