package dev.accord.internal.gate;

import dev.accord.internal.model.Api;
import java.util.List;

/** Finds one subject's changes between two versions of an API. */
interface Comparison {
    void compare(Api before, Api after, List<Change> changes);
}
