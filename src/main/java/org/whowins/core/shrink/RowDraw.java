package org.whowins.core.shrink;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;

/**
 * One random row for a search that must reach far. Uniform rows are never long and tied, or heavy throughout, so each
 * row first picks a style. Lengths, values, places and sums are often taken at or next to a hint.
 */
public final class RowDraw {
    public static final int LONGEST = 2000;

    private static final int LONGEST_QUOTED = 20;
    private static final int HINTED = 0;
    private static final int DRAWS_PER_NEIGHBOUR = 4;

    /** The greatest length where a hinted one was wanted, and there is no hint. */
    private static final int UNHINTED = 8;

    /** A row's greatest length is one of these. Short rows refute most rules, and a few long ones pass the usual sizes of arrays and masks. */
    private static final int[] LENGTHS = {
        HINTED, HINTED, HINTED, HINTED, 6, 6, 6, 6, 6, 6, 6, 20, 20, 20, 20, 20, 130, 130, 130, 400
    };

    private final Random random;
    private final List<Integer> written;
    private final List<Integer> hints;
    private final RowSpace space;

    /** @param written the numbers in the rule, in their order */
    public RowDraw(Random random, List<Integer> written, RowSpace space) {
        this.random = random;
        this.written = written;
        this.hints = List.copyOf(new LinkedHashSet<>(written));
        this.space = space;
    }

    public int length() {
        int longest = LENGTHS[random.nextInt(LENGTHS.length)];
        return longest == HINTED ? Math.max(1, hintUpTo(LONGEST, UNHINTED)) : 1 + random.nextInt(longest);
    }

    public int[] row() {
        int[] row =
                switch (random.nextInt(written.isEmpty() ? 9 : 11)) {
                    case 0, 1 -> aroundMinima();
                    case 2 -> withSum();
                    case 3 -> periodic();
                    case 9 -> asListed();
                    case 10 -> asIndexed();
                    default -> IntStream.generate(palette()).limit(length()).toArray();
                };
        while (random.nextInt(3) == 0) {
            vary(row);
        }
        return row;
    }

    /** A row of one length. The space may be as narrow or as wide as it likes. */
    public int[] row(int length) {
        int[] others = numbers(length - space.firstOther());
        int[] row = space.clamped(
                length,
                place -> place < space.firstOther() ? parameter(place, others) : others[place - space.firstOther()]);
        return space.arranged(row);
    }

    /** A game often compares a parameter with the other numbers, so now and then it lies next to one of them. */
    private long parameter(int place, int[] others) {
        if (random.nextInt(DRAWS_PER_NEIGHBOUR) == 0) {
            return (long) others[random.nextInt(others.length)] + between(-1, 1);
        }
        return new RowDraw(random, written, RowSpace.of(Shape.LIST, space.low(place), space.high(place))).value();
    }

    private int[] numbers(int length) {
        int[] row = IntStream.generate(palette()).limit(length).toArray();
        while (random.nextInt(3) == 0) {
            vary(row);
        }
        Arrays.setAll(row, place -> within(row[place]));
        return row;
    }

    private IntSupplier palette() {
        int base = value();
        int other = value();
        int stride = 2 + random.nextInt(2);
        return switch (random.nextInt(8)) {
            case 0 -> () -> base;
            case 1 -> () -> random.nextBoolean() ? base : other;
            case 2 -> () -> within(base + random.nextInt(3));
            case 3 -> () -> space.low() + random.nextInt(4);
            case 4 -> () -> base + stride * between(0, (int) (((long) space.high() - base) / stride));
            case 5 -> this::value;
            default -> () -> between(space.low(), space.high());
        };
    }

    private int[] periodic() {
        int[] period = IntStream.generate(this::value).limit(between(2, 4)).toArray();
        return IntStream.range(0, length())
                .map(place -> period[place % period.length])
                .toArray();
    }

    /** A stretch of the rule's own numbers, for a rule that singles out one position as {@code {3, 1, 4}}. */
    private int[] asListed() {
        int from = random.nextInt(written.size());
        int to = between(from + 1, Math.min(written.size(), from + LONGEST_QUOTED));
        return written.subList(from, to).stream().mapToInt(this::within).toArray();
    }

    /** A stretch of them read as places and values, for a rule that singles it out as {@code w[0] == 3 && w[2] == 4}. */
    private int[] asIndexed() {
        int[] row = IntStream.generate(palette()).limit(length()).toArray();
        int from = random.nextInt(written.size());
        int to = between(from + 1, Math.min(written.size(), from + 2 * LONGEST_QUOTED));
        for (int next = from; next + 1 < to; next += 2) {
            if (written.get(next) < row.length) {
                row[written.get(next)] = within(written.get(next + 1));
            }
        }
        return row;
    }

    /** The minimum's first and last place are chosen, and between them it ties throughout or now and then. */
    private int[] aroundMinima() {
        int before = hintUpTo(LONGEST / 2, 6);
        int after = hintUpTo(LONGEST / 2, 6);
        int span = random.nextBoolean() ? Math.max(1, length() - before - after) : random.nextBoolean() ? 1 : length();
        int minimum = Math.min(value(), space.high() - 1);
        int top = random.nextBoolean() ? minimum + 1 : space.high();
        int[] row = new int[Math.min(LONGEST, before + span + after)];
        boolean solid = random.nextBoolean();
        int last = before + span - 1;
        for (int place = 0; place < row.length; place++) {
            boolean tied = place > before && place < last && (solid || random.nextBoolean());
            row[place] = tied || place == before || place == last ? minimum : between(minimum + 1, top);
        }
        return row;
    }

    private int[] withSum() {
        int sum = hintUpTo(LONGEST * space.high(), 300);
        int fewest = Math.max(1, (sum + space.high() - 1) / space.high());
        int[] row = new int[Math.max(fewest, length())];
        Arrays.fill(row, space.low());
        int spare = Math.max(0, sum - space.low() * row.length);
        int room = space.high() - space.low();
        for (int place = 0; place < row.length; place++) {
            int after = row.length - place - 1;
            int least = Math.max(0, spare - room * after);
            int share = between(least, Math.max(least, Math.min(Math.min(room, spare), 2 * spare / (after + 1) + 1)));
            row[place] += share;
            spare -= share;
        }
        return row;
    }

    private void vary(int[] row) {
        int from = random.nextInt(row.length);
        switch (random.nextInt(8)) {
            case 0 -> Arrays.sort(row);
            case 1 -> Arrays.setAll(row, place -> row[Math.min(place, row.length - 1 - place)]);
            case 2 -> Arrays.fill(row, from, between(from + 1, row.length), value());
            case 3 -> {
                int first = value();
                int slope = random.nextBoolean() ? 1 : -1;
                Arrays.setAll(row, place -> within(first + slope * place));
            }
            case 4 -> row[row.length - 1] = value();
            case 5 -> row[hintUpTo(row.length - 1, row.length)] = value();
            default -> row[from] = value();
        }
    }

    private int value() {
        return switch (random.nextInt(6)) {
            case 0 -> within(space.low() + random.nextInt(3));
            case 1 -> within(space.high() - (random.nextBoolean() ? 0 : random.nextInt(3)));
            case 2, 3 ->
                within(hintUpTo(space.high(), (int) Math.max(1, Math.min(Integer.MAX_VALUE, space.high() + 1L))));
            default -> between(space.low(), space.high());
        };
    }

    /** A number at or near a hint if that is at most {@code most}; otherwise one below {@code otherwiseBelow}. */
    private int hintUpTo(int most, int otherwiseBelow) {
        int near = hints.isEmpty()
                ? -1
                : hints.get(random.nextInt(hints.size())) + (random.nextBoolean() ? 0 : between(-1, 3));
        return 0 <= near && near <= most ? near : random.nextInt(otherwiseBelow);
    }

    private int between(int least, int most) {
        return most - least + 1 > 0
                ? least + random.nextInt(most - least + 1)
                : (int) random.nextLong(least, most + 1L);
    }

    private int within(int value) {
        return space.clamp(value);
    }
}
