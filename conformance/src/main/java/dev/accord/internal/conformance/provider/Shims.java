package dev.accord.internal.conformance.provider;

import dev.accord.internal.conformance.natives.Installation;
import dev.accord.internal.conformance.natives.ShimBuilder;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.files.TempFolder;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What a process needs to load a C provider with no supervisor's help. */
public final class Shims {
    private Shims() {}

    /**
     * Reads one API.
     *
     * @throws BadInputException if the folder does not have it
     */
    public static Api spec(Path folder, String name) {
        return Specs.load(List.of(folder)).stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow(() -> BadInputException.usage(folder + " has no api " + name, null));
    }

    /** Compiles its shim, unless that is in the cache. */
    public static Path build(Api api, Installation installation) {
        try {
            TempFolder scratch = new TempFolder("accord-shim");
            Path shim = new ShimBuilder(api, installation, scratch.path()).build();
            // Where the cache cannot be written the shim is in this folder, which then stays until the JVM ends.
            if (!shim.startsWith(scratch.path())) {
                scratch.close();
            }
            return shim;
        } catch (IOException e) {
            throw new UnavailableException("cannot build the shim in " + TempFolder.base() + " ("
                    + BadInputException.reason(e) + "); name another temporary folder");
        }
    }
}
