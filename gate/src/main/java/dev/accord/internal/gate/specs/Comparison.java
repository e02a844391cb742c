package dev.accord.internal.gate.specs;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.model.Api;
import java.util.List;

/** Finds one subject's changes between two versions of an API. */
interface Comparison {
    void compare(Api before, Api after, List<Change> changes);
}
