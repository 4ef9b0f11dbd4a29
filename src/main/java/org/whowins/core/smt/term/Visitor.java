package org.whowins.core.smt.term;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;

/**
 * Makes an {@code N} of each number and a {@code T} of each truth. It remembers its results, so a shared part is visited once.
 */
public abstract class Visitor<N, T> {
    private final Map<Num, N> numbers = new HashMap<>();
    private final Map<Truth, T> truths = new HashMap<>();

    public final N of(Num number) {
        N result = numbers.get(number);
        if (result == null) {
            stopIfInterrupted();
            result = visit(number);
            numbers.put(number, result);
        }
        return result;
    }

    public final T of(Truth truth) {
        T result = truths.get(truth);
        if (result == null) {
            result = visit(truth);
            truths.put(truth, result);
        }
        return result;
    }

    /** Terms can grow beyond any time and memory, so a thread that nobody waits for must not go on with them. */
    private static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** The first visit. An override can treat some terms specially. */
    protected N visit(Num number) {
        return number.shape().accept(this);
    }

    /** The first visit. An override can treat some terms specially. */
    protected T visit(Truth truth) {
        return truth.shape().accept(this);
    }

    protected abstract N constant(long value);

    protected abstract N variable(Variable variable);

    protected abstract N arithmetic(Num.Arithmetic step);

    protected abstract N choice(Num.Choice choice);

    protected abstract N entry(Num.Entry entry);

    protected abstract N fold(Num.Fold fold);

    protected abstract N first(Num.First first);

    protected abstract T literal(boolean value);

    protected abstract T not(Truth operand);

    protected abstract T junction(Truth.Junction junction);

    protected abstract T comparison(Truth.Comparison comparison);

    protected abstract T forAll(Truth.ForAll all);
}
