package dev.accord.internal.cli;

import static dev.accord.internal.cli.Invocation.accord;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.accord.internal.files.UserCache;
import dev.accord.internal.generator.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** On a full disk each command says so, and leaves every file as it was. The disk is a small tmpfs, which only a second JVM sees. */
@Timeout(300)
class FullDiskTest {
    private static final Path SPEC = CounterLibrary.SPEC;

    /** What a small file takes, and then there is room for the start of a command's output but not for all. */
    private static final int PAGE = 4096;

    private static final String MOUNT = "mount -t tmpfs -o size=1m,huge=never,mode=700 full \"$0\" && exec \"$@\"";

    @Test
    void nothingIsLost(@TempDir Path folder) throws IOException {
        Path disk = Files.createDirectory(folder.resolve("disk"));
        List<Object> mounting = List.of("unshare", "-rm", "sh", "-c", MOUNT, disk);
        Invocation probe = Invocation.of(mounting, List.of("true"));
        assumeTrue(probe.status() == 0, () -> "this kernel makes no mount namespace: " + probe.out());
        List<String> command = new ArrayList<>(Invocation.command(folder));
        command.set(command.indexOf(Accord.class.getName()), FullDiskTest.class.getName());
        command.addAll(0, List.of("env", "ACCORD_CACHE=" + disk.resolve("cache")));
        Invocation run = Invocation.of(mounting, command);
        assertThat(run.status()).as(run.out()).isZero();
    }

    @Test
    void outputThatIsLostIsNoSuccess() throws IOException {
        Invocation run = Invocation.of(
                List.of("sh", "-c", "exec \"$@\" >/dev/full", "sh"),
                Invocation.command("check", SPEC, "--format=json"));
        assertThat(run.status()).isEqualTo(Exit.BAD_INPUT);
        assertThat(run.out()).startsWith("error[unwritable]: cannot write to standard output");
    }

    /** The one argument is the folder in which the disk is mounted. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Path disk = folder.resolve("disk");
        CounterLibrary library = new CounterLibrary(folder).build("ACCEPT");
        String provider = "c:" + folder.resolve("libcounter.so");
        Path untidy = Files.writeString(disk.resolve("untidy.accord"), "api   a {}\n" + "// a remark\n".repeat(PAGE));
        Path imported = Files.writeString(disk.resolve("imported.accord"), "earlier");
        Path out = disk.resolve("out");
        new OutputFolder(out, "report").write(Map.of("results.json", "earlier", "index.html", "earlier"));
        assertThat(accord("backend", "set", "opencl", "--project", disk).status())
                .isZero();
        Path filler = disk.resolve("filler");
        Path spare = Files.write(disk.resolve("spare"), new byte[PAGE]);
        assertThatIOException().isThrownBy(() -> Files.write(filler, new byte[2 << 20]));

        refuses(disk, "backend", "set", "cuda", "--project", disk);
        refuses(disk, "import", SPEC, "--out", imported);
        refuses(disk, "init", disk.resolve("new"));
        refuses(disk, "conform", SPEC, "--out", out);
        // The cache is on that disk too, which costs only time.
        assertThat(library.conform().out()).contains("1 fail", "2 pass");
        System.setProperty("java.io.tmpdir", disk.toString());
        Invocation noRoom = library.conform();
        assertThat(noRoom.status()).as(noRoom.err()).isEqualTo(Exit.MISSING);
        assertThat(noRoom.err()).containsIgnoringCase("no space left").contains("set TMPDIR");
        assertThat(library.results().cases()).isNotEmpty();
        System.setProperty("java.io.tmpdir", folder.toString());

        Files.delete(spare);
        refuses(disk, "fmt", untidy);
        refuses(disk, "generate", SPEC, "--target", "java", "--out", out);
        refuses(disk, "site", SPEC, "--out", disk.resolve("site"));
        // The findings are on the terminal all the same.
        assertThat(refuses(disk, "conform", SPEC, "--provider", provider, "--out", out))
                .contains("FAIL " + CounterLibrary.NEGATIVE);
        System.exit(0);
    }

    private static String refuses(Path disk, Object... arguments) throws IOException {
        Map<Path, String> before = files(disk);
        Invocation run = accord(arguments);
        assertThat(run.err())
                .as("%s", arguments[0])
                .matches("(?i)error\\[unwritable]: cannot write to .*: no space left on device\n");
        assertThat(run.status()).isEqualTo(Exit.BAD_INPUT);
        assertThat(files(disk)).as("%s", arguments[0]).isEqualTo(before);
        return run.out();
    }

    private static Map<Path, String> files(Path disk) throws IOException {
        Map<Path, String> files = new HashMap<>();
        try (Stream<Path> all = Files.walk(disk)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(disk.relativize(file), UserCache.key(Files.readString(file)));
            }
        }
        return files;
    }
}
