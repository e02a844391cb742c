package dev.accord.internal.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.shared.invoker.DefaultInvocationRequest;
import org.apache.maven.shared.invoker.DefaultInvoker;
import org.apache.maven.shared.invoker.InvocationRequest;
import org.apache.maven.shared.invoker.MavenInvocationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs Maven itself on the sample project, with the packaged plugin. */
class SampleBuildIT {
    private record Build(int status, String log) {}

    @Test
    void theSampleCompilesAndThenFailsOnABadKernelWithoutGeneratingItsApiAgain(@TempDir Path folder) throws Exception {
        Path home = folder.resolve("a project");
        Sample.copyTo(home);
        Build first = run(home, "compile");
        assertThat(first.status()).as(first.log()).isZero();
        Path classes = home.resolve("target/classes/org/example");
        assertThat(Stream.of("lamp/Color.class", "FillKernels.class", "Fill.cl", "Fill.cu")
                        .map(classes::resolve))
                .allSatisfy(file -> assertThat(file).isNotEmptyFile());
        assertThat(classes.resolve("FillKernels.java")).doesNotExist();

        Sample.edit(home.resolve(Sample.KERNEL), "static void", "void");
        Build second = run(home, "compile");
        assertThat(second.status()).isEqualTo(1);
        assertThat(second.log())
                .contains("Up to date", "error[kernel]: this method cannot be a kernel", "Fill.java:11:")
                .doesNotContain("at dev.accord");
    }

    @Test
    void theDiffGoalFailsOnABreakUntilItIsWaived(@TempDir Path home) throws Exception {
        Sample.copyTo(home);
        Files.writeString(home.resolve("old.h"), "extern int lamp_gone;\n");
        Files.writeString(home.resolve("new.h"), "extern long lamp_new;\n");
        Build first = run(home, "accord:diff", "-Daccord.before=old.h", "-Daccord.after=new.h");
        assertThat(first.status()).isEqualTo(1);
        assertThat(first.log())
                .contains("breaking[function-removed]: lamp_gone")
                .doesNotContain("at dev.accord");

        Files.writeString(home.resolve("w.toml"), "format = 1\n[[waiver]]\nsymbol = 'lamp_gone'\nreason = 'unused'\n");
        Build second =
                run(home, "accord:diff", "-Daccord.before=old.h", "-Daccord.after=new.h", "-Daccord.waivers=w.toml");
        assertThat(second.status()).as(second.log()).isZero();
        assertThat(home.resolve("target/accord-diff.md")).content().contains("### Approved", "Reason: unused");
    }

    @Test
    void theManualShowsTheSamplesConfiguration() throws IOException {
        String shown = Files.readString(Path.of("../docs/maven.md")).replaceAll("(?s).*```xml(.*?)```.*", "$1");
        assertThat(Path.of("src/test/sample/pom.xml")).content().containsIgnoringWhitespaces(shown);
    }

    private static Build run(Path home, String... arguments) throws MavenInvocationException {
        Properties properties = new Properties();
        properties.setProperty(
                "outer.repository",
                Path.of(System.getProperty("outer.repository")).toUri().toString());
        StringBuilder log = new StringBuilder();
        InvocationRequest request = new DefaultInvocationRequest()
                .setBaseDirectory(home.toFile())
                .setJavaHome(new File(System.getProperty("java.home")))
                .setLocalRepositoryDirectory(new File(System.getProperty("sample.repository")))
                .setMavenOpts("-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
                .setBatchMode(true)
                .setNoTransferProgress(true)
                .setProperties(properties)
                .addArgs(List.of(arguments))
                .setOutputHandler(line -> log.append(line + "\n"))
                .setErrorHandler(System.err::println);
        return new Build(new DefaultInvoker().execute(request).getExitCode(), log.toString());
    }
}
