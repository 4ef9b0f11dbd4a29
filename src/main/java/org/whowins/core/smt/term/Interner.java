package org.whowins.core.smt.term;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;

/** Gives the one term of each shape, for as long as that term is in use. */
final class Interner<S, T extends Term> {
    private final Map<S, WeakReference<T>> terms = new WeakHashMap<>();
    private final Function<S, T> make;

    Interner(Function<S, T> make) {
        this.make = make;
    }

    synchronized T of(S shape) {
        WeakReference<T> known = terms.get(shape);
        T term = known == null ? null : known.get();
        if (term == null) {
            term = make.apply(shape);
            // The entry must be keyed by the shape that the new term holds, or it would be collected early.
            terms.remove(shape);
            terms.put(shape, new WeakReference<>(term));
        }
        return term;
    }
}
