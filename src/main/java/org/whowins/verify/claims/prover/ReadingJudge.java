package org.whowins.verify.claims.prover;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.row.Row;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.solver.Threads;
import org.whowins.spi.NumberGame;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Unreadable;

/** Compares what the reader makes of a game's moves with what the JVM does. */
public final class ReadingJudge {
    /** Terms are walked by recursion, and unrolled loops make them deep. */
    private static final long STACK_BYTES = 256L << 20;

    private static final int LONGEST = 6;
    private static final int LONGEST_KNOWN = 3;

    /** Near these, arithmetic overflows or a cast loses bits. */
    private static final int[] EDGES = {
        127, 32_768, 46_341, 65_536, 1 << 30, 1_000_000_000, -1_000_000_000, Integer.MAX_VALUE, Integer.MIN_VALUE
    };

    /** What a comparison came across. */
    public enum Met {
        KNOWN_LENGTH("it agrees on a position of known length"),
        ANY_LENGTH("it agrees on a position of unknown length"),
        LARGE("it agrees on a number beyond a million"),
        WRAPPED("it agrees where an int wraps around"),
        PARAMETER("it agrees, with a loop as a move's parameter"),
        FOLD("it agrees, with a loop as a fold"),
        OVERFLOW("it logs an overflow"),
        THROW("it logs a fault where the JVM throws");

        private final String words;

        Met(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    private final NumberGame game;
    private final Set<Met> met = EnumSet.noneOf(Met.class);

    /** Where the formula that does not wrap around has logged an overflow. */
    private final Set<int[]> overflowing = new HashSet<>();

    private ReadingJudge(NumberGame game) {
        this.game = game;
    }

    /**
     * Reads the game in both ways of treating overflow, at an unknown length and at a known one.
     *
     * @param each how many positions each formula is evaluated at
     * @throws Disagreement where a formula logs no fault, and the JVM throws or gives other moves
     */
    public static Set<Met> examine(NumberGame game, Random random, int length, int each) {
        ReadingJudge judge = new ReadingJudge(game);
        return Threads.await(Threads.start(STACK_BYTES, () -> {
            judge.compare(
                    overflow -> Formula.ofLength(length, game, overflow),
                    Stream.generate(() -> position(random, length)).limit(each).toList(),
                    Met.KNOWN_LENGTH);
            judge.compare(
                    overflow -> Formula.ofAnyLength(game, overflow),
                    Stream.generate(() -> position(random, 1 + random.nextInt(LONGEST)))
                            .limit(each)
                            .toList(),
                    Met.ANY_LENGTH);
            return judge.met;
        })::get);
    }

    /** The positions depend on the program alone, so that a failure repeats while the program shrinks. */
    public static Set<Met> examine(NumberGame game, Program program, int each) {
        Random random = new Random(
                program.lines().isEmpty() ? 0 : program.lines().get(0).hashCode());
        return examine(game, random, 1 + random.nextInt(LONGEST_KNOWN), each);
    }

    /** Half of them have small numbers only, on which loops go round and indices fit. */
    private static int[] position(Random random, int length) {
        boolean small = random.nextBoolean();
        return IntStream.range(0, length)
                .map(at -> switch (random.nextInt(small ? 2 : 4)) {
                    case 0 -> random.nextInt(-2, 5);
                    case 1 -> random.nextInt(random.nextBoolean() ? 4 : 40);
                    case 2 -> EDGES[random.nextInt(EDGES.length)] + random.nextInt(-1, 2);
                    default -> random.nextInt() >> random.nextInt(Integer.SIZE);
                })
                .toArray();
    }

    private void compare(Function<Overflow, Formula> read, List<int[]> positions, Met kind) {
        try {
            Formula plain = read.apply(Overflow.IS_A_FAULT);
            positions.forEach(position -> compare(plain, Overflow.IS_A_FAULT, position, kind));
            // As in the prover, ints wrap around only in a game that is known to overflow.
            if (positions.stream().anyMatch(overflowing::contains)) {
                Formula wrapping = read.apply(Overflow.WRAPS);
                positions.forEach(position -> compare(wrapping, Overflow.WRAPS, position, kind));
            }
        } catch (Unreadable refused) {
            // Nothing is proved of such a game. The coverage shows that enough are read.
        }
    }

    private void compare(Formula formula, Overflow overflow, int[] position, Met kind) {
        Set<String> said;
        try {
            Optional<Event> fault = formula.fault(position);
            if (fault.isPresent()) {
                noteFault(fault.get(), position);
                return;
            }
            said = formula.next(position);
        } catch (ArithmeticException tooLarge) {
            // The formula's answer is not known, so there is nothing to compare.
            return;
        }
        Disagreement.unlessEqual(
                "from " + Row.text(position) + (kind == Met.ANY_LENGTH ? ", read at an unknown length" : "")
                        + (overflow == Overflow.WRAPS ? ", with wrapping ints" : "") + ", the set of moves",
                said,
                run(position).<Object>map(rows -> rows).orElse("none, since the code throws"),
                "the JVM");
        note(kind, true);
        note(Met.LARGE, Arrays.stream(position).anyMatch(number -> Math.abs(number) > 1_000_000));
        note(Met.WRAPPED, overflow == Overflow.WRAPS && overflowing.contains(position));
        note(Met.PARAMETER, formula.hasParameters());
        note(Met.FOLD, formula.hasFolds());
    }

    private void noteFault(Event fault, int[] position) {
        if (fault.kind() == Event.Kind.OVERFLOW) {
            overflowing.add(position);
            met.add(Met.OVERFLOW);
        }
        note(Met.THROW, run(position).isEmpty());
    }

    private void note(Met what, boolean happened) {
        if (happened) {
            met.add(what);
        }
    }

    /** Empty if the code throws. */
    private Optional<Set<String>> run(int[] position) {
        try {
            return Optional.of(game.moves(position.clone()).stream()
                    .map(Arrays::toString)
                    .collect(Collectors.toCollection(TreeSet::new)));
        } catch (RuntimeException thrown) {
            return Optional.empty();
        }
    }
}
