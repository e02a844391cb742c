package dev.accord.runtime;

/** Something that was asked for is missing on this machine. The message says what to install. */
public final class UnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UnavailableException(String message) {
        super(message);
    }
}
