package org.whowins.core.solver.heap;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.whowins.spi.HeapGame;

/**
 * The moves of an octal game, such as 0.77. The digit at place k after the point says what may be left of a heap when k
 * are taken from it: it is the sum of 1 for nothing, 2 for one heap and 4 for two heaps.
 *
 * @param digits from the one before the point, which is 0 or 4, to the last that is not 0
 */
public record OctalCode(List<Integer> digits) implements HeapMoves {
    public static final int NOTHING = 1;
    public static final int ONE_HEAP = 2;
    public static final int TWO_HEAPS = 4;

    private static final Pattern WRITTEN = Pattern.compile("[04]\\.[0-7]*|\\.[0-7]+");

    public OctalCode {
        int length = digits.size();
        while (length > 1 && digits.get(length - 1) == 0) {
            length--;
        }
        digits = List.copyOf(digits.subList(0, length));
    }

    /** Reads a code with its point. A 0 before the point may be left out. */
    public static OctalCode parse(String code) {
        if (!WRITTEN.matcher(code).matches()) {
            throw new IllegalArgumentException(
                    "an octal code has 0 or 4 before its point, and digits from 0 to 7 after it");
        }
        String digits = code.startsWith(".") ? code.replace('.', '0') : code.replace(".", "");
        return new OctalCode(digits.chars().mapToObj(Character::getNumericValue).toList());
    }

    /** The most that a move takes from a heap. */
    public int mostTaken() {
        return digits.size() - 1;
    }

    public int digit(int taken) {
        return digits.get(taken);
    }

    @Override
    public void from(int heap, HeapGame.Options to) {
        for (int taken = 0; taken <= mostTaken() && taken <= heap; taken++) {
            int rest = heap - taken;
            if ((digit(taken) & (rest == 0 ? NOTHING : ONE_HEAP)) != 0) {
                to.leave(rest);
            }
            if ((digit(taken) & TWO_HEAPS) != 0) {
                to.split(rest);
            }
        }
    }

    /**
     * How many values, from the empty heap on, must show a period for it to last for ever. By Guy and Smith's theorem,
     * if G(h + p) = G(h) for e &le; h &lt; 2e + p + t, where e &ge; 1 and no move takes more than t, then that holds for
     * all h &ge; e.
     */
    public long valuesToProve(Period period) {
        return 2L * Math.max(1, period.from()) + 2L * period.length() + mostTaken();
    }

    @Override
    public String toString() {
        return digit(0) + "."
                + (mostTaken() == 0
                        ? "0"
                        : digits.stream().skip(1).map(String::valueOf).collect(Collectors.joining()));
    }
}
