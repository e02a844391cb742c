package dev.accord.internal.conformance.provider;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.accord.ccl.CclSeam;
import dev.accord.fabric.DomainAttr;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.FabricSeam;
import dev.accord.fabric.Info;
import dev.accord.fabric.Mode;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.Subject;
import dev.accord.internal.conformance.natives.Installation;
import dev.accord.internal.conformance.natives.NativeInvoker;
import dev.accord.internal.conformance.natives.Probe;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.generator.Templates;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Versions;
import dev.accord.internal.reference.job.Network;
import dev.accord.internal.reference.xpu.XpuLayer;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.rma.RmaSeam;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code libfabric:NAME}: one provider of a real libfabric.
 *
 * @param accelerated for {@code reference+libfabric:NAME}, which has the reference's accelerator API on top
 */
record LibfabricKind(String name, Nic nic, boolean accelerated) implements ProviderKind {
    private static final String PLUG_INS = "FI_PROVIDER_PATH";

    @Override
    public boolean implementsApi(Api api) {
        return api.name().equals(FabricSeam.API) || (accelerated && isLayered(api));
    }

    @Override
    public Optional<Installation> installation(Api api, @Nullable Path prefix) {
        if (isLayered(api)) {
            if (prefix != null) {
                throw BadInputException.usage(
                        "the reference's " + api.name()
                                + " runs only on the system's libfabric, and --prefix picks another",
                        "leave out --prefix, or give --api fabric");
            }
            return Optional.empty();
        }
        return Optional.of(
                prefix == null
                        ? Installation.system(
                                api,
                                "install libfabric with its headers, such as Debian's libfabric-dev, or give --prefix")
                        : Installation.under(api, prefix, library -> versionOf(api, library)));
    }

    /** Whether the reference has an API on top of {@code fabric}. */
    private static boolean isLayered(Api api) {
        return api.name().equals(RmaSeam.API) || api.name().equals(CclSeam.API);
    }

    /** Headers of a later version would read past the library's structs, and call slots that it lacks. */
    private static Api versionOf(Api api, Path library) {
        String answer = Probe.run(Templates.resource(LibfabricKind.class, "fabric_version.c"), library);
        String version = Pattern.compile("version (\\d+\\.\\d+)")
                .matcher(answer)
                .results()
                .map(it -> it.group(1))
                .findFirst()
                .orElseThrow(() -> new UnavailableException(library + " does not tell its version: " + answer.strip()));
        return Versions.at(
                api,
                api.settings().versions().reversed().stream()
                        .map(Name::text)
                        .filter(it -> Arrays.compare(numbers(it), numbers(version)) <= 0)
                        .findFirst()
                        .orElseThrow(() -> new UnavailableException("libfabric " + version
                                + " is older than the spec's versions; install its headers beside it")));
    }

    private static int[] numbers(String version) {
        return Stream.of(version.split("\\.", -1)).mapToInt(Integer::parseInt).toArray();
    }

    @Override
    public boolean staysOnLoopback() {
        return nic.equals(Nic.DEFAULT) && LibfabricAim.usesSockets(name);
    }

    @Override
    public Map<String, String> environment() {
        Map<String, String> variables = new TreeMap<>();
        if (nic.equals(Nic.DEFAULT)) {
            LibfabricAim.SOCKET_PROVIDERS.forEach(
                    it -> variables.put("FI_" + it.toUpperCase(Locale.ROOT) + "_IFACE", "lo"));
        }
        variables.put("FI_LOG_LEVEL", "warn");
        // An endpoint may allocate tens of megabytes. With these, the next reuses them and takes no page faults.
        variables.put(
                "GLIBC_TUNABLES",
                "glibc.malloc.arena_max=1:glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=2000000000:glibc.malloc.hugetlb=1");
        // Two of libfabric's dependencies would otherwise answer a crash by writing a file and exiting with 1.
        variables.put("IPATH_NO_BACKTRACE", "1");
        variables.put("HFI_NO_BACKTRACE", "1");
        System.getenv().forEach((variable, value) -> {
            if (variable.startsWith("FI_")) {
                variables.put(variable, value);
            }
        });
        return variables;
    }

    @Override
    public List<Path> plugIns() {
        List<Path> found = new ArrayList<>();
        for (String folder : System.getenv()
                .getOrDefault(PLUG_INS, "")
                .replaceFirst("^[@+]", "")
                .split(":", -1)) {
            found.addAll(folder.isEmpty() ? List.of() : list(Path.of(folder), "*-fi.so"));
        }
        return found;
    }

    @Override
    public Opened open(Api api, @Nullable Path shim, Device device) {
        if (api.name().equals(CclSeam.API)) {
            return CclJobs.checked(network(fabricBeside(api), device), device);
        }
        if (api.name().equals(RmaSeam.API)) {
            return RmaJobs.checked(network(fabricBeside(api), device), device);
        }
        return open(new NativeInvoker(api, requireNonNull(shim)), device);
    }

    private static Api fabricBeside(Api layered) {
        return Shims.spec(
                Path.of(layered.span().file().path())
                        .toAbsolutePath()
                        .resolveSibling("../" + FabricSeam.API)
                        .normalize(),
                FabricSeam.API);
    }

    /** This provider, under one of the reference's APIs. It takes the spec of {@code fabric}. */
    Network network(Api api, Device device) {
        NativeInvoker library =
                new NativeInvoker(api, Shims.build(api, installation(api, null).orElseThrow()));
        Opened opened = open(library, device);
        return new Network(
                FabricSeam.typed(opened.aim().apply(opened.invoker())), ShimCarrier.source(library.direct()), true);
    }

    private Opened open(NativeInvoker library, Device device) {
        FabricApi fabric = FabricSeam.typed(library);
        String version = version(fabric);
        if (FabricListings.entries(FabricSeam.typed(new LibfabricAim(name, nic, library)), anyDuty())
                .isEmpty()) {
            throw absent(version, FabricListings.claims(fabric));
        }
        return new Opened(
                version,
                accelerated
                        ? FabricSeam.skeleton(
                                new XpuLayer(library, ShimCarrier.source(library.direct()), device, true, null))
                        : library,
                recorder -> new LibfabricAim(name, nic, recorder),
                accelerated ? Optional.of(Reference.fabricLibrary()) : Optional.empty());
    }

    @Override
    public List<Listing> survey(Api api, @Nullable Path shim, Device device) {
        FabricApi fabric = FabricSeam.typed(new NativeInvoker(api, requireNonNull(shim)));
        return FabricListings.claims(fabric).entrySet().stream()
                .map(it -> new Listing(
                        "libfabric:" + it.getKey(),
                        version(fabric),
                        new LibfabricKind(it.getKey(), nic, false)
                                .loadedPlugIn()
                                .or(() -> NativeInvoker.loadedPath("libfabric.so"))
                                .orElse(null),
                        it.getValue()))
                .toList();
    }

    @Override
    public Optional<String> loadedPlugIn() {
        return Stream.of(name.split(";", -1))
                .flatMap(part -> NativeInvoker.loadedPath("lib" + part.replaceFirst("^ofi_", "") + "-fi.so").stream())
                .findFirst();
    }

    private UnavailableException absent(String version, Map<String, List<Listing.Claim>> present) {
        String head = "libfabric " + version + " has no provider " + name;
        if (present.containsKey(name) && !nic.equals(Nic.DEFAULT)) {
            return new UnavailableException(head + nic + "; its domains are "
                    + requireNonNull(present.get(name)).stream()
                            .flatMap(it -> it.domains().stream())
                            .distinct()
                            .collect(joining(", ")));
        }
        return new UnavailableException(head + " that works on this machine; it has "
                + (present.isEmpty() ? "none" : String.join(", ", present.keySet()))
                + ". Give --prefix for a build that has it, or " + PLUG_INS + " for a plug-in");
    }

    private static String version(FabricApi fabric) {
        try (Arena arena = Arena.ofConfined()) {
            return Objects.requireNonNullElse(fabric.tostr(arena.allocate(JAVA_LONG), Subject.VERSION), "");
        }
    }

    private static Info anyDuty() {
        return Info.builder()
                .mode(Mode.CONTEXT.with(Mode.CONTEXT2, Mode.RX_CQ_DATA, Mode.ASYNC_IOV, Mode.MSG_PREFIX))
                .domainAttr(DomainAttr.builder()
                        .mrMode(MrMode.LOCAL.with(MrMode.VIRT_ADDR, MrMode.ALLOCATED, MrMode.PROV_KEY, MrMode.ENDPOINT))
                        .build())
                .build();
    }

    /** Empty if there is no such folder. */
    private static List<Path> list(Path folder, String glob) {
        List<Path> found = new ArrayList<>();
        try (java.nio.file.DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
            files.forEach(found::add);
        } catch (IOException _) {
            return List.of();
        }
        return found;
    }
}
