package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Debuggers, sanitizers, plug-ins, NICs and launchers. */
@Timeout(300)
class ToolsTest {
    private static final String ONE_RANK = "fabric/cq/empty:endpoint=rdm";
    private static final String LARGE_MESSAGE =
            "fabric/msg/data:endpoint=rdm,form=plain,size=large,arrival=expected,ranks=processes";
    private static final String RXM = "libfabric:tcp;ofi_rxm";

    @TempDir
    Path folder;

    @Test
    void providersListsEachWithItsClaims() throws IOException {
        Map<String, JsonNode> listed = new HashMap<>();
        Invocation.accord("providers", "--format", "json")
                .json()
                .path("providers")
                .forEach(it -> listed.put(it.path("name").asText(), it));
        assertThat(listed).containsKeys("reference", "libfabric:shm", "libfabric:udp", RXM);
        assertThat(listed.get("libfabric:udp").at("/endpoints/0/type").asText()).isEqualTo("DGRAM");
        assertThat(listed.get("libfabric:udp").at("/endpoints/0/capabilities").toString())
                .contains("\"MSG\"")
                .doesNotContain("\"RMA\"");
        assertThat(listed.get(RXM).at("/endpoints/0/capabilities").toString()).contains("\"TAGGED\"");
        assertThat(Invocation.accord("providers", "--prefix", folder).status()).isEqualTo(3);
    }

    @Test
    void aPlugInIsListedAndJudgedAndItsLogIsKept() throws IOException {
        Path plugIn = folder.toRealPath().resolve("libtiny-fi.so");
        assertThat(Invocation.of(
                        List.of("cc", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-o", plugIn),
                        List.of("src/test/resources/tiny.c", "-lfabric")))
                .isEqualTo(new Invocation(0, "", ""));
        List<String> environment = List.of("env", "FI_PROVIDER_PATH=" + folder);

        assertThat(Invocation.of(environment, Invocation.command("providers")).out())
                .contains("libfabric:tiny", plugIn.toString(), "messages to 4242 bytes");

        Invocation run = Invocation.of(
                environment,
                Invocation.command("conform", "--provider", "libfabric:tiny", "--select", ONE_RANK, "--out", folder));
        assertThat(run.out()).contains("BLOCKED", "fi_fabric", "EIO");
        Results results = ResultsFile.read(folder);
        assertThat(results.provider().plugIn()).isEqualTo(plugIn.toString());
        assertThat(results.cases().getFirst().output()).contains("the firmware is asleep");
    }

    @Test
    void aWorkerRunsUnderGdb() throws IOException {
        Invocation run = new CounterLibrary(folder)
                .build("ABORT")
                .conform(
                        "--select",
                        CounterLibrary.NEGATIVE,
                        "--wrap",
                        "gdb -q -nx -batch -iex 'set debuginfod enabled off' -ex 'handle SIGSEGV nostop noprint pass' -ex run -ex bt --args");
        assertThat(run.out()).as(run.err()).contains("CRASH " + CounterLibrary.NEGATIVE);
        assertThat(run.err()).containsPattern("in ctr_add \\(counter=7, amount=-1.*counter.c:");
    }

    @Test
    void aSanitizersReportIsTheVerdict() throws IOException {
        CounterLibrary library = new CounterLibrary(folder).build("OVERFLOW", "-fsanitize=address");
        assertThat(library.conform().out())
                .containsPattern("AddressSanitizer's heap-buffer-overflow at .*counter.c:\\d+ in ctr_add")
                .contains("1 crash", "2 pass");
        assertThat(library.results().cases())
                .anySatisfy(it -> assertThat(it.output()).contains("allocated by thread"));
    }

    @Test
    void aDomainAndASourceAreAskedFor() throws IOException {
        Invocation run = Invocation.accord(
                "conform",
                "--provider",
                RXM,
                "--domain",
                "lo",
                "--source",
                "127.0.0.1",
                "--select",
                ONE_RANK,
                "--keep-traces",
                "--out",
                folder);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(folder.resolve("results.json")).content().contains("\"lo\"").doesNotContain("FI_TCP_IFACE");

        Invocation none = Invocation.accord(
                "conform", "--provider", RXM, "--domain", "nic9", "--select", ONE_RANK, "--out", folder);
        assertThat(none.status()).isEqualTo(3);
        assertThat(none.err()).contains("with the domain nic9; its domains are").contains("lo");
    }

    @Test
    void aLauncherPutsThePeerOnAnotherNetwork() throws IOException {
        Invocation run = acrossNetworks("--source", "10.77.0.1", "--source", "10.77.0.2");
        assertThat(run.status()).as(run.out()).isZero();
        assertThat(Long.parseLong(
                        run.out().replaceFirst("(?s).*sent to the peer: ", "").strip()))
                .isGreaterThan(1 << 20);
    }

    @Test
    void aPeerThatCannotSeeTheRunsFolderMakesOneAndRemovesIt() throws IOException {
        assumeNamespaces("-rm");
        Path here = Files.createDirectory(folder.resolve("here"));
        Path there = Files.setLastModifiedTime(Files.createDirectory(folder.resolve("there")), FileTime.fromMillis(0));
        Invocation run = Invocation.of(
                List.of("env", "JDK_JAVA_OPTIONS=-Djava.io.tmpdir=" + here, "HERE=" + here, "THERE=" + there),
                Invocation.command(
                        "conform",
                        "--provider",
                        RXM,
                        "--select",
                        LARGE_MESSAGE,
                        "--out",
                        folder.resolve("report"),
                        "--launcher",
                        "unshare -rm sh -c 'mount --bind \"$THERE\" \"$HERE\" && exec \"$@\"' sh"));
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        assertThat(Files.getLastModifiedTime(there).toMillis()).isPositive();
        assertThat(there).isEmptyDirectory();
    }

    @Test
    void loopbackIsRefusedWhereItCannotReach() throws IOException {
        Invocation run = acrossNetworks();
        assertThat(run.status()).as(run.out()).isEqualTo(2);
        assertThat(run.out()).contains("--domain or --source");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --launcher | mpiexec.mpich -n 2 | 2 | --launcher started several processes
            --launcher | no-such-launcher   | 3 | did not start under --launcher
            --wrap     | no-such-tool       | 3 | no-such-tool: not found
            --jobs     | 0                  | 2 | a number from 1 to
            --shard    | 0/2                | 2 | counted from 1
            --shard    | half               | 2 | takes I/N
            --domain   | lo                 | 2 | libfabric:NAME
            --baseline | pom.xml            | 2 | not JSON
            --waivers  | none.toml          | 2 | no such file
            """)
    void whatCannotWorkIsSaidAndIsNoVerdict(String option, String value, int status, String message) {
        Invocation run = Invocation.accord("conform", option, value, "--select", LARGE_MESSAGE, "--out", folder);
        assertThat(run.status()).as(run.err()).isEqualTo(status);
        assertThat(run.err()).contains(message).doesNotContain("\tat ");
        assertThat(folder.resolve("results.json")).doesNotExist();
    }

    private static void assumeNamespaces(String flags) throws IOException {
        Invocation probe = Invocation.of(List.of("unshare", flags), List.of("true"));
        assumeTrue(probe.status() == 0, () -> "this kernel makes no such namespace: " + probe.out());
    }

    private Invocation acrossNetworks(Object... options) throws IOException {
        assumeNamespaces("-rn");
        return Invocation.of(
                List.of("unshare", "-rn", "sh", "src/test/resources/two-networks.sh"),
                Invocation.command(Stream.concat(
                                Stream.of(
                                        "conform",
                                        "--provider",
                                        RXM,
                                        "--select",
                                        LARGE_MESSAGE,
                                        "--out",
                                        folder,
                                        "--launcher",
                                        "mpiexec.mpich -n 1 nsenter --target $PEER --net"),
                                Stream.of(options))
                        .toArray()));
    }
}
