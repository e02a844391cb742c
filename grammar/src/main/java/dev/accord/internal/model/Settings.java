package dev.accord.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the {@code api} block says.
 *
 * @param prefix what C puts before each function's name
 * @param versions oldest first
 * @param library the name that the linker knows a provider's library by
 * @param headers the C headers; a provider must have the first, and may lack the others
 * @param unsupported the code with which a provider says that it does not have a function
 * @param javaOnly whether the API has no C form
 * @param platform for a spec that was imported from headers, the target whose layouts it states
 */
public record Settings(
        String prefix,
        List<Name> versions,
        @Nullable String library,
        List<String> headers,
        String javaPackage,
        @Nullable Name unsupported,
        boolean javaOnly,
        @Nullable String platform) {
    /** Whether the spec says all that its headers do, in C's own names. */
    public boolean isImported() {
        return platform != null;
    }

    Settings withVersions(List<Name> others) {
        return new Settings(prefix, others, library, headers, javaPackage, unsupported, javaOnly, platform);
    }
}
