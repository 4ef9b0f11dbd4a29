package org.whowins.core.shrink;

import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import net.jqwik.engine.JqwikTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Starts jqwik's engine on classes, with no other engine and no settings from outside. */
public final class Jqwik {
    /** Held, because a logger that nobody refers to forgets its level. jqwik would announce its settings at each start. */
    private static final Logger LOG = Logger.getLogger("net.jqwik");

    private Jqwik() {}

    /** Runs the properties, and returns what those that failed threw. */
    public static List<Throwable> run(List<Class<?>> containers) {
        LOG.setLevel(Level.WARNING);
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherConfig onlyJqwik = LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .addTestEngines(new JqwikTestEngine())
                .build();
        LauncherFactory.create(onlyJqwik)
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(containers.stream()
                                        .map(DiscoverySelectors::selectClass)
                                        .toList())
                                .enableImplicitConfigurationParameters(false)
                                // With its database, a run would depend on the one before.
                                .configurationParameter("jqwik.database", "")
                                .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                                .build(),
                        listener);
        return listener.getSummary().getFailures().stream()
                .map(failure -> failure.getException())
                .toList();
    }
}
