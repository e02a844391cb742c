package dev.accord.internal.reference.fabric;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.internal.files.PrivateFiles;
import dev.accord.internal.files.TempFolder;
import dev.accord.internal.files.WholeFile;
import dev.accord.internal.reference.transport.Address;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The addresses in an address vector, by index. One with a name is kept in a file, for other processes to read. */
final class PeerTable {
    private static final Address UNUSED = new Address(0, 0);

    private final List<Address> peers = new ArrayList<>();
    private final @Nullable Path file;
    private final boolean owner;

    PeerTable(@Nullable String name, boolean readOnly) {
        Resource.require(name != null || !readOnly, Errno.EINVAL, "only a named vector is opened for reading");
        this.file = name == null ? null : file(name);
        this.owner = file != null && !Files.exists(file, java.nio.file.LinkOption.NOFOLLOW_LINKS);
        Resource.require(!readOnly || !owner, Errno.ENOENT, "no vector has that name");
        if (owner) {
            save();
        }
    }

    static Path file(String name) {
        return TempFolder.base()
                .resolve("accord-av-"
                        + java.util.UUID.nameUUIDFromBytes(
                                (System.getProperty("user.name") + "/" + name).getBytes(UTF_8)));
    }

    /** Puts a peer at the lowest index that is free, and gives that. */
    long add(Address peer) {
        load();
        int index = peers.indexOf(UNUSED);
        if (index < 0) {
            index = peers.size();
            peers.add(peer);
        } else {
            peers.set(index, peer);
        }
        save();
        return index;
    }

    Address get(long index) {
        load();
        Resource.require(
                index >= 0 && index < peers.size() && !peers.get((int) index).equals(UNUSED),
                Errno.EINVAL,
                "the address vector has no such peer");
        return peers.get((int) index);
    }

    void remove(long index) {
        get(index);
        peers.set((int) index, UNUSED);
        save();
    }

    /** The first index of a peer that meets a condition, or a negative one. */
    long indexOf(Address peer, LongPredicate suits) {
        load();
        for (int index = 0; index < peers.size(); index++) {
            if (peers.get(index).equals(peer) && suits.test(index)) {
                return index;
            }
        }
        return -1;
    }

    List<Long> indices() {
        load();
        return LongStream.range(0, peers.size())
                .filter(i -> !peers.get((int) i).equals(UNUSED))
                .boxed()
                .toList();
    }

    /** A process that still has the vector open keeps the peers that it last saw. */
    void close() {
        if (owner && file != null) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw failure(e);
            }
        }
    }

    private void load() {
        if (file == null) {
            return;
        }
        try {
            // Any user can work out its name.
            PrivateFiles.check(file);
            MemorySegment bytes = MemorySegment.ofArray(Files.readAllBytes(file));
            peers.clear();
            LongStream.range(0, bytes.byteSize() / Address.SIZE)
                    .forEach(i -> peers.add(Address.read(bytes.asSlice(i * Address.SIZE))));
        } catch (java.nio.file.NoSuchFileException _) {
            // The owner has closed it.
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void save() {
        if (file == null) {
            return;
        }
        java.nio.ByteBuffer bytes = java.nio.ByteBuffer.allocate(peers.size() * Address.SIZE);
        peers.forEach(it -> bytes.put(it.bytes().toArray(JAVA_BYTE)));
        try {
            WholeFile.writePrivately(file, bytes.array());
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static FabricException failure(IOException cause) {
        return new FabricException(Errno.EIO, "cannot share the vector in the temporary folder: " + cause.getMessage());
    }
}
