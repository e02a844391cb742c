package dev.accord.internal.gate.surface;

import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.model.Header;
import java.util.List;
import java.util.Map;

/**
 * One header.
 *
 * @param includes the API's other headers that it includes
 * @param flaws what it cannot be used for
 */
public record HeaderFacts(String name, Span span, List<String> includes, Map<Header.Quality, Flaw> flaws) {
    /**
     * Why a header lacks a quality.
     *
     * @param symbol the declaration at fault, or else the header's name
     */
    public record Flaw(String symbol, String message, Span span) {}

    public boolean isStandalone() {
        return !flaws.containsKey(Header.Quality.STANDALONE);
    }
}
