package org.whowins.core.smt.term;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What numbers and truths share. Two terms of one shape are the same object, so {@code ==} compares them and a part that is used
 * twice is stored once. Written out, a term can be exponentially larger than it is stored: visit each part once.
 */
public abstract sealed class Term permits Num, Truth {
    private static final int HUGE = 1 << 28;

    private final List<Term> parts;
    private final Set<Variable> variables;
    private final int size;
    private final int folds;

    /**
     * @param bound the variables that this term binds
     * @param own those that it mentions beside its parts'
     */
    Term(List<Term> parts, List<Variable> bound, List<Variable> own) {
        this.parts = parts;
        Set<Variable> free = new LinkedHashSet<>(own);
        long symbols = 1;
        int deepest = 0;
        for (Term part : parts) {
            free.addAll(part.variables());
            symbols += part.size;
            deepest = Math.max(deepest, part.folds);
        }
        bound.forEach(free::remove);
        variables = Collections.unmodifiableSet(free);
        size = (int) Math.min(HUGE, symbols);
        folds = deepest + (bound.isEmpty() ? 0 : 1);
    }

    public final List<Term> parts() {
        return parts;
    }

    /** The free ones. A list's length stands for its entries too. */
    public Set<Variable> variables() {
        return variables;
    }

    public final boolean mentions(Variable variable) {
        return variables().contains(variable);
    }

    public final boolean mentionsAny(Collection<Variable> some) {
        return !Collections.disjoint(variables(), some);
    }

    /** How many symbols it has when written out. */
    public final int size() {
        return size;
    }

    /** How deep folds and quantifiers are nested in it. */
    public final int nesting() {
        return folds;
    }

    /** Each once, and after its own parts. */
    public final Set<Term> subterms() {
        Set<Term> found = new LinkedHashSet<>();
        collect(found);
        return found;
    }

    private void collect(Set<Term> found) {
        if (!found.contains(this)) {
            parts.forEach(part -> part.collect(found));
            found.add(this);
        }
    }

    /** The numbers among its subterms. */
    public final Stream<Num> numbers() {
        return subterms().stream().filter(Num.class::isInstance).map(Num.class::cast);
    }

    /** The truths among its subterms. */
    public final Stream<Truth> truths() {
        return subterms().stream().filter(Truth.class::isInstance).map(Truth.class::cast);
    }

    public final boolean uses(Predicate<Op> operator) {
        return numbers().anyMatch(number -> number.shape() instanceof Num.Arithmetic step && operator.test(step.op()));
    }

    @Override
    public final String toString() {
        return JavaText.brief(this);
    }
}
