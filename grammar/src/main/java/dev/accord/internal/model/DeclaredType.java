package dev.accord.internal.model;

import org.jspecify.annotations.Nullable;

/** A type that the spec itself declares. */
public sealed interface DeclaredType extends Type, Declaration
        permits Alias, Enumeration, Struct, Handle, DeviceHandle, Callback, Generic {
    /** How C spells the type, where the spec says so. */
    @Nullable
    String cName();
}
