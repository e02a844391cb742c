package dev.accord.internal.gate;

import static dev.accord.internal.gate.Comparing.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.generator.c.CTarget;
import dev.accord.internal.grammar.Specs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A written spec against headers. */
class DriftTest {
    private static final Path SPEC = Path.of("../grammar/src/test/resources/everything.accord");

    @TempDir
    Path folder;

    @Test
    void theGeneratedHeadersHaveNone() throws IOException {
        for (Map.Entry<String, String> header :
                CTarget.files(Specs.read(List.of(SPEC)).checked()).entrySet()) {
            write(folder.resolve(header.getKey()), header.getValue());
        }
        assertThat(lines(diff(SPEC, folder))).isEmpty();
    }

    @Test
    void eachKindOfDisagreementIsNamed() throws IOException {
        Path spec = write(folder.resolve("q.accord"), """
                api q { prefix "q_"  unsupported ENOSYS }
                errors Error: i32 negated { OK = 0  ENOSYS = 1 }
                flags Flags: u32 { FAST = bit 0 }
                struct Attr { depth: u32  lanes: u32  gone: u32 }
                table Ops { slot push  slot pull }
                handle Queue { ops ops: Ops }
                host fn push(queue: Queue) -> status { via queue.ops.push }
                host fn pull(queue: Queue) -> status { via queue.ops.pull guarded }
                host fn open(attr: Attr, len: size) -> status
                host fn absent()
                omit "q_private_*" because "only providers use them"
                """);
        Path header = write(folder.resolve("q.h"), """
                #include <stddef.h>
                enum { Q_OK, Q_ENOSYS };
                #define Q_FAST (1 << 1)
                struct q_attr { unsigned lanes; unsigned depth; int extra; };
                struct q_queue;
                struct q_ops { size_t size; int (*push)(struct q_queue *); int (*pull)(struct q_queue *); };
                struct q_queue { struct q_ops *ops; };
                static inline int q_push(struct q_queue *q) { return q->ops->pull(q); }
                static inline int q_pull(struct q_queue *q) { return q->ops->pull(q); }
                int q_open(const struct q_attr *attr, int len);
                int q_unlisted(void);
                int q_private_poll(void);
                """);
        assertThat(lines(diff(spec, header)))
                .containsExactlyInAnyOrder(
                        "breaking drift Q_FAST: it is bit 0 in the spec, and bit 1 in the headers",
                        "breaking drift q_attr: the field gone is in the spec, and not in the headers",
                        "breaking drift q_attr: the order of its fields is [depth, lanes] in the spec, and [lanes, depth] in the headers",
                        "breaking drift q_push: its call is struct q_ops.push in the spec, and struct q_ops.pull in the headers",
                        "breaking drift q_open: len is size_t in the spec, and int in the headers",
                        "breaking drift q_absent: the function is in the spec, and not in the headers",
                        "risky drift q_pull: its call is guarded in the spec, and unguarded in the headers",
                        "compatible drift q_attr: the field extra is in the headers, and not in the spec",
                        "compatible drift q_unlisted: the function is in the headers, and not in the spec");
        assertThat(breaking(diff(header, spec))).contains("q_unlisted").doesNotContain("q_absent");
    }
}
