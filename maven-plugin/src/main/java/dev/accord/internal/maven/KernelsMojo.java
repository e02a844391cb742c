package dev.accord.internal.maven;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.generator.kernel.KernelTarget;
import dev.accord.internal.model.Api;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Resource;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Translates kernels to OpenCL C and CUDA. Adds those to the project's resources, and their binders to its sources. */
@Mojo(name = "kernels", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class KernelsMojo extends GeneratorMojo {
    /** The source root that holds the kernels. */
    @Parameter(defaultValue = "${project.build.sourceDirectory}", required = true)
    File sourceDirectory;

    /** Where the translations and the binders go. */
    @Parameter(defaultValue = "${project.build.directory}/generated-sources/accord-kernels", required = true)
    File outputDirectory;

    @Override
    void run() {
        // A kernel that calls no device function needs no spec.
        List<Api> apis = specs.isEmpty() && !Files.exists(defaultSpecs())
                ? List.of()
                : readSpecs().checked();
        Path sources = sourceDirectory.toPath();
        Path folder = outputDirectory.toPath();
        Fingerprint inputs = new Fingerprint();
        inputs.addSpecs(apis);
        inputs.addFolder(sources);
        List<Path> earlier = Fingerprint.filesUnder(folder);
        generate(folder, inputs, () -> KernelTarget.files(apis, sources));
        earlier.stream().filter(Files::notExists).map(folder::relativize).forEach(this::removeCopy);

        Resource translations = new Resource();
        translations.setDirectory(folder.toString());
        translations.setIncludes(List.of("**/*.cl", "**/*.cu"));
        project.addResource(translations);
    }

    /** Maven copies resources and never removes one, so a deleted kernel would otherwise stay in the jar. */
    private void removeCopy(Path resource) {
        Path copy = Path.of(project.getBuild().getOutputDirectory()).resolve(resource);
        try {
            Files.deleteIfExists(copy);
        } catch (IOException e) {
            throw BadInputException.unwritable(copy, e);
        }
    }
}
