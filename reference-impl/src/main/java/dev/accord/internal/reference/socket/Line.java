package dev.accord.internal.reference.socket;

import dev.accord.internal.files.PrivateFiles;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/** One end of a connection through a {@link Door}. One thread may read while another writes. */
public final class Line implements AutoCloseable {
    private final SocketChannel channel;
    private final DataInputStream in;
    private final DataOutputStream out;

    Line(SocketChannel channel) {
        this.channel = channel;
        this.in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
        this.out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
    }

    /** Connects to the door in a folder. */
    public static Line to(Path folder) throws IOException {
        // Its name is no secret, so another user may have made it first, or since its door was closed.
        PrivateFiles.check(folder);
        return new Line(SocketChannel.open(Door.address(folder)));
    }

    public DataInputStream in() {
        return in;
    }

    /** Nothing need go until it is flushed. */
    public DataOutputStream out() {
        return out;
    }

    /** Writes some bytes with their count, for {@link #readPart}. */
    public void writePart(byte[] part) throws IOException {
        out.writeInt(part.length);
        out.write(part);
    }

    public byte[] readPart() throws IOException {
        byte[] part = new byte[in.readInt()];
        in.readFully(part);
        return part;
    }

    /** Any thread may call it, which ends a read that is waiting. It does not flush. */
    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException _) {
            // The other end hears of it all the same, when this process ends.
        }
    }
}
