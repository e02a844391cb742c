package dev.accord.internal.maven;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.gate.Gate;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.input.Operands;
import dev.accord.internal.gate.report.Forms;
import dev.accord.internal.gate.report.Judgement;
import dev.accord.internal.gate.report.Waiver;
import dev.accord.internal.generator.OutputFolder;
import dev.accord.runtime.UnavailableException;
import java.io.File;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Fails the build on a change that breaks an API, given as specs or as C headers. */
@Mojo(name = "diff", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class DiffMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project.basedir}", readonly = true, required = true)
    File basedir;

    /** The released API: a spec, a header, a folder of either, git:REV[:PATH] or SPEC@VERSION. */
    @Parameter(property = "accord.before", required = true)
    String before;

    /** The API as it is now, in the same forms. */
    @Parameter(property = "accord.after", defaultValue = "src/main/accord", required = true)
    String after;

    /** Folders in which to look for included files. */
    @Parameter
    List<File> includes = List.of();

    /** Macros to define, each NAME or NAME=VALUE. */
    @Parameter
    List<String> defines = List.of();

    /** Globs of headers to leave out. */
    @Parameter
    List<String> excludes = List.of();

    /** The changes that are approved, with reasons. */
    @Parameter(property = "accord.waivers")
    @Nullable
    File waivers;

    /** Where the changes go, as Markdown. */
    @Parameter(defaultValue = "${project.build.directory}/accord-diff.md", required = true)
    File report;

    @Override
    public void execute() throws MojoFailureException {
        Judgement judgement;
        try (Operands operands = new Operands(
                basedir.toPath(),
                List.of(),
                new Options(includes.stream().map(File::toPath).toList(), defines, excludes))) {
            List<Waiver> approved = waivers == null ? List.of() : Waiver.read(waivers.toPath());
            judgement = Judgement.of(Gate.diff(before, after, operands), approved);
            OutputFolder.writeFile(report.toPath(), Forms.markdown(judgement));
        } catch (BadInputException | UnavailableException e) {
            throw new MojoFailureException("\n" + e.getMessage(), e);
        }
        if (judgement.fails()) {
            throw new MojoFailureException("\n" + Forms.text(judgement));
        }
        Forms.text(judgement).lines().forEach(it -> getLog().info(it));
    }
}
