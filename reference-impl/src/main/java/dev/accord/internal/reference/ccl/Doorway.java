package dev.accord.internal.reference.ccl;

import dev.accord.internal.reference.socket.Door;
import dev.accord.internal.reference.socket.Line;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The {@link Door} by which ranks of other processes attend a {@link Meeting} of this one. */
final class Doorway {
    /** How much longer than its own patience a rank waits for the other process to say how the meeting has ended. */
    private static final long GRACE_NANOS = 1_000_000_000;

    private static @Nullable String own;

    private Doorway() {}

    /** This process's, which is opened at the first call and lasts as long as the process. */
    static synchronized String path() throws IOException {
        if (own == null) {
            Path folder = Door.folder("ccl-" + Long.toHexString(new SecureRandom().nextLong()));
            Door.open(folder).serve("accord-visitor", Doorway::serve);
            own = folder.toString();
        }
        return own;
    }

    /** Attends a meeting in the process that has a path. */
    static Meeting.Outcome visit(String path, Meeting.Visitor visitor) throws IOException {
        if (isOwn(path)) {
            return Meeting.attend(visitor, _ -> {});
        }
        try (Line line = Line.to(Path.of(path))) {
            // Closing it ends a read, should that process have been stopped.
            CompletableFuture<?> alarm = CompletableFuture.runAsync(
                    line::close,
                    CompletableFuture.delayedExecutor(visitor.patienceNanos() + GRACE_NANOS, TimeUnit.NANOSECONDS));
            DataOutputStream out = line.out();
            out.writeUTF(visitor.id().toString());
            out.writeInt(visitor.rank());
            out.writeInt(visitor.size());
            out.writeLong(visitor.patienceNanos());
            write(line, visitor.card());
            out.flush();
            DataInputStream in = line.in();
            List<ByteBuffer> cards = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                cards.add(read(line));
            }
            Meeting.Outcome outcome = new Meeting.Outcome(cards, in.readBoolean(), in.readUTF());
            alarm.cancel(false);
            return outcome;
        }
    }

    private static synchronized boolean isOwn(String path) {
        return path.equals(own);
    }

    private static void serve(Line line) {
        try (line) {
            DataInputStream in = line.in();
            Meeting.attend(
                    new Meeting.Visitor(
                            UUID.fromString(in.readUTF()), in.readInt(), in.readInt(), in.readLong(), read(line)),
                    it -> answer(line, it));
        } catch (IOException _) {
            // It has died on its way in, and so never joins.
        }
    }

    private static void answer(Line line, Meeting.Outcome outcome) {
        try {
            DataOutputStream out = line.out();
            out.writeInt(outcome.cards().size());
            for (ByteBuffer card : outcome.cards()) {
                write(line, card);
            }
            out.writeBoolean(outcome.erroneous());
            out.writeUTF(outcome.trouble());
            out.flush();
        } catch (IOException _) {
            // It has died since it joined, which the first operation that needs it finds.
        }
    }

    private static void write(Line line, ByteBuffer card) throws IOException {
        byte[] bytes = new byte[card.capacity()];
        card.get(0, bytes);
        line.writePart(bytes);
    }

    private static ByteBuffer read(Line line) throws IOException {
        return ByteBuffer.wrap(line.readPart());
    }
}
