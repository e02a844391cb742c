package dev.accord.internal.reference.fabric;

import dev.accord.fabric.SharedTx;

/** A shared transmit context. Posting takes no resource that endpoints could share, so it holds nothing. */
final class SharedTransmit extends Child implements SharedTx {
    SharedTransmit(ReferenceDomain domain) {
        super(domain);
    }
}
