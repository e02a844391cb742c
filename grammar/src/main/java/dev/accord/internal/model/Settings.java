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
 */
public record Settings(
        String prefix, List<Name> versions, @Nullable String library, List<String> headers, String javaPackage) {}
