package dev.accord.internal.reference.ring;

/** The pause in a loop that waits on shared memory. */
final class Spin {
    private Spin() {}

    // A kernel can wake nobody, so there is nothing to block on; without the yield, a waiter that shares a core with
    // what it waits for would hold that up for a whole time slice.
    @SuppressWarnings("ThreadPriorityCheck")
    static void pause() {
        Thread.yield();
    }
}
