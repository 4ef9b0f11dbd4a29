package org.whowins.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Sees every case that jqwik evaluates. Whatever follows the first failure is shrinking, and jqwik accepts the first
 * candidate that fails, so the failures in order are the trace.
 */
final class TrialLog<T> {
    private final Predicate<T> holds;
    private final List<T> trace = new ArrayList<>();
    private long tries;
    private long evaluations;
    private Optional<Throwable> thrown = Optional.empty();

    TrialLog(Predicate<T> holds) {
        this.holds = holds;
    }

    BooleanSupplier attempt(T value) {
        return new Attempt<>(this, value);
    }

    TrialResult<T> result() {
        return new TrialResult<>(tries, List.copyOf(trace), evaluations, thrown);
    }

    /** A candidate that fails in another way than the first failure did is no step. */
    private boolean passes(T value) {
        if (trace.isEmpty()) {
            tries++;
        } else {
            evaluations++;
        }
        Optional<Throwable> fault = Optional.empty();
        try {
            if (holds.test(value)) {
                return true;
            }
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            fault = Optional.of(e);
        }
        if (!trace.isEmpty() && !fault.map(Object::getClass).equals(thrown.map(Object::getClass))) {
            return true;
        }
        thrown = fault;
        trace.add(value);
        return false;
    }

    /** Equal for equal cases, so that jqwik evaluates a candidate once. Short in print, since jqwik prints it. */
    private record Attempt<T>(TrialLog<T> log, T value) implements BooleanSupplier {
        @Override
        public boolean getAsBoolean() {
            return log.passes(value);
        }

        @Override
        public String toString() {
            return "a case";
        }
    }
}
