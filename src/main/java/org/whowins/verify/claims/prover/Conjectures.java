package org.whowins.verify.claims.prover;

import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.solver.Retrograde;

/**
 * Random games with their right rule, and the same with the rule or the moves spoilt. The spoiling begins beyond the positions
 * that the prover runs before it asks Z3, so only the proof itself can notice it. Each kind of game and of spoiling has its
 * turn, since a run can afford few proofs.
 */
final class Conjectures {
    private static final int KINDS_OF_GAME = 3;
    private static final int KINDS_OF_SPOILING = 3;

    /** So many in a row have every kind. */
    public static final int ROUND = KINDS_OF_GAME * KINDS_OF_SPOILING;

    private static final int LEAST_FAR = 3000;
    private static final int LEAST_LONG = 22;

    /** A subtraction game with moves of up to 6 has a shorter period. */
    private static final int SOLVED = 200;

    /** A test in Java on {@code w}, and a position that meets it. */
    private record Far(String test, List<Integer> position) {}

    private int drawn;

    public Conjecture next(Random random) {
        int turn = drawn++;
        Far far = turn % KINDS_OF_GAME == 2
                ? longList(random, turn / KINDS_OF_GAME % 2 == 0)
                : largeNumber(random, turn % KINDS_OF_GAME + 1);
        Conjecture right =
                switch (turn % KINDS_OF_GAME) {
                    case 0 -> onePile(random, far);
                    case 1 -> twoPiles(random, far);
                    default -> anyPiles(random, far);
                };
        return switch (turn / KINDS_OF_GAME % KINDS_OF_SPOILING) {
            case 0 -> right;
            case 1 ->
                new Conjecture(
                        right.positions(), right.moves(), "(" + right.rule() + ") != (" + far.test + ")", far.position);
            default ->
                new Conjecture(
                        right.positions(), right.moves() + " " + spoiling(random, far), right.rule(), far.position);
        };
    }

    private static String any(Random random, String... texts) {
        return texts[random.nextInt(texts.length)];
    }

    private static Far largeNumber(Random random, int length) {
        int far = random.nextInt(LEAST_FAR, 2 * LEAST_FAR);
        String test = any(
                random,
                "w[0] == " + far,
                "w[0] >= " + far,
                "w[0] % " + far + " == 0 && w[0] > 0",
                "w[0] < 9999 && w[0] * " + (Integer.MAX_VALUE / far + 1) + " < 0",
                "w[0] < 9999 && (short) (w[0] + " + (Short.MAX_VALUE + 1 - far) + ") < 0");
        return new Far(test, List.of(far, random.nextInt(4)).subList(0, length));
    }

    /** The position ends in a 1, and has zeros before it. */
    private static Far longList(Random random, boolean atOneIndex) {
        int length = random.nextInt(LEAST_LONG, 2 * LEAST_LONG);
        String test = atOneIndex
                ? any(
                        random,
                        "w.length >= " + length + " && w[" + (length - 1) + "] == 1",
                        "IntStream.range(0, w.length).anyMatch(i -> i >= " + (length - 1) + " && w[i] > 0)")
                : "w.length " + any(random, ">= ", "== ") + length;
        return new Far(
                test,
                IntStream.rangeClosed(1, length).mapToObj(at -> at / length).toList());
    }

    private static String spoiling(Random random, Far far) {
        return any(
                        random,
                        "if (%s) return List.of();",
                        "if (w[0] > 0 && (%s)) next.add(new int[w.length]);",
                        "List<int[]> same = next; if ((%s) && w[0] > 0) same.add(with(w, 0, 0));",
                        "int[] left = w.clone(); if (w[0] > 0) next.add(left); left[0]--; if (%s) left[0] = 0;")
                .formatted(far.test);
    }

    /** A subtraction game. One whose wins do not repeat from the start is drawn again. */
    private static Conjecture onePile(Random random, Far far) {
        List<Integer> takes = IntStream.concat(IntStream.of(1), random.ints(2, 2, 7))
                .distinct()
                .boxed()
                .toList();
        Retrograde<Integer> solver = new Retrograde<>(pile -> takes.stream()
                .filter(take -> take <= pile)
                .map(take -> pile - take)
                .toList());
        OptionalInt period = IntStream.range(1, SOLVED / 2)
                .filter(step ->
                        IntStream.range(0, SOLVED).allMatch(pile -> solver.wins(pile) == solver.wins(pile + step)))
                .findFirst();
        if (period.isEmpty()) {
            return onePile(random, far);
        }
        String listed = takes.stream().map(String::valueOf).collect(Collectors.joining(", "));
        String moves = any(
                random,
                "for (int k : new int[] {%s}) if (k <= w[0]) next.add(new int[] {w[0] - k});",
                "for (int k = 1; k <= Math.min(w[0], 20); k++) if (Set.of(%s).contains(k)) next.add(new int[] {w[0] - k});",
                "IntStream.of(%s).map(k -> w[0] - k).filter(left -> left >= 0).forEach(left -> next.add(new int[] {left}));");
        String rule = IntStream.range(0, period.getAsInt())
                .filter(solver::wins)
                .mapToObj(pile -> "s % " + period.getAsInt() + " == " + pile)
                .collect(Collectors.joining(" || "));
        return new Conjecture("tuples(0, 1_000_000_000, \"s\")", moves.formatted(listed), rule, far.position);
    }

    /** Nim in which a move takes at most so many. */
    private static Conjecture twoPiles(Random random, Far far) {
        int most = random.nextInt(1, 6);
        return new Conjecture(
                "tuples(0, 1_000_000_000, \"a\", \"b\")",
                "for (int i = 0; i < 2; i++) for (int k = 1; k <= %d && k <= w[i]; k++) next.add(with(w, i, w[i] - k));"
                        .formatted(most),
                "a % " + (most + 1) + " != b % " + (most + 1),
                far.position);
    }

    private static Conjecture anyPiles(Random random, Far far) {
        String positions = any(random, "lists", "multisets") + "(0, " + any(random, "20", "1000") + ")";
        String eachPile = "for (int i = 0; i < w.length; i++) ";
        return switch (random.nextInt(3)) {
            case 0 ->
                new Conjecture(
                        positions,
                        eachPile + "if (w[i] > 0) next.add(with(w, i, w[i] - 1));",
                        "sum % 2 == 1",
                        far.position);
            case 1 ->
                new Conjecture(
                        positions,
                        eachPile + "if (w[i] > 0) next.add(with(w, i, 0));",
                        "Arrays.stream(w).filter(v -> v > 0).count() % 2 == 1",
                        far.position);
            default ->
                new Conjecture(
                        positions,
                        eachPile + "for (int k = 0; k < w[i]; k++) next.add(with(w, i, k));",
                        "xor != 0",
                        far.position);
        };
    }
}
