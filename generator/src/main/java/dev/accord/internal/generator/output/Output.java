package dev.accord.internal.generator.output;

import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.generator.Seeds;
import dev.accord.internal.generator.c.CTarget;
import dev.accord.internal.generator.c.DeviceTarget;
import dev.accord.internal.generator.c.Platform;
import dev.accord.internal.generator.c.ProviderTarget;
import dev.accord.internal.generator.java.JavaTarget;
import dev.accord.internal.generator.json.JsonTarget;
import dev.accord.internal.generator.shim.Shim;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Keyword;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The targets. */
public enum Output {
    JAVA,
    C,
    C_PROVIDER,
    CUDA,
    HIP,
    SYCL,
    OPENCL,
    JSON,
    SHIM;

    /**
     * What a run did.
     *
     * @param kept the user's own files, which were left as they were
     * @param skipped the APIs that this target is not for
     */
    public record Written(int files, List<String> kept, List<String> skipped) {}

    /** Generates everything before it writes anything. */
    public Written write(List<Api> apis, Path folder) {
        List<Api> skipped = apis.stream()
                .filter(api -> this != JAVA && this != JSON && api.settings().javaOnly())
                .toList();
        if (!skipped.isEmpty() && skipped.size() == apis.size()) {
            throw CTarget.javaOnly(skipped.getFirst());
        }
        List<Api> suited = apis.stream().filter(api -> !skipped.contains(api)).toList();
        Map<String, String> files = files(suited);
        Map<String, String> seeds = this == C_PROVIDER ? ProviderTarget.files(suited) : Map.of();
        if (this == C_PROVIDER) {
            ProviderTarget.writeHeaders(suited, folder);
        } else {
            new OutputFolder(folder, toString()).write(files);
        }
        List<String> kept = Seeds.plant(folder, seeds);
        return new Written(
                files.size() + seeds.size() - kept.size(),
                kept,
                skipped.stream().map(Api::name).toList());
    }

    private Map<String, String> files(List<Api> apis) {
        return switch (this) {
            case JAVA -> JavaTarget.files(apis);
            case C, C_PROVIDER -> CTarget.files(apis);
            case CUDA -> DeviceTarget.files(apis, Platform.CUDA);
            case HIP -> DeviceTarget.files(apis, Platform.HIP);
            case SYCL -> DeviceTarget.files(apis, Platform.SYCL);
            case OPENCL -> DeviceTarget.files(apis, Platform.OPENCL);
            case JSON -> JsonTarget.files(apis);
            case SHIM ->
                apis.stream()
                        .collect(Collectors.toMap(
                                api -> api.name() + "_shim.c",
                                api -> new Shim(api).source(api.settings().headers(), Set.of())));
        };
    }

    @Override
    public String toString() {
        return Keyword.of(this).replace('_', '-');
    }
}
