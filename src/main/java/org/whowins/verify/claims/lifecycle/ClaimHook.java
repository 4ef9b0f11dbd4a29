package org.whowins.verify.claims.lifecycle;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.ParameterResolutionContext;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.ResolveParameterHook;
import net.jqwik.api.lifecycle.SkipExecutionHook;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;
import org.whowins.core.model.Case;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.text.BadInput;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.report.Faults;

/** Gives a claim's property the run's seed, watches its tries, and hands the evidence to the run. */
final class ClaimHook implements SkipExecutionHook, AroundPropertyHook, AroundTryHook, ResolveParameterHook {
    private static final int DEEP_FACTOR = 10;

    /** Always the same, because jqwik would judge by its stack whether a failure is like the first. {@link Check} does that. */
    private static final AssertionError STEP = new AssertionError("the case fails");

    /** jqwik runs one property at a time. */
    private Check check;

    @Override
    public SkipResult shouldBeSkipped(LifecycleContext context) {
        try {
            Settings settings = ClaimRun.current().settings();
            boolean wanted = settings.wants(claim(context).check())
                    && (settings.deep() || !claim(context).deep());
            return wanted ? SkipResult.doNotSkip() : SkipResult.skip("this run does not need it");
        } catch (BadInput saidOnceByTheVerdict) {
            return SkipResult.skip(saidOnceByTheVerdict.getMessage());
        }
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        ClaimRun run = ClaimRun.current();
        PropertyAttributes attributes = context.attributes();
        boolean random = attributes.generation().equals(Optional.of(GenerationMode.RANDOMIZED));
        int tries = attributes.tries().orElse(1) * (random && run.settings().deep() ? DEEP_FACTOR : 1);
        attributes.setTries(tries);
        attributes.setSeed(Long.toString(run.settings().seed()));
        attributes.setAfterFailure(AfterFailureMode.RANDOM_SEED);
        attributes.setEdgeCases(EdgeCasesMode.NONE);
        // BOUNDED shrinking would go on in another thread after its ten seconds.
        attributes.setShrinking(random ? ShrinkingMode.FULL : ShrinkingMode.OFF);
        check = new Check(claim(context), run, random ? tries : 0);
        long began = System.nanoTime();
        PropertyExecutionResult result = property.execute();
        List<Evidence> evidence = check.evidence(result.throwable());
        run.add(claim(context), evidence, began);
        String faults = Faults.text(evidence);
        return faults.isEmpty() ? result.mapToSuccessful() : result.mapToFailed(ClaimRun.withoutStack(faults));
    }

    @Override
    public TryExecutionResult aroundTry(TryLifecycleContext context, TryExecutor attempt, List<Object> parameters) {
        Optional<Case> tried = parameters.stream()
                .filter(Case.class::isInstance)
                .map(Case.class::cast)
                .findFirst();
        return check.fails(tried, () -> attempt.execute(parameters).throwable())
                ? TryExecutionResult.falsified(STEP)
                : TryExecutionResult.satisfied();
    }

    /** Innermost, since the try runs on a thread that has none of jqwik's state. */
    @Override
    public int aroundTryProximity() {
        return Integer.MAX_VALUE / 2;
    }

    @Override
    public Optional<ParameterSupplier> resolve(ParameterResolutionContext parameter, LifecycleContext context) {
        return parameter.typeUsage().isOfType(Check.class) ? Optional.of(anyTry -> check) : Optional.empty();
    }

    private static Claim claim(LifecycleContext context) {
        return context.findAnnotation(Claim.class).orElseThrow();
    }
}
