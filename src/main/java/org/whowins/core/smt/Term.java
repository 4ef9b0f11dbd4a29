package org.whowins.core.smt;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A whole number or a truth value that depends on a position's numbers and a move's parameters. Equal only to itself. */
public final class Term {
    /** The variables below this are the position's numbers, and the others are parameters. */
    public static final int FIRST_PARAMETER = 16;

    public static final int VARIABLES = 24;
    public static final Term TRUE = new Term(Op.TRUTH, 1);
    public static final Term FALSE = new Term(Op.TRUTH, 0);
    public static final Term ZERO = of(0);

    private static final List<Term> NAMED = IntStream.range(0, VARIABLES)
            .mapToObj(index -> new Term(Op.VARIABLE, index))
            .toList();
    private static final Set<Op> TESTS = EnumSet.of(Op.TRUTH, Op.FOR_ALL, Op.NOT, Op.AND, Op.OR, Op.EQUAL, Op.LESS);

    final Op op;
    final long value;
    final Term[] parts;

    private Term(Op op, long value, Term... parts) {
        this.op = op;
        this.value = value;
        this.parts = parts;
    }

    public static Term of(long number) {
        return new Term(Op.NUMBER, number);
    }

    public static Term variable(int index) {
        return NAMED.get(index);
    }

    /** The numbers of a position of this length. */
    public static List<Term> position(int length) {
        return NAMED.subList(0, length);
    }

    public static Term any(Stream<Term> terms) {
        return terms.reduce(FALSE, Term::or);
    }

    public static Term all(Stream<Term> terms) {
        return terms.reduce(TRUE, Term::and);
    }

    public static Term sum(Stream<Term> terms) {
        return terms.reduce(ZERO, Term::plus);
    }

    public static List<Term> sorted(List<Term> terms) {
        Term[] row = terms.toArray(Term[]::new);
        for (int end = 1; end < row.length; end++) {
            for (int at = end; at > 0; at--) {
                Term lower = row[at - 1].apply(Op.MIN, row[at]);
                row[at] = row[at - 1].apply(Op.MAX, row[at]);
                row[at - 1] = lower;
            }
        }
        return List.of(row);
    }

    /** Works out what needs no variable. */
    public Term apply(Op how, Term other) {
        if (how == Op.AND || how == Op.OR) {
            Term neutral = how == Op.AND ? TRUE : FALSE;
            if (isConstant() || other.isConstant()) {
                return this == neutral || other == neutral.not() ? other : this;
            }
        }
        if (isConstant() && other.isConstant()) {
            long result = how.meaning.applyAsLong(value, other.value);
            return TESTS.contains(how) ? truth(result) : of(result);
        }
        boolean adds = how == Op.ADD || how == Op.XOR;
        if (adds && isZero()) {
            return other;
        }
        return (adds || how == Op.SUBTRACT) && other.isZero() ? this : new Term(how, 0, this, other);
    }

    private boolean isZero() {
        return op == Op.NUMBER && value == 0;
    }

    private static Term truth(long value) {
        return value == 0 ? FALSE : TRUE;
    }

    public Term not() {
        return isConstant() ? truth(1 - value) : op == Op.NOT ? parts[0] : new Term(Op.NOT, 0, this);
    }

    public Term choose(Term then, Term otherwise) {
        return this == TRUE || then == otherwise
                ? then
                : this == FALSE ? otherwise : new Term(Op.IF, 0, this, then, otherwise);
    }

    /** That this holds whatever its parameters are. */
    public Term always() {
        return variables().anyMatch(index -> index >= FIRST_PARAMETER) ? new Term(Op.FOR_ALL, 0, this) : this;
    }

    public Term and(Term other) {
        return apply(Op.AND, other);
    }

    public Term or(Term other) {
        return apply(Op.OR, other);
    }

    public Term plus(Term other) {
        return apply(Op.ADD, other);
    }

    public Term minus(Term other) {
        return apply(Op.SUBTRACT, other);
    }

    public Term is(Term other) {
        return apply(Op.EQUAL, other);
    }

    public Term below(Term other) {
        return apply(Op.LESS, other);
    }

    public Term atMost(Term other) {
        return other.below(this).not();
    }

    public Term within(long low, long high) {
        return of(low).atMost(this).and(atMost(of(high)));
    }

    public Op op() {
        return op;
    }

    public boolean isConstant() {
        return op == Op.NUMBER || op == Op.TRUTH;
    }

    public boolean isTruth() {
        return op == Op.IF ? parts[1].isTruth() : TESTS.contains(op);
    }

    /** @throws ArithmeticException beyond the range of a {@code long} */
    public long at(long[] variables) {
        return switch (op) {
            case NUMBER, TRUTH -> value;
            case VARIABLE -> variables[(int) value];
            case IF -> parts[parts[0].holds(variables) ? 1 : 2].at(variables);
            case NOT -> 1 - parts[0].at(variables);
            case AND -> parts[0].holds(variables) ? parts[1].at(variables) : 0;
            case OR -> parts[0].holds(variables) ? 1 : parts[1].at(variables);
            case LESS -> parts[0].at(variables) < parts[1].at(variables) ? 1 : 0;
            default -> op.meaning.applyAsLong(parts[0].at(variables), parts[1].at(variables));
        };
    }

    public boolean holds(long[] variables) {
        return at(variables) != 0;
    }

    /** The variables of a position, with every parameter 0. */
    public static long[] variablesOf(int[] row) {
        long[] variables = new long[VARIABLES];
        for (int index = 0; index < row.length; index++) {
            variables[index] = row[index];
        }
        return variables;
    }

    /** With other terms for the variables from {@code first} on. */
    public Term with(int first, List<Term> values) {
        return rewritten(term -> {
            if (term.op == Op.FOR_ALL) {
                throw new IllegalArgumentException("a quantifier must come last");
            }
            return term.op == Op.VARIABLE && term.value >= first && term.value - first < values.size()
                    ? values.get((int) term.value - first)
                    : term;
        });
    }

    /** Changes each part after its own parts, and nothing under a quantifier. */
    Term rewritten(UnaryOperator<Term> change) {
        Map<Term, Term> changed = new HashMap<>();
        for (Term term : subterms(false)) {
            List<Term> inner = Arrays.stream(term.parts).map(changed::get).toList();
            changed.put(
                    term,
                    switch (term.op) {
                        case NUMBER, TRUTH, VARIABLE, FOR_ALL -> change.apply(term);
                        case IF -> inner.get(0).choose(inner.get(1), inner.get(2));
                        case NOT -> inner.get(0).not();
                        default ->
                            Optional.of(inner.get(0).apply(term.op, inner.get(1)))
                                    .map(built -> built.op == term.op ? change.apply(built) : built)
                                    .orElseThrow();
                    });
        }
        return changed.get(this);
    }

    /** Each once, and after its own parts. */
    public Set<Term> subterms(boolean underQuantifiers) {
        Set<Term> found = new LinkedHashSet<>();
        collect(found, underQuantifiers);
        return found;
    }

    private void collect(Set<Term> found, boolean underQuantifiers) {
        if (!found.contains(this)) {
            for (Term part : op == Op.FOR_ALL && !underQuantifiers ? new Term[0] : parts) {
                part.collect(found, underQuantifiers);
            }
            found.add(this);
        }
    }

    public IntStream variables() {
        return subterms(true).stream()
                .filter(term -> term.op == Op.VARIABLE)
                .mapToInt(term -> (int) term.value)
                .sorted();
    }

    public boolean isBitwise() {
        return subterms(true).stream().anyMatch(term -> term.op.isBitwise());
    }

    /** As Java, with these names for the position's numbers. */
    public String text(List<String> names) {
        String text = bracketed(names);
        return op.java.startsWith("(") ? text.substring(1, text.length() - 1) : text;
    }

    private String bracketed(List<String> names) {
        return parts.length > 0
                ? op.java.formatted(Arrays.stream(parts)
                        .map(part -> op.java.startsWith("Math") ? part.text(names) : part.bracketed(names))
                        .toArray())
                : op == Op.VARIABLE
                        ? names.get((int) value)
                        : op == Op.TRUTH ? String.valueOf(value != 0) : String.valueOf(value);
    }
}
