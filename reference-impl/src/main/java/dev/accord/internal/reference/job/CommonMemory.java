package dev.accord.internal.reference.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.reference.transport.Transport;
import dev.accord.internal.runtime.Undo;
import dev.accord.kernel.Device;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Makes memory that every rank of a team can load from and store to. */
public final class CommonMemory {
    private static final long PROCESS = Transport.OF_THIS_PROCESS.node();
    private static final Path IN_MEMORY = Path.of("/dev/shm");
    private static final long PAGE = 4096;

    /** What ranks that are threads are handing to each other. */
    private static final Map<String, MemorySegment> HANDED = new ConcurrentHashMap<>();

    private CommonMemory() {}

    /**
     * It is collective, and the memory is zeroed.
     *
     * @throws IOException in every rank, if any cannot have the memory
     */
    public static MemorySegment allocate(Team team, Device device, long bytes) throws IOException {
        if (bytes > Long.MAX_VALUE / 2) {
            throw new IOException("no machine has " + bytes + " bytes");
        }
        boolean threads = team.allgather(PROCESS).stream().allMatch(it -> it[0] == PROCESS);
        long pages = Math.max(1, Math.ceilDiv(bytes, PAGE)) * PAGE;
        String name = "";
        String trouble = "";
        MemorySegment memory = MemorySegment.NULL;
        try (Undo undo = new Undo()) {
            try {
                name = team.rank() != 0 ? "" : threads ? hand(device, pages, undo) : create(pages, undo);
            } catch (IOException | OutOfMemoryError | UnavailableException e) {
                trouble = e.toString();
            }
            name = new String(team.allgather(name.getBytes(UTF_8)).getFirst(), UTF_8);
            try {
                if (!name.isEmpty()) {
                    memory = threads ? HANDED.getOrDefault(name, memory) : map(Path.of(name), pages, device);
                }
            } catch (IOException e) {
                trouble = e.toString();
            }
            for (byte[] told : team.allgather(trouble.getBytes(UTF_8))) {
                if (told.length > 0) {
                    throw new IOException(new String(told, UTF_8));
                }
            }
        }
        return memory.asSlice(0, bytes);
    }

    private static String hand(Device device, long bytes, Undo undo) {
        String name = UUID.randomUUID().toString();
        HANDED.put(name, device.allocateShared(bytes));
        undo.add(() -> HANDED.remove(name));
        return name;
    }

    private static String create(long bytes, Undo undo) throws IOException {
        Path file = Files.isWritable(IN_MEMORY)
                // By its id, whoever has killed this process finds the file.
                ? Files.createTempFile(
                        IN_MEMORY, "accord-" + ProcessHandle.current().pid() + "-", "")
                : Files.createTempFile("accord-", "");
        undo.add(() -> file.toFile().delete());
        // A store to a page that the file system has no room for would be a bus error.
        if (Files.getFileStore(file).getUsableSpace() < bytes) {
            throw new IOException(file.getParent() + " has no room for " + bytes + " bytes");
        }
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.write(ByteBuffer.allocate(1), bytes - 1);
        }
        return file.toString();
    }

    private static MemorySegment map(Path file, long bytes, Device device) throws IOException {
        MemorySegment pages;
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            pages = channel.map(FileChannel.MapMode.READ_WRITE, 0, bytes, Arena.ofAuto());
        }
        try {
            var _ = device.map(pages);
        } catch (UnavailableException _) {
            // The host can use the memory all the same, and such a device refuses it when a kernel is given it.
        }
        return pages;
    }
}
