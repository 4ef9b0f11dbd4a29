package org.whowins.core.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import net.jqwik.api.Arbitrary;
import org.whowins.core.solver.Threads;

/** A jqwik property that is made at run time, for a rule that is known only then. */
public final class Trial {
    private Trial() {}

    /** Equal for equal cases, so that jqwik evaluates a candidate once. Short in print, since jqwik prints it. */
    private record Test<T>(T value, Predicate<T> holds) implements BooleanSupplier {
        @Override
        public boolean getAsBoolean() {
            return holds.test(value);
        }

        @Override
        public String toString() {
            return "a case";
        }
    }

    /**
     * Draws cases until one fails, and then shrinks it. It runs on the caller's thread, one trial at a time in a JVM,
     * since jqwik's stores are global. What {@code examine} throws ends the trial, and is thrown here.
     *
     * @throws IllegalStateException if jqwik neither found a failure nor made every try
     */
    public static <T> Trace<T> run(
            Arbitrary<T> cases, int tries, long seed, Function<T, Optional<Failure<T>>> examine) {
        Trace<T> trace = new Trace<>();
        List<Throwable> thrown = new ArrayList<>();
        Predicate<T> holds = value -> {
            try {
                return !thrown.isEmpty() || !trace.accepts(examine.apply(value));
            } catch (RuntimeException | Error fault) {
                return !thrown.add(fault);
            }
        };
        TrialProperty.launch(cases.map(value -> new Test<>(value, holds)), tries, seed);
        if (!thrown.isEmpty()) {
            throw Threads.unchecked(thrown.get(0));
        }
        if (trace.last().isEmpty() && (trace.tries() != tries || tries == 0)) {
            throw new IllegalStateException("the property ran " + trace.tries() + " tries of " + tries);
        }
        return trace;
    }
}
