package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;

/** A named set of capabilities that a provider can claim. */
public record Profile(String name, String doc, Span span, History history, List<Capability> capabilities)
        implements Declaration {}
