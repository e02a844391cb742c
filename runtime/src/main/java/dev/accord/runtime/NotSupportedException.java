package dev.accord.runtime;

/** The provider does not have a function, a field or a constant: it was built for an API without it. */
public final class NotSupportedException extends UnsupportedOperationException {
    private static final long serialVersionUID = 1;

    public NotSupportedException(String message) {
        super(message);
    }
}
