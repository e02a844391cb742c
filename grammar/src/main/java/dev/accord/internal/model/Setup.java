package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;

/**
 * A recipe for a value that derived cases need: what its first call gives, after the later calls have run.
 *
 * @param unless the codes with which the first call says that the provider does not offer this
 */
public record Setup(String name, String doc, Span span, List<Call> calls, List<Name> unless) implements Declaration {}
