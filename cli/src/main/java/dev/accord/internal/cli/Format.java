package dev.accord.internal.cli;

import dev.accord.internal.model.Keyword;

/** How a command prints. */
enum Format {
    TEXT,
    JSON;

    @Override
    public String toString() {
        return Keyword.of(this);
    }
}
