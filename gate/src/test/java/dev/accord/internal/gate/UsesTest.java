package dev.accord.internal.gate;

import static dev.accord.internal.gate.Comparing.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.uses.Portability;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsesTest {
    private static final List<Api> APIS =
            Specs.of(List.of(new SourceFile("q.accord", """
            api q { prefix "q_"  versions 1, 2, 3, 4  package "org.example.q" }
            flags Flags: u32 { FAST = bit 0  SLOW = bit 1 removed 4  LOUD = bit 2 since 4 }
            struct Attr { depth: u32  lanes: u32 since 2 }
            handle Queue
            host fn push(queue: Queue, attr: Attr, flags: Flags)
            host fn clear(queue: Queue) since 3
            """))).checked();

    @TempDir
    Path folder;

    private Portability of(String file, String text) throws IOException {
        return Portability.of(APIS, List.of(write(folder.resolve(file), text)), Options.NONE)
                .getFirst();
    }

    private static List<String> narrowing(Portability found) {
        return found.narrowing().stream()
                .map(it -> it.line() + " " + it.symbol() + (it.conditional() ? "?" : ""))
                .toList();
    }

    @Test
    void cIsNarrowedByFieldsAndFlagsButNotByItsOwnNamesOrUnderATest() throws IOException {
        Portability found = of("app.c", """
                #include <q.h>
                #define MINE Q_SLOW
                struct own { int lanes; };
                void run(struct q_queue *queue, struct own *own) {
                  struct q_attr attr = { .lanes = 2 };
                  own->lanes = 1; /* q_clear */
                  q_push(queue, &attr, MINE);
                #ifdef Q_LOUD
                  q_clear(queue);
                #endif
                }
                """);
        assertThat(found.describe(found.versions())).isEqualTo("2 to 3");
        assertThat(narrowing(found)).containsExactly("2 Q_SLOW", "5 q_attr.lanes", "8 Q_LOUD?", "9 q_clear?");
    }

    @Test
    void whatNoVersionHasTogetherWorksOnNone() throws IOException {
        assertThat(of("app.cpp", "#include <q.h>\nunsigned both = Q_SLOW | Q_LOUD;")
                        .versions())
                .isEmpty();
    }

    @Test
    void javaIsNarrowedByWhatItsReceiversResolveTo() throws IOException {
        Portability found = of("App.java", """
                import org.example.q.*;
                import static org.example.q.Flags.SLOW;
                class App {
                  void run(Queue queue, java.util.List<Queue> list) {
                    list.clear();
                    var attr = Attr.builder().lanes(2).build();
                    queue.push(attr, SLOW);
                    list.forEach(it -> it.clear());
                  }
                }
                """);
        assertThat(found.versions()).containsExactly("3");
        assertThat(narrowing(found)).containsExactly("6 Attr.lanes", "7 Flags.SLOW", "8 Queue.clear");
    }

    @Test
    void sourcesThatCannotBeReadGetNoRange() {
        assertThatThrownBy(() -> of("app.c", "#include <q.h>\nint x = Q_FATS;"))
                .hasMessageContainingAll("does not compile", "app.c:2:");
        assertThatThrownBy(() -> of("App.java", "class App {\n int ;\n}"))
                .hasMessageContainingAll("error[syntax]", "App.java:2:");
        assertThatThrownBy(() -> of("none.c", "int main(void) { return 0; }")).hasMessageContaining("use nothing of q");
    }
}
