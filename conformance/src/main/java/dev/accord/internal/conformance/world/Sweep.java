package dev.accord.internal.conformance.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes cases of the values of a parameter. A default run has each pair of values of two parameters in some case, and
 * an exhaustive run has every combination. A {@code boolean} takes both values.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Sweep {
    /** The values of an {@code int} or a {@code long}. */
    long[] value() default {};

    /** The values of a {@code String}, or some of a type's constants in lower case. With none, all its constants. */
    String[] names() default {};

    /** Whether a default run repeats the pairs of the other parameters for each value, as for one that few providers have all of. */
    boolean crossed() default false;
}
