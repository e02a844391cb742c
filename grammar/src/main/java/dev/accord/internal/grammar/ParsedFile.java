package dev.accord.internal.grammar;

import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One file's share of an API.
 *
 * @param settings null in every file but the one with the {@code api} block
 */
record ParsedFile(Name api, String doc, @Nullable Settings settings, List<Declaration> declarations) {}
