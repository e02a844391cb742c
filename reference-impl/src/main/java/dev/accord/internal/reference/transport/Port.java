package dev.accord.internal.reference.transport;

import java.util.function.Consumer;

/** Serves requests, on any thread and without blocking. */
public interface Port {
    Response serve(Request request);

    /** As {@link #serve}, for a port that may answer later. */
    default void accept(Request request, Consumer<Response> reply) {
        reply.accept(serve(request));
    }
}
