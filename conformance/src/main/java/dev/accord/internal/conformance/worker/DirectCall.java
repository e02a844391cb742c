package dev.accord.internal.conformance.worker;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.discovery.DiscoverySelectors;

/** Calls a case's method with the parameter resolvers that JUnit would use, in a small part of the engine's time. */
final class DirectCall {
    private record Position(Parameter getParameter, int getIndex, Optional<Object> getTarget)
            implements ParameterContext {}

    private static final ExtensionContext NO_CONTEXT = (ExtensionContext) Proxy.newProxyInstance(
            DirectCall.class.getClassLoader(), new Class<?>[] {ExtensionContext.class}, (_, method, _) -> {
                throw new UnsupportedOperationException(
                        "a case's resolver may not use ExtensionContext." + method.getName());
            });

    final Class<?> type;
    final Method method;
    private final List<Supplier<Object>> arguments = new ArrayList<>();

    DirectCall(String className, String methodName) {
        type = DiscoverySelectors.selectClass(className).getJavaClass();
        method = Stream.of(type.getDeclaredMethods())
                .filter(it -> it.getName().equals(methodName))
                .findFirst()
                .orElseThrow();
        for (Parameter parameter : method.getParameters()) {
            Position position = new Position(parameter, arguments.size(), Optional.empty());
            ParameterResolver resolver = Stream.of(type, method, parameter)
                    .flatMap(it -> AnnotationSupport.findRepeatableAnnotations(it, ExtendWith.class).stream())
                    .flatMap(it -> Stream.of(it.value()))
                    .map(it -> (ParameterResolver) ReflectionSupport.newInstance(it))
                    .filter(it -> it.supportsParameter(position, NO_CONTEXT))
                    .findFirst()
                    .orElseThrow(
                            () -> new IllegalStateException("nothing resolves " + parameter + " of " + methodName));
            arguments.add(() -> resolver.resolveParameter(position, NO_CONTEXT));
        }
    }

    /** Throws what the case throws. */
    void run() {
        ReflectionSupport.invokeMethod(
                method,
                ReflectionSupport.newInstance(type),
                arguments.stream().map(Supplier::get).toArray());
    }
}
