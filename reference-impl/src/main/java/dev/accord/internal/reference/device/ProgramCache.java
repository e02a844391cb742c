package dev.accord.internal.reference.device;

import dev.accord.internal.files.UserCache;
import java.util.Optional;

/** Built programs. A key is all that one depends on: the device, the compiler, its options and the source. */
public record ProgramCache(UserCache cache) {
    public static ProgramCache ofUser() {
        return new ProgramCache(new UserCache("kernels"));
    }

    public Optional<byte[]> read(String key) {
        return cache.read(UserCache.key(key));
    }

    public void write(String key, byte[] program) {
        var _ = cache.store(UserCache.key(key), program);
    }
}
