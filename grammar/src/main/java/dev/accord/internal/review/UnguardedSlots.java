package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;

/** A call goes through a slot that is newer than its table with no guard, and so reads past the end of an older provider's. */
final class UnguardedSlots implements Review {
    @Override
    public void run(Api api, Warnings warnings) {
        Timeline timeline = new Timeline(api);
        Slots slots = new Slots(api);
        for (Function function : api.all(Function.class)) {
            for (Clause.Via via : function.clauses(Clause.Via.class)) {
                slots.find(function, via)
                        .filter(it -> !via.guarded()
                                && timeline.of(it.slot()).first()
                                        > timeline.of(it.table()).first())
                        .ifPresent(it -> warnings.add(
                                Code.UNGUARDED_SLOT,
                                function.name(),
                                via.slot().span(),
                                it.table().name() + " got the slot " + via.slot() + " in "
                                        + it.slot().since() + ", and this call is not `guarded`"));
            }
        }
    }
}
