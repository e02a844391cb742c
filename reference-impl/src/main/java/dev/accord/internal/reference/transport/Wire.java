package dev.accord.internal.reference.transport;

import dev.accord.fabric.Errno;
import dev.accord.internal.reference.socket.Door;
import dev.accord.internal.reference.socket.Line;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One end of a connection between two processes. A thread of its own does the writing, so that two ends that send at
 * once, or send while they serve, never wait for each other.
 */
final class Wire implements AutoCloseable {
    /** A request, the port that it is for, and the number that its answer will have. */
    record Question(long ticket, long port, Request request) {}

    record Answer(long ticket, Response response) {}

    private interface Writing {
        void run() throws IOException;
    }

    private final Line line;
    private final DataInputStream in;
    private final DataOutputStream out;
    private final AtomicInteger unwritten = new AtomicInteger();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("accord-wire").factory());

    Wire(Line line) {
        this.line = line;
        this.in = line.in();
        this.out = line.out();
    }

    /** Where a process listens. */
    static Path folder(long node) {
        return Door.folder(Long.toHexString(node));
    }

    void write(Question question) {
        later(() -> {
            out.writeLong(question.ticket());
            out.writeLong(question.port());
            WireFormat.write(out, question.request());
        });
    }

    Question readQuestion() throws IOException {
        return new Question(in.readLong(), in.readLong(), WireFormat.readRequest(in));
    }

    void write(Answer answer) {
        later(() -> {
            out.writeLong(answer.ticket());
            out.writeLong(answer.response().code().value());
            WireFormat.write(out, answer.response().data());
        });
    }

    Answer readAnswer() throws IOException {
        return new Answer(in.readLong(), new Response(new Errno(in.readLong()), WireFormat.readData(in)));
    }

    boolean isOpen() {
        return !writer.isShutdown();
    }

    /** What was written before still goes out. */
    @Override
    public void close() {
        later(() -> {
            try (line) {
                out.flush();
            }
        });
        writer.shutdown();
    }

    private void later(Writing writing) {
        try {
            unwritten.incrementAndGet();
            writer.execute(() -> {
                try {
                    writing.run();
                    // What comes in a burst goes in one system call.
                    if (unwritten.decrementAndGet() == 0) {
                        out.flush();
                    }
                } catch (IOException _) {
                    // The reading thread finds the connection broken too, and acts on that.
                }
            });
        } catch (RejectedExecutionException _) {
            // It is closed.
        }
    }
}
