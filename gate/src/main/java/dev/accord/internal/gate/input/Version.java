package dev.accord.internal.gate.input;

import dev.accord.internal.gate.headers.HeaderReader;
import dev.accord.internal.model.Api;
import java.util.List;

/** One side of a comparison. */
public sealed interface Version {
    /** Specs. */
    record Written(List<Api> apis) implements Version {}

    /** A tree of headers. */
    record Headers(HeaderReader.Reading reading) implements Version {}
}
