package org.whowins.engine;

import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.engine.JqwikTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** The property that jqwik's engine runs for every {@link Trial}. The engine makes the instance, so the trial waits in a field. */
final class TrialProperty {
    private record Request(Arbitrary<BooleanSupplier> attempts, int tries, long seed, boolean exhaustive) {}

    /** Held, because a logger that nobody refers to forgets its level. jqwik would announce its settings at each trial. */
    private static final Logger JQWIK_LOG = Logger.getLogger("net.jqwik");

    private static Request current;

    static {
        JQWIK_LOG.setLevel(Level.WARNING);
    }

    /** FULL shrinking stays on this thread. BOUNDED would go on in another one after its ten seconds. */
    @Property(
            shrinking = ShrinkingMode.FULL,
            edgeCases = EdgeCasesMode.NONE,
            afterFailure = AfterFailureMode.RANDOM_SEED)
    @AddLifecycleHook(Attributes.class)
    boolean holds(@ForAll("attempts") BooleanSupplier attempt) {
        return attempt.getAsBoolean();
    }

    @Provide
    Arbitrary<BooleanSupplier> attempts() {
        return current.attempts();
    }

    static synchronized void launch(Arbitrary<BooleanSupplier> attempts, int tries, long seed, boolean exhaustive) {
        current = new Request(attempts, tries, seed, exhaustive);
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherConfig onlyJqwik = LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .addTestEngines(new JqwikTestEngine())
                .build();
        try {
            LauncherFactory.create(onlyJqwik)
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(DiscoverySelectors.selectClass(TrialProperty.class))
                                    .enableImplicitConfigurationParameters(false)
                                    // With its database, a run would depend on the one before.
                                    .configurationParameter("jqwik.database", "")
                                    .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                                    .build(),
                            listener);
        } finally {
            current = null;
        }
        // A falsified property is an AssertionError. Anything else came from a generator, a shrinker or the engine.
        listener.getSummary().getFailures().forEach(failure -> {
            if (failure.getException() instanceof RuntimeException fault) {
                throw fault;
            }
            if (!(failure.getException() instanceof AssertionError)) {
                throw new IllegalStateException("jqwik could not run the property", failure.getException());
            }
        });
    }

    /** Sets what annotations cannot know. The mode is never AUTO, which turns random without a word. */
    static final class Attributes implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            context.attributes().setTries(current.tries());
            context.attributes().setSeed(Long.toString(current.seed()));
            context.attributes()
                    .setGeneration(current.exhaustive() ? GenerationMode.EXHAUSTIVE : GenerationMode.RANDOMIZED);
            return property.execute();
        }
    }
}
