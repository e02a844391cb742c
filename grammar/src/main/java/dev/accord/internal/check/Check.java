package dev.accord.internal.check;

import dev.accord.internal.model.Api;

/** Looks for one kind of mistake. It must cope with the mistakes that other checks report. */
interface Check {
    void run(Api api, Findings findings);
}
