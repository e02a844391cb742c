package dev.accord.runtime;

/** A call failed. Each API has a subclass that gives the code its type. */
public abstract class ApiException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long code;
    private final String detail;

    protected ApiException(String codeName, long code, String detail) {
        super(codeName + ": " + detail);
        this.detail = detail;
        this.code = code;
    }

    /** What failed, or why. */
    public final String detail() {
        return detail;
    }

    /** The raw code, positive, even where the spec has no name for it. */
    public final long code() {
        return code;
    }
}
