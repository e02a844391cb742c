package dev.accord.examples;

import static dev.accord.examples.Programs.java;
import static dev.accord.examples.Programs.output;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.fabric.Caps;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.FabricSeam;
import dev.accord.fabric.Mode;
import dev.accord.fabric.MrMode;
import dev.accord.providers.Providers;
import dev.accord.reference.Reference;
import dev.accord.reference.Strictness;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Violation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GreetingTest {

    @Test
    void runsOnTheReference() throws IOException {
        assertThat(Greeting.run(Providers.fabric("reference"))).isEqualTo("hello, world");
    }

    @Test
    void breaksNoRuleUnderEveryDutyThatItAccepts() {
        Strictness strictness = Strictness.NONE
                .demanding(Mode.CONTEXT2.with(Mode.MSG_PREFIX, Mode.RX_CQ_DATA, Mode.ASYNC_IOV))
                .demanding(MrMode.LOCAL.with(
                        MrMode.RAW, MrMode.VIRT_ADDR, MrMode.ALLOCATED, MrMode.PROV_KEY, MrMode.ENDPOINT));
        List<Violation> violations = new ArrayList<>();
        Invoker checked =
                FabricSeam.checked(Reference.fabricInvoker(Reference.device("jvm"), strictness), violations::add);

        assertThat(Greeting.run(FabricSeam.typed(checked))).isEqualTo("hello, world");
        assertThat(violations).isEmpty();
    }

    @Test
    void findsNoProviderWhereACapabilityIsWithheld() {
        assertThatThrownBy(() ->
                        Greeting.run(Reference.fabric(Reference.device("jvm"), Strictness.NONE.withholding(Caps.RMA))))
                .isInstanceOfSatisfying(
                        FabricException.class, e -> assertThat(e.error()).isEqualTo(Errno.ENODATA))
                .hasMessageContaining("RMA");
    }

    @Test
    void anUnknownProviderIsNamed() {
        assertThatThrownBy(() -> Providers.fabric("nonsense"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("no provider nonsense");
    }

    @ParameterizedTest
    @ValueSource(strings = {"libfabric:tcp;ofi_rxm", "libfabric:sockets"})
    @Timeout(120)
    void runsOnLibfabric(String provider) throws IOException {
        assertThat(output(java(Greeting.class, provider))).isEqualTo("hello, world\n");
    }
}
