package dev.accord.runtime;

/** A call failed. Each API has a subclass that gives the code its type. */
public abstract class ApiException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long code;

    protected ApiException(String message, long code) {
        super(message);
        this.code = code;
    }

    /** The raw code, positive, even where the spec has no name for it. */
    public final long code() {
        return code;
    }
}
