package dev.accord.internal.reference.transport;

/** Serves requests, on any thread and without blocking. */
public interface Port {
    Response serve(Request request);
}
