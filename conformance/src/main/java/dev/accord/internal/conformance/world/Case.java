package dev.accord.internal.conformance.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Marks a conformance case. Every rank runs the method; with several ranks, once as threads and once as processes. */
@Test
@ExtendWith(WorldResolver.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Case {
    /** The last part of its id. */
    String name();

    int ranks() default 1;
}
