package dev.accord.internal.natives;

import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;

/** Loads a C library for the rest of the process's life. Each method throws {@link IllegalArgumentException} if it cannot. */
@SuppressWarnings("restricted")
public final class NativeLibrary {
    private NativeLibrary() {}

    /** By a name that the system's loader looks for. */
    public static SymbolLookup load(String name) {
        CLocale.restore();
        return SymbolLookup.libraryLookup(name, Arena.global());
    }

    public static SymbolLookup load(Path file) {
        CLocale.restore();
        return SymbolLookup.libraryLookup(file, Arena.global());
    }
}
