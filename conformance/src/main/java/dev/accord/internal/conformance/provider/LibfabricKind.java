package dev.accord.internal.conformance.provider;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.DomainAttr;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.FabricAttr;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.FabricSeam;
import dev.accord.fabric.GetinfoFlags;
import dev.accord.fabric.Info;
import dev.accord.fabric.Mode;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.Subject;
import dev.accord.internal.conformance.natives.Installation;
import dev.accord.internal.conformance.natives.NativeInvoker;
import dev.accord.internal.model.Api;
import dev.accord.kernel.Device;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** {@code libfabric:NAME}: one provider of a real libfabric. */
record LibfabricKind(String name) implements ProviderKind {
    private static final long OLDEST_VERSION = 0x10011;

    @Override
    public boolean implementsApi(Api api) {
        return api.name().equals(FabricSeam.API);
    }

    @Override
    public Optional<Installation> installation(Api api, @Nullable Path prefix) {
        return Optional.of(
                prefix == null
                        ? Installation.system(
                                api,
                                "install libfabric with its headers, such as Debian's libfabric-dev, or give --prefix")
                        : Installation.under(api, prefix));
    }

    @Override
    public Map<String, String> environment() {
        Map<String, String> variables = new TreeMap<>();
        LibfabricAim.SOCKET_PROVIDERS.forEach(
                it -> variables.put("FI_" + it.toUpperCase(Locale.ROOT) + "_IFACE", "lo"));
        // Two of libfabric's dependencies would otherwise answer a crash by writing a file and exiting with 1.
        variables.put("IPATH_NO_BACKTRACE", "1");
        variables.put("HFI_NO_BACKTRACE", "1");
        return variables;
    }

    /** The shared-memory providers name their files after the process. */
    @Override
    public void cleanUpAfter(long pid) {
        try (java.nio.file.DirectoryStream<Path> files = Files.newDirectoryStream(Path.of("/dev/shm"), pid + ":*")) {
            for (Path file : files) {
                Files.deleteIfExists(file);
            }
        } catch (IOException _) {
            // This system keeps shared memory elsewhere.
        }
    }

    @Override
    public Opened open(Api api, @Nullable Path shim, Device device) {
        Invoker library = new NativeInvoker(api, requireNonNull(shim));
        FabricApi fabric = FabricSeam.typed(library);
        String version = version(fabric);
        if (!providers(FabricSeam.typed(new LibfabricAim(name, library)), name).contains(name)) {
            Set<String> present = providers(fabric, null);
            throw new UnavailableException("libfabric " + version + " has no provider " + name
                    + " that works on this machine; it has " + (present.isEmpty() ? "none" : String.join(", ", present))
                    + ". Install a build that has it, and give --prefix");
        }
        return new Opened(version, library, recorder -> new LibfabricAim(name, recorder), Optional.empty());
    }

    private static String version(FabricApi fabric) {
        try (Arena arena = Arena.ofConfined()) {
            return Objects.requireNonNullElse(fabric.tostr(arena.allocate(JAVA_LONG), Subject.VERSION), "");
        }
    }

    /** The names of the providers that answer hints which accept every duty. */
    private static Set<String> providers(FabricApi fabric, @Nullable String wanted) {
        Info hints = Info.builder()
                .mode(Mode.CONTEXT.with(Mode.CONTEXT2, Mode.RX_CQ_DATA, Mode.ASYNC_IOV, Mode.MSG_PREFIX))
                .domainAttr(DomainAttr.builder()
                        .mrMode(MrMode.LOCAL.with(MrMode.VIRT_ADDR, MrMode.ALLOCATED, MrMode.PROV_KEY, MrMode.ENDPOINT))
                        .build())
                .fabricAttr(FabricAttr.builder().provName(wanted).build())
                .build();
        Set<String> names = new TreeSet<>();
        try {
            for (Info entry = fabric.getinfo(OLDEST_VERSION, null, null, GetinfoFlags.NONE, hints);
                    entry != null;
                    entry = entry.next()) {
                names.add(String.valueOf(requireNonNull(entry.fabricAttr()).provName()));
            }
        } catch (FabricException e) {
            if (e.error().equals(Errno.ENOSYS)) {
                throw new UnavailableException("this libfabric is older than 1.17; install a newer one");
            }
        }
        return names;
    }
}
