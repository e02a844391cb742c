package dev.accord.internal.reference.xpu;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.runtime.Outgoing;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.HashMap;
import java.util.Map;

/** The provider under the layer, and the way to its objects' data paths. */
record Below(Invoker invoker, Carrier.Source carriers) {
    /** Makes a call that must succeed. */
    Reply call(String function, Map<String, Value> arguments) {
        Reply reply = invoker.invoke(function, arguments);
        if (reply.code() != 0) {
            throw new FabricException(new Errno(reply.code()), Outgoing.explain(function, reply));
        }
        return reply;
    }

    /** Opens a queue or a counter, whose attributes are all numbers. */
    Value.Handle open(String kind, Value domain, Map<String, Long> attr) {
        Map<String, Value> fields = new HashMap<>();
        attr.forEach((name, value) -> fields.put(name, new Value.Int(value)));
        return call(kind + "_open", Map.of("domain", domain, "attr", new Value.Struct(fields, null)))
                .output(kind)
                .asHandle();
    }

    void bind(Value endpoint, Value object, OpFlags flags) {
        call("ep_bind", Map.of("ep", endpoint, "object", object, "flags", new Value.Int(flags.value())));
    }

    void close(Value object) {
        call("close", Map.of("object", object));
    }
}
