package dev.accord.internal.conformance.mutant.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.FabricDevice;
import dev.accord.kernel.Pointer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.stream.Stream;

/** A call of a device function, whose arguments can be changed by name. */
final class DeviceCall {
    private final FabricDevice sound;
    private final Method method;
    private final Object[] arguments;

    DeviceCall(FabricDevice sound, Method method, Object[] arguments) {
        this.sound = sound;
        this.method = method;
        this.arguments = arguments;
    }

    boolean is(String pattern) {
        return method.getName().matches("xpu(" + pattern + ")");
    }

    Object get(String name) {
        return arguments[index(name)];
    }

    long number(String name) {
        return (Long) get(name);
    }

    Pointer pointer(String name) {
        return (Pointer) get(name);
    }

    DeviceCall with(String name, Object value) {
        Object[] changed = arguments.clone();
        changed[index(name)] = value;
        return new DeviceCall(sound, method, changed);
    }

    DeviceCall plus(String name, long amount) {
        return with(name, number(name) + amount);
    }

    DeviceCall as(String other) {
        return new DeviceCall(
                sound,
                Stream.of(FabricDevice.class.getMethods())
                        .filter(it -> it.getName().equals("xpu" + other))
                        .findFirst()
                        .orElseThrow(),
                arguments);
    }

    long make() {
        try {
            return method.invoke(sound, arguments) instanceof Number result ? result.longValue() : 0;
        } catch (InvocationTargetException e) {
            throw (RuntimeException) requireNonNull(e.getCause());
        } catch (IllegalAccessException e) {
            throw new LinkageError(method.getName(), e);
        }
    }

    private int index(String name) {
        return Stream.of(method.getParameters())
                .map(it -> it.getName())
                .toList()
                .indexOf(name);
    }
}
