package dev.accord.internal.conformance.fabric;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/** Asks for a {@link Node}, a {@link Peer} or a {@link Network} that has these things. */
@ExtendWith(Fixtures.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
@interface Needs {
    Need[] value();
}
