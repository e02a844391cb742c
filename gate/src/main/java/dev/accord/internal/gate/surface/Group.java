package dev.accord.internal.gate.surface;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values that belong together: an enum, or macros that look like the flags of one word.
 *
 * @param id unique in its surface
 * @param enumType the enum's name, if it has one
 * @param retired the bits that comments say once had a meaning, with their old names
 */
public record Group(String id, @Nullable String enumType, boolean flags, Map<Long, String> retired) {}
