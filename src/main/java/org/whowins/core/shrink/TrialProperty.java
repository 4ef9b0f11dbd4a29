package org.whowins.core.shrink;

import java.util.List;
import java.util.function.BooleanSupplier;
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
import org.whowins.core.solver.Threads;

/** The property that jqwik's engine runs for every {@link Trial}. The engine makes the instance, so the trial waits in a field. */
final class TrialProperty {
    private record Request(Arbitrary<BooleanSupplier> attempts, int tries, long seed) {}

    private static Request current;

    /** FULL shrinking stays on this thread. BOUNDED would go on in another one after its ten seconds. */
    @Property(
            generation = GenerationMode.RANDOMIZED,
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

    static synchronized void launch(Arbitrary<BooleanSupplier> attempts, int tries, long seed) {
        current = new Request(attempts, tries, seed);
        try {
            for (Throwable fault : Jqwik.run(List.of(TrialProperty.class))) {
                // A falsified property is an AssertionError. Anything else came from a generator, a shrinker or the
                // engine.
                if (!(fault instanceof AssertionError)) {
                    throw Threads.unchecked(fault);
                }
            }
        } finally {
            current = null;
        }
    }

    /** Sets what annotations cannot know.  */
    static final class Attributes implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            context.attributes().setTries(current.tries());
            context.attributes().setSeed(Long.toString(current.seed()));

            return property.execute();
        }
    }
}
