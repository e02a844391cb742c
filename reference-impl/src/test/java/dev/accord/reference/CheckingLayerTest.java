package dev.accord.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.fabric.AvAttr;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Counter;
import dev.accord.fabric.CounterAttr;
import dev.accord.fabric.CqAttr;
import dev.accord.fabric.Domain;
import dev.accord.fabric.DomainAttr;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.FabricSeam;
import dev.accord.fabric.GetinfoFlags;
import dev.accord.fabric.Info;
import dev.accord.fabric.MrFlags;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.fabric.Threading;
import dev.accord.fabric.WaitObj;
import dev.accord.fabric.XpuAttr;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Violation;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checking layer of the fabric API, around the reference. Each typed caller rule is broken once. */
@Timeout(60)
class CheckingLayerTest {
    private final List<Violation> found = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> entered = new CompletableFuture<>();
    private final CompletableFuture<Boolean> release = new CompletableFuture<>();
    private final Invoker reference = Reference.fabricInvoker(Reference.device("jvm"));
    private final MemorySegment memory = Arena.ofAuto().allocate(64);

    /** A wait stays inside the provider until the test lets it go. */
    private final FabricApi api = FabricSeam.typed(FabricSeam.checked(
            (function, arguments) -> {
                if (function.equals("cntr_wait") && arguments.get("timeout").asLong() < 0) {
                    entered.complete(true);
                    release.join();
                }
                return reference.invoke(function, arguments);
            },
            found::add));

    private Info info;
    private Domain domain;

    @Test
    void aCorrectProgramIsNotReported() {
        try (Endpoint ep = enabled(Caps.MSG)) {
            ep.recv(memory, 64, null, FabricApi.ADDR_UNSPEC, null);
            domain.mrReg(memory, 64, OpFlags.SEND, 0, 1, MrFlags.NONE, null).close();
        }
        assertThat(found).isEmpty();
    }

    @Test
    void aBrokenRuleIsReportedWithTheActualValues() {
        try (Endpoint ep = enabled(Caps.MSG)) {
            assertThatThrownBy(() -> ep.send(memory, 1L << 31, null, 0, null)).isInstanceOf(FabricException.class);
        }
        assertThat(found)
                .extracting(Violation::toString)
                .containsExactly(
                        "send breaks fabric.send.size: expected len <= ep.info.ep_attr.max_msg_size + ep.info.ep_attr.msg_prefix_size, but len was 2147483648, ep.info.ep_attr.max_msg_size was 1073741824, ep.info.ep_attr.msg_prefix_size was 0");
    }

    @Test
    void eachOtherRuleIsReportedByItsId() {
        try (Endpoint ep = enabled(Caps.MSG.with(Caps.RMA))) {
            Endpoint created = domain.endpoint(info, null);
            Stream.<Runnable>of(
                            () -> created.send(memory, 1, null, 0, null),
                            () -> created.recv(memory, 1, null, 0, null),
                            () -> created.write(memory, 1, null, 0, 0, 0, null),
                            () -> created.read(memory, 1, null, 0, 0, 0, null),
                            () -> ep.epBind(domain.avOpen(AvAttr.builder().build(), null), OpFlags.NONE),
                            () -> domain.mrReg(memory, 64, OpFlags.SEND, 8, 1, MrFlags.NONE, null))
                    .forEach(call -> assertThatThrownBy(call::run).isInstanceOf(FabricException.class));
            domain.cntrOpen(CounterAttr.builder().build(), null).cntrWait(0, 0);
        }
        open(Caps.RMA.with(Caps.XPU), Threading.SAFE);
        domain.cntrOpen(
                        CounterAttr.builder()
                                .flags(OpFlags.XPU)
                                .xpuCtx(domain.xpuCtx(XpuAttr.builder().build(), null))
                                .build(),
                        null)
                .cntrRead();
        assertThat(found)
                .extracting(Violation::rule)
                .containsExactly(
                        Rules.SEND_ENABLED,
                        Rules.RECV_ENABLED,
                        Rules.WRITE_ENABLED,
                        Rules.READ_ENABLED,
                        Rules.EP_BIND_EARLY,
                        Rules.MR_REG_OFFSET,
                        Rules.CNTR_WAIT_WAITABLE,
                        Rules.CNTR_READ_HOST_ONLY);
    }

    @Test
    void theWrongStateAMissingCapabilityAndAClosedHandleAreReported() {
        Endpoint ep = enabled(Caps.RMA);
        assertThatThrownBy(ep::enable).isInstanceOf(FabricException.class);
        assertThatThrownBy(() -> ep.recv(memory, 1, null, 0, null)).isInstanceOf(FabricException.class);
        ep.close();
        assertThatThrownBy(ep::enable).isInstanceOf(IllegalStateException.class);
        assertThat(found)
                .extracting(Violation::toString)
                .containsExactly(
                        "enable breaks fabric.enable.state: expected ep to be created, but it was enabled",
                        "recv breaks fabric.recv.needs: expected the capability MSG, but ep.info.caps was "
                                + info.caps().value(),
                        "enable breaks fabric.enable.open: ep was closed, or is another provider's");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "4, 1", "3, 2"})
    void theThreadingModelSaysWhichOverlapsAreReported(int model, int reports) throws InterruptedException {
        open(Caps.MSG, new Threading(model));
        CounterAttr waitable = CounterAttr.builder().waitObj(WaitObj.UNSPEC).build();
        Counter busy = domain.cntrOpen(waitable, null);
        Thread waiter = Thread.ofPlatform().name("waiter").start(() -> busy.cntrWait(0, -1));
        entered.join();
        busy.cntrRead();
        domain.cntrOpen(waitable, null).cntrRead();
        release.complete(true);
        waiter.join();
        busy.cntrRead();
        assertThat(found)
                .hasSize(reports)
                .allSatisfy(it -> assertThat(it.toString())
                        .startsWith("cntr_read breaks fabric.cntr_read.serialized: under " + new Threading(model))
                        .endsWith("thread \"waiter\" was inside cntr_wait"));
    }

    private void open(Caps caps, Threading threading) {
        info = api.getinfo(
                0x20007,
                null,
                null,
                GetinfoFlags.NONE,
                Info.builder()
                        .caps(caps)
                        .domainAttr(DomainAttr.builder()
                                .threading(threading)
                                .mrMode(MrMode.XPU_DESC)
                                .build())
                        .build());
        domain = api.fabric(info.fabricAttr(), null).domain(info, null);
    }

    private Endpoint enabled(Caps caps) {
        open(caps, Threading.SAFE);
        Endpoint ep = domain.endpoint(info, null);
        ep.epBind(domain.avOpen(AvAttr.builder().build(), null), OpFlags.NONE);
        ep.epBind(domain.cqOpen(CqAttr.builder().build(), null), OpFlags.SEND.with(OpFlags.RECV));
        ep.enable();
        return ep;
    }
}
