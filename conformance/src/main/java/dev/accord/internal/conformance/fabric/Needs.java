package dev.accord.internal.conformance.fabric;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Asks for a {@link Setup}, a {@link Node}, a {@link Peer} or a {@link Network} that has these things. It also has the
 * values of the case's swept parameters that {@link Setup#with(Object)} knows.
 */
@ExtendWith(Fixtures.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Needs {
    Need[] value() default {};
}
