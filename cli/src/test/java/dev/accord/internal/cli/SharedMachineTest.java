package dev.accord.internal.cli;

import static dev.accord.internal.cli.CounterLibrary.NEGATIVE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.accord.internal.conformance.natives.Installation;
import dev.accord.internal.conformance.natives.ShimBuilder;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A login node: other users, other runs, and homes and locales of every kind. */
@Timeout(300)
class SharedMachineTest {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static final List<String> NOBODY = List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups");

    @TempDir
    Path folder;

    /** The runs have a umask that hides nothing, and start with an empty cache. One of them stays in a call. */
    @Test
    void twoRunsShareACacheThatNoOtherUserCanSee() throws Exception {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path cache = folder.resolve("my cache");
        Path temporary = Files.createDirectory(folder.resolve("t"));
        Path called = folder.resolve("called");
        CounterLibrary library = new CounterLibrary(folder)
                .build(
                        "if (!getenv(\"STUCK\")) abort(); mkdir(\"" + called + "\", 0700); HANG",
                        "-include",
                        "sys/stat.h");
        List<String> careless = List.of("sh", "-c", "umask 0 && exec env \"$@\"", "sh", "ACCORD_CACHE=" + cache);
        List<String> stuck = new ArrayList<>(Invocation.command(
                "conform",
                CounterLibrary.SPEC,
                "--provider",
                "c:" + folder.resolve("libcounter.so"),
                "--select",
                NEGATIVE,
                "--timeout-scale",
                100,
                "--out",
                folder.resolve("stuck")));
        stuck.add(1, "-Djava.io.tmpdir=" + temporary);
        stuck.addFirst("STUCK=1");
        stuck.addAll(0, careless);
        Process first = new ProcessBuilder(stuck).start();
        try {
            Invocation second = Invocation.of(careless, Invocation.command(library.arguments("--select", NEGATIVE)));
            // It has a frame only if a library was preloaded from the cache, and LD_PRELOAD is split at spaces.
            assertThat(second.out()).contains("SIGABRT at libcounter.so(ctr_add");
            while (!Files.exists(called)) {
                assertThat(first.isAlive()).isTrue();
                Thread.sleep(20);
            }
            assertThat(temporary.toFile().listFiles()).singleElement().satisfies(it -> assertPrivate(it.toPath()));
            assertPrivate(cache);
            assertThat(cache.resolve("shims").toFile().list())
                    .filteredOn(it -> it.matches("\\p{XDigit}+\\.so"))
                    .hasSize(1);
        } finally {
            first.destroy();
            first.waitFor();
        }
    }

    /** It is rebuilt with a function more, behind a linker script that stays as it is, as a wrapper of MPI's would. */
    @Test
    void aShimIsBuiltAgainWhenItIsDamagedOrItsLibraryHasChanged() throws IOException {
        Path real = Files.createDirectory(folder.resolve("real"));
        new CounterLibrary(real).build("OBEY", "-Dctr_destroy=ctr_destroz");
        Path library = real.resolve("libcounter.so");
        FileTime time = Files.getLastModifiedTime(library);
        Path script = Files.writeString(real.resolve("libfront.so"), "INPUT(\"" + library + "\")");
        Api api = Specs.load(List.of(CounterLibrary.SPEC)).getFirst();
        ShimBuilder builder = new ShimBuilder(api, Installation.ofLibrary(api, script, null), folder);
        assertThat(builder.build()).content(ISO_8859_1).doesNotContain("accord_call_destroy");

        new CounterLibrary(real).build("OBEY");
        Files.setLastModifiedTime(library, time);
        Path shim = builder.build();
        assertThat(shim).content(ISO_8859_1).contains("accord_call_destroy");

        Files.delete(folder.resolve("shim.so"));
        assertThat(builder.build()).isEqualTo(shim);
        assertThat(folder.resolve("shim.so")).doesNotExist();
        Files.write(shim, Arrays.copyOf(Files.readAllBytes(shim), 1000));
        assertThat(builder.build()).content(ISO_8859_1).contains("accord_call_destroy");
    }

    /**
     * The user is not root, and has a home that cannot be written. Every path has a space, and the temporary folder's is too
     * long for a socket. The locale has a dotless i and a decimal comma, and in Java it has Arabic digits too.
     */
    @Test
    void anUnusualUserGetsTheUsualResults() throws IOException {
        List<String> user =
                new ArrayList<>(ROOT ? List.of("unshare", "--map-user=1000", "--map-group=1000") : List.of());
        assumeTrue(Invocation.of(user, List.of("true")).status() == 0, "this kernel makes no user namespace");
        assertThat(Invocation.of(
                        List.of("localedef", "-i", "tr_TR", "-f", "ISO-8859-9"), List.of(folder.resolve("tr_TR"))))
                .isEqualTo(new Invocation(0, "", ""));
        Path home = Files.createDirectory(
                folder.resolve("my home"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("r-x------")));
        Path temporary = Files.createDirectory(folder.resolve("a long name ".repeat(10) + "indeed"));
        user.addAll(
                List.of("env", "-u", "ACCORD_CACHE", "-u", "XDG_CACHE_HOME", "-u", "POCL_CACHE_DIR", "HOME=" + home));
        user.addAll(List.of("LOCPATH=" + folder, "LC_ALL=tr_TR"));
        user.add("JAVA_TOOL_OPTIONS=-Duser.extensions=u-nu-arab '-Djava.io.tmpdir=" + temporary + "'");
        CounterLibrary library = new CounterLibrary(Files.createDirectory(folder.resolve("my library")))
                .build("if (atof(\"0.5\") == 0) abort(); ACCEPT");

        Invocation run = Invocation.of(user, Invocation.command(library.arguments("--reproduce", "--device=opencl")));
        assertThat(run.out()).contains("FAIL " + NEGATIVE, "expected ERANGE, was OK", "1 fail", "2 pass");
        assertThat(library.report().resolve("junit.xml")).content().containsPattern("time=\"\\d+\\.\\d{3}\"");
        assertThat(library.report().resolve("index.html")).content().doesNotContainPattern("\\p{InArabic}");
        assertThat(library.results().cases()).anyMatch(it -> it.reproducer() != null);
        Invocation reading = Invocation.of(
                user, Invocation.command("import", CounterLibrary.SPEC, "--out", folder.resolve("a.accord")));
        assertThat(reading.status()).as(reading.out()).isZero();
        Invocation.of(user, Invocation.command("generate", CounterLibrary.SPEC, "--target=json", "--out", folder));
        assertThat(folder.resolve("counter.json")).content().contains("\"party\": \"provider\"");
        assertThat(home).isEmptyDirectory();
        assertThat(temporary).isEmptyDirectory();
    }

    private static void assertPrivate(Path closed) throws IOException {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(closed)))
                .isEqualTo("rwx------");
        if (ROOT && Invocation.of(NOBODY, List.of("ls", closed.getParent())).status() == 0) {
            for (String attempt : List.of("ls \"$0\"", "cd \"$0\"", "touch \"$0/planted\"")) {
                assertThat(Invocation.of(NOBODY, List.of("sh", "-c", attempt, closed))
                                .status())
                        .as(attempt)
                        .isNotZero();
            }
        }
    }
}
