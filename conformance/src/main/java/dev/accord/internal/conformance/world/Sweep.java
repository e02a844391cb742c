package dev.accord.internal.conformance.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a case of each value of a parameter: the numbers given for an {@code int}, or every constant of an enum. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Sweep {
    int[] value() default {};
}
