package dev.accord.internal.reference.fabric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.reference.transport.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PeerTableTest {
    @Test
    void aNamedVectorIsNotReadFromAFileThatAnotherUserCouldHaveWritten() throws IOException {
        String name = UUID.randomUUID().toString();
        PeerTable owner = new PeerTable(name, false);
        try {
            owner.add(new Address(1, 2));
            PeerTable reader = new PeerTable(name, true);
            assertThat(reader.get(0)).isEqualTo(new Address(1, 2));
            Files.setPosixFilePermissions(PeerTable.file(name), PosixFilePermissions.fromString("rw-rw-rw-"));
            assertThatThrownBy(() -> reader.get(0)).hasMessageContaining("not private");
        } finally {
            owner.close();
        }
    }
}
