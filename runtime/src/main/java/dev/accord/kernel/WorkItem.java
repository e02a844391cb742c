package dev.accord.kernel;

import dev.accord.internal.runtime.Lane;

/** Tells a kernel's thread which one it is. */
public final class WorkItem {
    private WorkItem() {}

    /** This thread's number, from 0. */
    public static int index() {
        return Lane.current().index();
    }

    /** How many threads the launch has. */
    public static int count() {
        return Lane.current().count();
    }
}
