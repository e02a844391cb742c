package dev.accord.internal.reference.transport;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.fabric.Errno;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/** One end of a connection between two processes, and the format of what crosses it. */
final class Wire implements AutoCloseable {
    private static final int MESSAGE = 0;
    private static final int WRITE = 1;
    private static final int READ = 2;

    /** A request and the port that it is for. */
    record Addressed(long port, Request request) {}

    private final SocketChannel channel;
    private final DataInputStream in;
    private final DataOutputStream out;

    Wire(SocketChannel channel) {
        this.channel = channel;
        this.in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
        this.out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
    }

    /** Where a process listens. Processes find each other only if they have one temporary folder. */
    static Path socket(long node) {
        return Path.of(System.getProperty("java.io.tmpdir"), "accord-" + Long.toHexString(node), "s");
    }

    void write(long port, Request request) throws IOException {
        out.writeLong(port);
        switch (request) {
            case Request.Message message -> {
                out.writeByte(MESSAGE);
                write(message.data());
            }
            case Request.Write write -> {
                header(WRITE, write.key(), write.offset());
                write(write.data());
            }
            case Request.Read read -> {
                header(READ, read.key(), read.offset());
                out.writeLong(read.length());
            }
        }
        out.flush();
    }

    Addressed readRequest() throws IOException {
        long port = in.readLong();
        return new Addressed(
                port,
                switch (in.readByte()) {
                    case MESSAGE -> new Request.Message(readData());
                    case WRITE -> new Request.Write(in.readLong(), in.readLong(), readData());
                    case READ -> new Request.Read(in.readLong(), in.readLong(), in.readLong());
                    default -> throw new IOException("not a request");
                });
    }

    void write(Response response) throws IOException {
        out.writeLong(response.code().value());
        write(response.data());
        out.flush();
    }

    Response readResponse() throws IOException {
        return new Response(new Errno(in.readLong()), readData());
    }

    boolean isOpen() {
        return channel.isOpen();
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException _) {
            // The connection is gone either way.
        }
    }

    private void header(int kind, long key, long offset) throws IOException {
        out.writeByte(kind);
        out.writeLong(key);
        out.writeLong(offset);
    }

    private void write(MemorySegment data) throws IOException {
        byte[] bytes = data.toArray(JAVA_BYTE);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private MemorySegment readData() throws IOException {
        int length = in.readInt();
        if (length < 0 || length > Transport.MAX_SIZE) {
            throw new IOException("not a length: " + length);
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return MemorySegment.ofArray(bytes);
    }
}
