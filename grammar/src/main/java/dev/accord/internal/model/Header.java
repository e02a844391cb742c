package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;

/**
 * Says which C header has the declarations that follow it in its file.
 *
 * @param name the header's path, as a program includes it
 * @param includes the headers that it makes visible besides those that it needs
 */
public record Header(String name, String doc, Span span, List<String> includes) implements Declaration {}
