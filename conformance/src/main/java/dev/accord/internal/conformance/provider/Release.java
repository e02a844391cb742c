package dev.accord.internal.conformance.provider;

import java.util.Objects;

/** Which release of Accord this is. */
public final class Release {
    private Release() {}

    public static String version() {
        return Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
