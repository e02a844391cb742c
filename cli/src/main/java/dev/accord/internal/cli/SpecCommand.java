package dev.accord.internal.cli;

import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** A command that works on the specs that it is given, or else on the shipped ones. */
abstract class SpecCommand extends Subcommand {
    @Parameters(paramLabel = "SPEC", description = "A spec file, or a folder of them. Default: the shipped specs.")
    private List<Path> given = new ArrayList<>();

    /** The launcher says where Accord is. */
    static List<Path> shipped() {
        return List.of(Path.of(System.getProperty("accord.home", "."), "spec"));
    }

    final SpecCommand on(List<Path> specs) {
        given = specs;
        return this;
    }

    final boolean usesShipped() {
        return given.isEmpty();
    }

    final List<Path> specs() {
        return usesShipped() ? shipped() : given;
    }

    final List<Api> apis() {
        return Specs.load(specs());
    }
}
