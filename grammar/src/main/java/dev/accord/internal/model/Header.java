package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import java.util.Set;

/**
 * Says which C header has the declarations that follow it in its file.
 *
 * @param name the header's path, as a program includes it
 * @param includes the headers that it makes visible besides those that it needs
 * @param lacks what it cannot be used for
 */
public record Header(String name, String doc, Span span, List<String> includes, Set<Quality> lacks)
        implements Declaration {
    /** What a good header is. */
    public enum Quality {
        /** It compiles as C with nothing included before it. */
        STANDALONE,
        /** It compiles as C++. */
        CXX,
        /** C++ programs link to its functions under their C names. */
        C_LINKAGE
    }
}
