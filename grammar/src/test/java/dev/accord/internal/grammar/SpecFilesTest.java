package dev.accord.internal.grammar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.model.Element;
import dev.accord.internal.model.Function;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SpecFilesTest {
    private static final String SPEC = "api demo {}\n/// Größe, 大小.\n/// Second line.\nhost fn ping(count: size)\n";

    @TempDir
    Path folder;

    static Stream<ByteBuffer> savedByEditors() {
        return Stream.of(
                UTF_8.encode(SPEC),
                UTF_8.encode("\uFEFF" + SPEC),
                UTF_8.encode(SPEC.replace("\n", "\r\n")),
                UTF_8.encode(SPEC.replace('\n', '\r')),
                UTF_8.encode(SPEC.strip().replace("fn ", "fn\t")),
                StandardCharsets.UTF_16.encode(SPEC),
                StandardCharsets.UTF_16LE.encode("\uFEFF" + SPEC));
    }

    @ParameterizedTest
    @MethodSource("savedByEditors")
    void readsTheSameSpecHoweverItWasSaved(ByteBuffer bytes) throws IOException {
        Function ping = read(bytes).checked().getFirst().function("ping");
        assertThat(ping.doc()).isEqualTo("Größe, 大小.\nSecond line.");
        assertThat(ping.span().line()).isEqualTo(4);
    }

    @Test
    void namesThePlaceOfABadByte() {
        assertThatThrownBy(() -> read(StandardCharsets.ISO_8859_1.encode(SPEC)).checked())
                .hasMessageContaining("error[encoding]", "Windows-1252", "my spec.accord:2:7");
    }

    @Test
    void recognizesUtf16WithNoMark() {
        assertThatThrownBy(() -> read(StandardCharsets.UTF_16LE.encode(SPEC)).checked())
                .hasMessageContaining("UTF-16 with no byte order mark");
    }

    @Test
    void joinsTheFilesOfAFolderAndReadsEachOnce() throws IOException {
        Files.writeString(folder.resolve("a.accord"), "api demo\nhost fn pong(queue: Queue)");
        Files.writeString(folder.resolve("b.accord"), "api demo {}\nhandle Queue");
        Files.writeString(folder.resolve("._b.accord"), "not a spec");
        assertThat(Specs.read(List.of(folder, folder.resolve("a.accord")))
                        .checked()
                        .getFirst()
                        .declarations())
                .extracting(Element::name)
                .containsExactly("Queue", "pong");
    }

    @Test
    void mavensCopiesAreLeftOutUnlessTheirFolderIsGiven() throws IOException {
        Path target = Files.createDirectory(folder.resolve("target"));
        Path copy = Files.createFile(target.resolve("a.accord"));
        assertThat(SpecFiles.under(folder)).containsExactly(copy);
        Files.createFile(folder.resolve("pom.xml"));
        assertThat(SpecFiles.under(folder)).isEmpty();
        assertThat(SpecFiles.under(target)).containsExactly(copy);
    }

    @Test
    void anEmptyFolderIsNotAnEmptySpec() {
        assertThatThrownBy(() -> Specs.read(List.of(folder))).hasMessageContaining("there is no .accord file");
    }

    private Specs read(ByteBuffer bytes) throws IOException {
        byte[] content = new byte[bytes.remaining()];
        bytes.get(content);
        return Specs.read(List.of(Files.write(folder.resolve("my spec.accord"), content)));
    }
}
