package dev.accord.internal.conformance.fabric;

import dev.accord.internal.conformance.world.World;
import dev.accord.internal.conformance.world.WorldResolver;
import java.util.Set;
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
        Set<Need> needs =
                Set.of(parameter.findAnnotation(Needs.class).orElseThrow().value());
        Class<?> type = parameter.getParameter().getType();
        return world.setUp(() -> {
            Node node = new Node(world, needs);
            if (type == Node.class) {
                return node;
            }
            Peer peer = new Peer(node, needs);
            return type == Peer.class ? peer : new Network(world, peer);
        });
    }
}
