package dev.accord.internal.conformance.provider;

import org.jspecify.annotations.Nullable;

/**
 * Where a provider's endpoints are. With neither part, socket providers stay on loopback.
 *
 * @param domain the name of a domain, such as {@code eth0} or {@code mlx5_0}
 * @param source a local address
 */
public record Nic(@Nullable String domain, @Nullable String source) {
    public static final Nic DEFAULT = new Nic(null, null);

    @Override
    public String toString() {
        return (domain == null ? "" : " with the domain " + domain) + (source == null ? "" : " at " + source);
    }
}
