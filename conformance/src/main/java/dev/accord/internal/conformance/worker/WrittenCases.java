package dev.accord.internal.conformance.worker;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.conformance.world.WorldResolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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

/** Runs one rank of a written case: through JUnit's engine, or with its resolvers alone where only speed matters. */
final class WrittenCases {
    private static final Map<String, DirectCall> METHODS = new ConcurrentHashMap<>();

    /** A class of its own, so that a worker which never needs the engine does not start it. */
    private static final class Engine {
        static final Launcher LAUNCHER = LauncherFactory.create(LauncherConfig.builder()
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .enableTestEngineAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine())
                .build());
    }

    private WrittenCases() {}

    /** Gives or throws what the case threw, if anything. */
    static Optional<Throwable> run(World world, CaseEntry.Written written, boolean direct) {
        DirectCall call = METHODS.computeIfAbsent(
                written.className() + "#" + written.method(),
                _ -> new DirectCall(written.className(), written.method()));
        if (direct) {
            WorldResolver.run(world, written.parameters(), call::run);
            return Optional.empty();
        }
        List<TestExecutionResult> results = new ArrayList<>();
        List<TestIdentifier> tests = new ArrayList<>();
        TestExecutionListener listener = new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
                results.add(result);
                tests.add(identifier);
            }
        };

        WorldResolver.run(
                world,
                written.parameters(),
                () -> Engine.LAUNCHER.execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectMethod(call.type, call.method))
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
