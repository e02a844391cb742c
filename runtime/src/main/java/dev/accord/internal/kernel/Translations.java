package dev.accord.internal.kernel;

import dev.accord.internal.runtime.Resources;
import dev.accord.kernel.Dialect;

/** Finds the sources that are kept beside a class in each dialect. */
public final class Translations {
    private Translations() {}

    public static String read(Dialect dialect, Class<?> neighbour, String name) {
        String extension = switch (dialect) {
            case OPENCL -> ".cl";
            case CUDA -> ".cu";
        };
        return Resources.text(neighbour, name + extension);
    }
}
