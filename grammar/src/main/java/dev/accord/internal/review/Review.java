package dev.accord.internal.review;

import dev.accord.internal.model.Api;

/** Looks for one kind of flaw, in time that is linear in the spec. It must cope with a spec that has errors. */
interface Review {
    void run(Api api, Warnings warnings);
}
