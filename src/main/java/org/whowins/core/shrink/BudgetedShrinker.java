package org.whowins.core.shrink;

import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.Standing;

/** A shrinker that gives up in the end. jqwik keeps every candidate, so the budget is on their total size. */
public final class BudgetedShrinker<T> implements Shrinker<T> {
    private static final long MOST_NUMBERS = 30_000_000;
    private static final int OVERHEAD = 50;

    private final Shrinker<T> shrinker;
    private final ToIntFunction<T> size;
    private final BooleanSupplier outOfTime;
    private long spent;
    private boolean gaveUp;

    public BudgetedShrinker(Shrinker<T> shrinker, ToIntFunction<T> size, BooleanSupplier outOfTime) {
        this.shrinker = shrinker;
        this.size = size;
        this.outOfTime = outOfTime;
    }

    @Override
    public Stream<T> smaller(T value) {
        return shrinker.smaller(value).takeWhile(candidate -> {
            spent += size.applyAsInt(candidate) + OVERHEAD;
            gaveUp |= spent > MOST_NUMBERS || outOfTime.getAsBoolean();
            return !gaveUp;
        });
    }

    /** What may be said of the last case, short of an exhaustive pass. */
    public Standing standing() {
        return gaveUp ? Standing.UNFINISHED : Standing.UNSHRINKABLE;
    }
}
