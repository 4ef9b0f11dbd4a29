package org.whowins.core.smt.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;

/**
 * Which numbers of a formula are written as bit vectors, and how wide. Numbers that meet in an operation or a comparison form a
 * group, and share a sort. A group is on bits if it works on bits and is bounded. Its vectors hold every value of every
 * member, so nothing overflows and the script means the same as the formula.
 */
final class Sorts {
    /** The width that stands for the integers. */
    static final int INTEGERS = 0;

    /** So many divisions by powers of two show code that takes numbers apart into bits. */
    private static final int MANY_SHIFTS = 8;

    private final Map<Num, Num> leaders = new HashMap<>();
    private final Map<Num, Integer> widths = new HashMap<>();

    /** All on the integers. */
    Sorts() {}

    Sorts(Truth formula) {
        for (Term term : formula.subterms()) {
            List<Num> meeting = Stream.concat(Stream.of(term), term.parts().stream())
                    .filter(part -> part instanceof Num number && !number.isConstant())
                    .map(Num.class::cast)
                    .toList();
            meeting.forEach(number -> leaders.put(leader(number), leader(meeting.get(0))));
        }
        Map<Num, List<Term>> groups = new HashMap<>();
        for (Term term : formula.subterms()) {
            member(term)
                    .ifPresent(number -> groups.computeIfAbsent(leader(number), first -> new ArrayList<>())
                            .add(term));
        }
        groups.forEach((leader, terms) -> widths.put(leader, widthFor(terms)));
    }

    /** The number whose sort a term's operands have. */
    private static Optional<Num> member(Term term) {
        return Stream.concat(Stream.of(term), term.parts().stream())
                .filter(part -> part instanceof Num number && !number.isConstant())
                .map(Num.class::cast)
                .findFirst();
    }

    private Num leader(Num number) {
        Num leader = number;
        while (leaders.getOrDefault(leader, leader) != leader) {
            leader = leaders.get(leader);
        }
        leaders.put(number, leader);
        return leader;
    }

    private static int widthFor(List<Term> group) {
        Interval all = group.stream()
                .flatMap(term -> Stream.concat(Stream.of(term), term.parts().stream()))
                .filter(Num.class::isInstance)
                .map(number -> ((Num) number).range())
                .reduce(Interval.of(0), Interval::hull);
        List<Num.Arithmetic> steps = group.stream()
                .flatMap(term -> term instanceof Num number && number.shape() instanceof Num.Arithmetic step
                        ? Stream.of(step)
                        : Stream.empty())
                .toList();
        boolean onBits = steps.stream().anyMatch(step -> step.op().isBitwise())
                || steps.stream()
                                .filter(step -> step.op() == Op.FLOOR_DIVIDE && isPowerOfTwo(step.right()))
                                .map(Num.Arithmetic::right)
                                .distinct()
                                .count()
                        >= MANY_SHIFTS;
        // One bit is the sign, and one is room for a dividend less its remainder.
        return onBits && all.isBounded() ? Long.SIZE - Long.numberOfLeadingZeros(all.size()) + 2 : INTEGERS;
    }

    static boolean isPowerOfTwo(Num number) {
        return number.isConstant() && number.value() > 0 && Long.bitCount(number.value()) == 1;
    }

    /** That of a number that is not constant, or of a comparison's operands. */
    int width(Term term) {
        return member(term)
                .map(number -> widths.getOrDefault(leader(number), INTEGERS))
                .orElse(INTEGERS);
    }

    boolean usesBits() {
        return widths.values().stream().anyMatch(width -> width != INTEGERS);
    }

    boolean usesIntegers() {
        return widths.isEmpty() || widths.containsValue(INTEGERS);
    }
}
