package org.whowins.core.smt.script;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * Which numbers of a formula are written as bit vectors, and how wide. Numbers that meet in an operation or a comparison form a
 * group, and share a sort; so do the entries of a list, and so do its indices. A bounded group is on bits if it works on bits,
 * or holds the entries of a list whose indices are on bits. Its vectors hold every value of every member, so nothing overflows and
 * the script means the same as the formula.
 */
final class Sorts {
    /** The width that stands for the integers. */
    static final int INTEGERS = 0;

    /** So many divisions by powers of two show code that takes numbers apart into bits. */
    private static final int MANY_SHIFTS = 8;

    /** Two numbers that stand for all the indices and all the entries of a list. */
    private record Signature(Variable index, Variable entry) {}

    private final Map<Num, Num> leaders = new HashMap<>();
    private final Map<Num, Integer> widths = new HashMap<>();
    private final Map<ListVariable, Signature> lists = new HashMap<>();

    /** All on the integers. */
    Sorts() {}

    Sorts(Truth formula) {
        List<List<Num>> meetings = formula.subterms().stream()
                .flatMap(this::meetings)
                .filter(meeting -> first(meeting).isPresent())
                .toList();
        for (List<Num> meeting : meetings) {
            Num first = first(meeting).orElseThrow();
            meeting.stream().filter(Sorts::hasOwnSort).forEach(number -> leaders.put(leader(number), leader(first)));
        }
        Map<Num, Set<Num>> groups = new HashMap<>();
        meetings.forEach(
                meeting -> groups.computeIfAbsent(leader(first(meeting).orElseThrow()), absent -> new HashSet<>())
                        .addAll(meeting));
        groups.forEach((leader, members) -> widths.put(leader, worksOnBits(members) ? widthFor(members) : INTEGERS));
        // A solver is slow on a function from bit vectors to the integers.
        lists.values().stream()
                .filter(list -> width(list.index) != INTEGERS)
                .map(list -> leader(list.entry))
                .forEach(leader -> widths.put(leader, widthFor(groups.get(leader))));
    }

    /** The lists of numbers that a term makes share a sort. */
    private Stream<List<Num>> meetings(Term term) {
        if (term instanceof Num number && number.shape() instanceof Num.Entry entry) {
            return Stream.of(
                    List.of(signature(entry.list()).index, entry.index()),
                    List.of(signature(entry.list()).entry, number));
        }
        return Stream.of(operands(term));
    }

    private Signature signature(ListVariable list) {
        return lists.computeIfAbsent(
                list,
                absent -> new Signature(new Variable("index", Interval.of(0)), new Variable("entry", Interval.of(0))));
    }

    private static List<Num> operands(Term term) {
        return Stream.concat(Stream.of(term), term.parts().stream())
                .filter(Num.class::isInstance)
                .map(Num.class::cast)
                .toList();
    }

    /** A constant, or a choice between two, takes the sort of what it meets, and so joins no groups. */
    static boolean hasOwnSort(Num number) {
        return !number.isConstant()
                && !(number.shape() instanceof Num.Choice choice
                        && choice.then().isConstant()
                        && choice.otherwise().isConstant());
    }

    private static Optional<Num> first(List<Num> meeting) {
        return meeting.stream().filter(Sorts::hasOwnSort).findFirst();
    }

    private Num leader(Num number) {
        Num leader = number;
        while (leaders.getOrDefault(leader, leader) != leader) {
            leader = leaders.get(leader);
        }
        leaders.put(number, leader);
        return leader;
    }

    private static boolean worksOnBits(Set<Num> group) {
        List<Num.Arithmetic> steps = group.stream()
                .flatMap(number -> number.shape() instanceof Num.Arithmetic step ? Stream.of(step) : Stream.empty())
                .toList();
        long shifts = steps.stream()
                .filter(step -> step.op() == Op.FLOOR_DIVIDE && isPowerOfTwo(step.right()))
                .map(Num.Arithmetic::right)
                .distinct()
                .count();
        return shifts >= MANY_SHIFTS
                || steps.stream().anyMatch(step -> step.op().isBitwise());
    }

    private static int widthFor(Set<Num> group) {
        Interval all = group.stream().map(Num::range).reduce(Interval.of(0), Interval::hull);
        // One bit is the sign, and one is room for a dividend less its remainder.
        return all.isBounded() ? Long.SIZE - Long.numberOfLeadingZeros(all.size()) + 2 : INTEGERS;
    }

    static boolean isPowerOfTwo(Num number) {
        return number.isConstant() && number.value() > 0 && Long.bitCount(number.value()) == 1;
    }

    /** That of a number that has its own sort, or of a comparison's operands. */
    int width(Term term) {
        return first(operands(term))
                .map(number -> widths.getOrDefault(leader(number), INTEGERS))
                .orElse(INTEGERS);
    }

    int indexWidth(ListVariable list) {
        return width(signature(list).index);
    }

    int entryWidth(ListVariable list) {
        return width(signature(list).entry);
    }

    boolean usesBits() {
        return widths.values().stream().anyMatch(width -> width != INTEGERS);
    }

    boolean usesIntegers() {
        return widths.isEmpty() || widths.containsValue(INTEGERS);
    }
}
