package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Truth;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;
import org.whowins.verify.claims.prover.Formula;

/** A few lines of a test's own Java, which are both run and read. */
record Snippet(Moves code, Overflow overflow) implements NumberGame {
    /** The largest is more rounds than a loop is unrolled for. */
    private static final int[] NUMBERS = {-2, 0, 1, 1, 2, 3, 5, 70};

    private static final int POSITIONS = 24;
    private static final int LENGTH = 3;
    private static final int LONGEST = 7;

    interface Moves extends Serializable {
        List<int[]> of(int[] w);
    }

    interface Numbers extends Serializable {
        int[] of(int[] w);
    }

    interface Whole extends Serializable {
        int of(int[] w);
    }

    interface Wide extends Serializable {
        long of(int[] w);
    }

    interface Holds extends Serializable {
        boolean of(int[] w);
    }

    interface Adding extends Serializable {
        void to(List<int[]> next, int[] w);
    }

    static Snippet rows(Moves code) {
        return new Snippet(code, Overflow.IS_A_FAULT);
    }

    static Snippet adding(Adding code) {
        return rows(w -> {
            List<int[]> next = new ArrayList<>();
            code.to(next, w);
            return next;
        });
    }

    static Snippet row(Numbers code) {
        return rows(w -> List.of(code.of(w)));
    }

    static Snippet number(Whole code) {
        return row(w -> new int[] {code.of(w)});
    }

    static Snippet wide(Wide code) {
        return row(w -> new int[] {(int) (code.of(w) >> 32), (int) (code.of(w) % 1_000_003)});
    }

    static Snippet truth(Holds code) {
        return number(w -> code.of(w) ? 1 : 0);
    }

    Snippet wrapping() {
        return new Snippet(code, Overflow.WRAPS);
    }

    @Override
    public Positions positions() {
        return Positions.lists(0, 1);
    }

    @Override
    public List<int[]> moves(int[] w) {
        return code.of(w);
    }

    /** On three small numbers the formula has a fault exactly where the code throws, and elsewhere the same result. */
    Snippet isExact() {
        Random random = new Random(1);
        return isExact(Formula.ofLength(LENGTH, this, overflow), () -> drawn(random, LENGTH));
    }

    Snippet isExactAtAnyLength() {
        Random random = new Random(1);
        return isExact(Formula.ofAnyLength(this, overflow), () -> drawn(random, 1 + random.nextInt(LONGEST)));
    }

    private static int[] drawn(Random random, int length) {
        return random.ints(length, 0, NUMBERS.length).map(at -> NUMBERS[at]).toArray();
    }

    private Snippet isExact(Formula formula, Supplier<int[]> positions) {
        Stream.generate(positions).limit(POSITIONS).forEach(position -> compare(formula, position));
        return this;
    }

    Snippet isExactAt(int... position) {
        compare(Formula.ofLength(position.length, this, overflow), position);
        return this;
    }

    private void compare(Formula formula, int[] position) {
        assertEquals(
                run(position),
                formula.fault(position)
                        .map(Snippet::outcome)
                        .orElseGet(() -> formula.next(position).toString()),
                () -> Arrays.toString(position));
    }

    private static String outcome(Event fault) {
        return fault.kind() == Event.Kind.THROW ? "a throw" : fault.words();
    }

    private String run(int[] position) {
        try {
            return moves(position.clone()).stream()
                    .map(Arrays::toString)
                    .collect(Collectors.toCollection(TreeSet::new))
                    .toString();
        } catch (RuntimeException thrown) {
            return "a throw";
        }
    }

    Snippet faults(String words, int... position) {
        assertEquals(
                Optional.of(words),
                Formula.ofLength(position.length, this, overflow)
                        .fault(position)
                        .map(Event::words));
        return this;
    }

    Reading<List<Move>> reading() {
        return Formula.ofLength(1, this, overflow).reading();
    }

    /** On the one number w0, with each move as its guard and its row. */
    Snippet reads(String moves) {
        assertEquals(moves, text(reading()));
        return this;
    }

    /** The same on the list w of length n. */
    Snippet readsAtAnyLength(String moves) {
        assertEquals(moves, text(Formula.ofAnyLength(this, overflow).reading()));
        return this;
    }

    private static String text(Reading<List<Move>> reading) {
        return reading.result().stream()
                .map(move -> (move.guard() == Truth.TRUE ? "" : move.guard() + " -> ")
                        + move.next().terms())
                .collect(Collectors.joining("; "));
    }

    Snippet isRefused(String why) {
        return isRefused(why, () -> Formula.ofLength(LENGTH, this, overflow));
    }

    Snippet isRefusedAtAnyLength(String why) {
        return isRefused(why, () -> Formula.ofAnyLength(this, overflow));
    }

    private Snippet isRefused(String why, Runnable reading) {
        String message = assertThrows(Unreadable.class, reading::run).getMessage();
        assertTrue(message.endsWith(why), message);
        return this;
    }

    Snippet faultsAtAnyLength(String words, int... position) {
        assertEquals(
                Optional.of(words),
                Formula.ofAnyLength(this, overflow).fault(position).map(Event::words));
        return this;
    }
}
