package dev.accord.internal.gate.change;

import dev.accord.internal.model.Keyword;

/** Whom a change hurts. */
public enum Hurt {
    SOURCE("programs that are built again"),
    BINARY("programs that are already built"),
    OLD_PROVIDER("new programs on an older provider");

    private final String who;

    Hurt(String who) {
        this.who = who;
    }

    public String who() {
        return who;
    }

    public String id() {
        return Keyword.of(this).replace('_', '-');
    }
}
