package dev.accord.internal.conformance.fabric;

import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.conformance.world.WorldResolver;
import java.util.List;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Sets up what a parameter with {@link Needs} asks for. A failure here blocks the case, and breaks none of its rules. */
final class Fixtures implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.isAnnotated(Needs.class);
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        World world = WorldResolver.world();
        Setup setup =
                Setup.of(parameter.findAnnotation(Needs.class).orElseThrow().value());
        for (java.lang.reflect.Parameter other :
                parameter.getDeclaringExecutable().getParameters()) {
            if (other.isAnnotationPresent(Sweep.class)) {
                setup = setup.with(WorldResolver.valueOf(other));
            }
        }
        return fixture(world, setup, parameter.getParameter().getType());
    }

    private static Object fixture(World world, Setup setup, Class<?> type) {
        if (type == Setup.class) {
            return setup;
        }
        if (type == Network.class) {
            return Network.of(world, setup);
        }
        return world.setUp(() -> type == Node.class
                ? new Node(world, setup)
                : world.pooled(List.of(type, setup), () -> new Peer(new Node(world, setup)), Peer::reset));
    }
}
