package dev.accord.internal.conformance.provider;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An installed provider, and what it claims.
 *
 * @param name as {@code --provider} takes it
 */
public record Listing(String name, String version, @Nullable String library, List<Claim> endpoints) {
    /** What is claimed for one type of endpoint: all that any of its entries has, and the limits of the first. */
    public record Claim(
            String type,
            List<String> domains,
            List<String> capabilities,
            List<String> modes,
            List<String> mrModes,
            String threading,
            String progress,
            BigInteger maxMessageSize,
            long injectSize) {}
}
