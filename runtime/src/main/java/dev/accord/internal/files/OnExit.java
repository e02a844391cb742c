package dev.accord.internal.files;

/** An action for when the JVM is told to end, as by Ctrl-C. Closing it takes the action back. */
public final class OnExit implements AutoCloseable {
    private final Thread hook;

    /**
     * Registers the action.
     *
     * @throws IllegalStateException if the JVM is ending already
     */
    public OnExit(Runnable action) {
        hook = new Thread(action);
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Whether the JVM is ending. What fails from then on has failed because of that. */
    public static boolean hasBegun() {
        try {
            new OnExit(() -> {}).close();
            return false;
        } catch (IllegalStateException _) {
            return true;
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The JVM is on its way out, and runs the action.
        }
    }
}
