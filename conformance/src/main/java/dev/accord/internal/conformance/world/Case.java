package dev.accord.internal.conformance.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Marks a conformance case. Every rank runs the method. */
@Test
@ExtendWith(WorldResolver.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Case {
    /** The last part of its id. */
    String name();

    int ranks() default 1;

    /** What its ranks are, if it has several. */
    Placement as() default Placement.BOTH;

    /** Whether it needs fixtures that no earlier case has used. */
    boolean fresh() default false;

    /**
     * The name of a static method of the class that says which combinations of swept values make a case. Its
     * parameters have the names of some of the swept ones.
     */
    String where() default "";

    /**
     * Values that tell a mutant apart only together, such as {@code "op=prod,type=float"}. The first case of the
     * pairwise sweep that has them all is in the smallest run too.
     */
    String always() default "";
}
