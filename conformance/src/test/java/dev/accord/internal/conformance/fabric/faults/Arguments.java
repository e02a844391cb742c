package dev.accord.internal.conformance.fabric.faults;

import dev.accord.fabric.OpFlags;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;

/** The arguments of a call. A name is that of a parameter, or else of a field of the struct {@code msg}. */
record Arguments(Map<String, Value> values) {
    Value get(String name) {
        return values.containsKey(name) || !values.containsKey("msg")
                ? values.getOrDefault(name, Value.NULL)
                : get("msg").asStruct().field(name);
    }

    long number(String name) {
        return get(name).asLong();
    }

    boolean has(OpFlags flags) {
        return new OpFlags(number("flags")).has(flags);
    }

    Arguments only(String name) {
        return new Arguments(Map.of(name, get(name)));
    }

    Arguments with(String name, Value value) {
        Map<String, Value> changed = new HashMap<>(values);
        if (values.containsKey(name) || !values.containsKey("msg")) {
            changed.put(name, value);
        } else {
            changed.put("msg", get("msg").asStruct().with(name, value));
        }
        return new Arguments(changed);
    }

    Arguments with(String name, long value) {
        return with(name, new Value.Int(value));
    }

    /** With more of the caller's memory than the caller gave. */
    Arguments beyond(String name, long bytes) {
        MemorySegment memory = get(name).asMemory();
        return with(name, new Value.Memory(memory.reinterpret(memory.byteSize() + bytes)));
    }
}
