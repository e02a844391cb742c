package org.example;

import dev.accord.kernel.Kernel;
import dev.accord.kernel.Pointer;
import dev.accord.kernel.WorkItem;

public final class Fill {
    private Fill() {}

    @Kernel
    static void fill(Pointer words, long value) {
        words.setLong(WorkItem.index(), value);
    }
}
