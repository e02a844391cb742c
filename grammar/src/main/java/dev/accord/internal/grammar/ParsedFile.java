package dev.accord.internal.grammar;

import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One file's share of an API.
 *
 * @param module whether it is a module, whose declarations belong to each API that imports it
 * @param imports the paths that it imports, as written
 * @param settings null in every file but the one with the {@code api} block
 */
record ParsedFile(
        Name api,
        String doc,
        boolean module,
        List<Name> imports,
        @Nullable Settings settings,
        List<Declaration> declarations) {}
