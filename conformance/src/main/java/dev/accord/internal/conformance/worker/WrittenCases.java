package dev.accord.internal.conformance.worker;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.conformance.world.WorldResolver;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs one rank of a written case through JUnit. */
final class WrittenCases {
    /** Making one looks through the whole class path. */
    private static final Launcher LAUNCHER = LauncherFactory.create(LauncherConfig.builder()
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .enableTestEngineAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build());

    private WrittenCases() {}

    /** Gives what the case threw, if anything. */
    static Optional<Throwable> run(World world, CaseEntry.Written written) {
        List<TestExecutionResult> results = new ArrayList<>();
        List<TestIdentifier> tests = new ArrayList<>();
        TestExecutionListener listener = new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
                results.add(result);
                tests.add(identifier);
            }
        };
        Class<?> type = DiscoverySelectors.selectClass(written.className()).getJavaClass();
        Method method = Stream.of(type.getDeclaredMethods())
                .filter(it -> it.getName().equals(written.method()))
                .findFirst()
                .orElseThrow();
        WorldResolver.run(
                world,
                written.parameters(),
                () -> LAUNCHER.execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectMethod(type, method))
                                .enableImplicitConfigurationParameters(false)
                                .build(),
                        listener));
        return results.stream()
                .flatMap(result -> result.getThrowable().stream())
                .findFirst()
                .map(thrown -> thrown instanceof ParameterResolutionException && thrown.getCause() != null
                        ? thrown.getCause()
                        : thrown)
                .or(() -> tests.stream().anyMatch(TestIdentifier::isTest)
                        ? Optional.empty()
                        : Optional.of(Ending.blocked("JUnit did not run " + written.method())));
    }
}
