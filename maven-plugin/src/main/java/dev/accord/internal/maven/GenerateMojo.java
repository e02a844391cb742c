package dev.accord.internal.maven;

import dev.accord.internal.generator.java.JavaTarget;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.io.File;
import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Generates the Java API of specs, and adds it to the project's sources. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class GenerateMojo extends GeneratorMojo {
    /** Where the sources go. */
    @Parameter(defaultValue = "${project.build.directory}/generated-sources/accord", required = true)
    File outputDirectory;

    @Override
    void run() {
        Specs read = readSpecs();
        List<Api> apis = read.checked();
        read.diagnostics().forEach(warning -> getLog().warn(warning.render().stripTrailing()));
        Fingerprint inputs = new Fingerprint();
        inputs.addSpecs(apis);
        generate(outputDirectory.toPath(), inputs, () -> JavaTarget.files(apis));
    }
}
