package dev.accord.internal.conformance.worker;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.catalog.Catalog;
import dev.accord.internal.conformance.natives.NativeInvoker;
import dev.accord.internal.conformance.provider.Devices;
import dev.accord.internal.conformance.provider.Nic;
import dev.accord.internal.conformance.provider.Opened;
import dev.accord.internal.conformance.provider.ProviderKind;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.natives.NativeFunction;
import dev.accord.internal.natives.SignalGuard;
import dev.accord.kernel.Device;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.FunctionDescriptor;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Does in this process what a worker does, so that a JVM which records its classes for a cache sees them. */
public final class Rehearsal {
    private static final Duration LIMIT = Duration.ofSeconds(10);
    private static final double TIME_SCALE = 0.05;

    private Rehearsal() {}

    /** Runs one case of each family on the reference, as many as there is time for, and judges none. */
    public static void run(List<Path> specs) {
        long start = System.nanoTime();
        Device device = Devices.open("jvm");
        for (Api api : Specs.load(specs)) {
            Opened provider = ProviderKind.parse("reference", Nic.DEFAULT).open(api, null, device);
            List<CaseEntry> cases = new ArrayList<>(Catalog.of(api).stream()
                    .collect(Collectors.toMap(CaseEntry::family, it -> it, (first, _) -> first, TreeMap::new))
                    .values());
            Collections.shuffle(cases, new Random(1));
            Map<Integer, LocalRanks> teams = new HashMap<>();
            for (CaseEntry entry : cases) {
                if (System.nanoTime() - start < LIMIT.toNanos()) {
                    echo(new Message.Run(entry, List.of(0), false, false, TIME_SCALE));
                    echo(teams.computeIfAbsent(entry.ranks(), count -> new LocalRanks(api, provider, device, count))
                            .run(
                                    entry,
                                    TIME_SCALE,
                                    cases.indexOf(entry) % 10 == 0,
                                    (from, steps) -> echo(new Message.Steps(0, from, steps))));
                }
            }
        }
        NativeInvoker.loadedPath(OwnProcess.network());
        SignalGuard.around(() ->
                NativeFunction.libc("getpid", FunctionDescriptor.of(JAVA_LONG)).callLong());
    }

    private static void echo(Message message) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        new Connection(InputStream.nullInputStream(), line).send(message);
        new Connection(new ByteArrayInputStream(line.toByteArray()), OutputStream.nullOutputStream()).receive(_ -> {});
    }
}
