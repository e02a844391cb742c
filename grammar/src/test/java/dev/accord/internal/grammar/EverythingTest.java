package dev.accord.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Versions;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EverythingTest {
    private static final Specs SPECS = Specs.read(List.of(Path.of("src/test/resources/everything.accord")));

    private final Api api = SPECS.checked().getFirst();

    @Test
    void isClean() {
        assertThat(SPECS.diagnostics().stream().map(Diagnostic::render)).isEmpty();
    }

    @Test
    void clausesWithAnOutcomeBecomeRules() {
        assertThat(Stream.of("start", "push")
                        .flatMap(it -> api.function(it).rules().stream())
                        .filter(it -> it.party() == Rule.Party.PROVIDER)
                        .map(it -> it.name() + ": " + it.condition()))
                .containsExactly(
                        "start.queue_running: when queue is running fails ESTATE",
                        "push.needs_msg: when queue.device.config.caps lacks MSG fails ENOSYS",
                        "push.works: when queue.device.config.caps has MSG succeeds");
    }

    @Test
    void aDeclarationIsInTheHeaderOfItsSection() {
        assertThat(Stream.of("open", "push").map(api::function).map(api::headerOf))
                .containsExactly("kit/kit.h", "kit/queue.h");
    }

    @Test
    void aVersionHasOnlyWhatExistedThen() {
        Api draft = Versions.at(api, "draft");
        Api latest = Versions.select(List.of(api), "kit@2.0");
        assertThat(draft.functions()).containsKey("legacy").doesNotContainKeys("wait", "future");
        assertThat(latest.functions()).containsKeys("wait", "future").doesNotContainKey("legacy");
        assertThat(draft.tables().get("QueueOps").slots()).hasSize(3);
        assertThat(((Enumeration) latest.type("Kind")).members())
                .extracting(Element::name)
                .containsExactly("PLAIN");
        assertThat(Stream.of(draft, Versions.at(api, "1.0"))
                        .map(it -> Versions.isDeprecated(it, it.function("legacy"))))
                .containsExactly(false, true);
        assertThatThrownBy(() -> Versions.at(api, "3.0")).hasMessageContaining("it has draft, 1.0, 2.0");
    }
}
