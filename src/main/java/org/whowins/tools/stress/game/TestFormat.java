package org.whowins.tools.stress.game;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.Numbers;

/**
 * How a game's tests and answers are written. A list is its length, its parameters and then its numbers, and a tuple is only its numbers.
 *
 * @param multi whether a file starts with a count of tests; their lengths then add up to no more than the longest list
 */
public record TestFormat(boolean multi, String win, String loss) {
    private static final int MOST_COUNTED = 1_000_000;

    /** @param answers the words for a win and for a loss, with a comma between them */
    public static TestFormat of(boolean multi, String answers) {
        String[] words = answers.strip().split("\\s*,\\s*", -1);
        if (words.length != 2 || words[0].isEmpty() || words[1].isEmpty() || words[0].equals(words[1])) {
            throw new BadInput("--answers takes two different answers, as in First,Second, but is '" + answers + "'");
        }
        return new TestFormat(multi, words[0], words[1]);
    }

    String answer(boolean firstPlayerWins) {
        return firstPlayerWins ? win : loss;
    }

    /** The lines of a file, each as its numbers. */
    List<int[]> lines(List<int[]> tests, Shape shape) {
        List<int[]> lines = new ArrayList<>();
        if (multi) {
            lines.add(new int[] {tests.size()});
        }
        for (int[] row : tests) {
            if (shape.hasAnyLength()) {
                int first = shape.firstOther();
                lines.add(IntStream.concat(IntStream.of(row.length - first), Arrays.stream(row, 0, first))
                        .toArray());
                lines.add(Arrays.copyOfRange(row, first, row.length));
            } else {
                lines.add(row);
            }
        }
        return lines;
    }

    List<int[]> read(InputStream in, Referee<?> referee) throws IOException {
        Numbers numbers = new Numbers(in);
        RowSpace space = referee.space();
        List<int[]> tests = new ArrayList<>();
        for (int left = multi ? count(numbers, "the number of tests") : 1; left > 0; left--) {
            int[] row = row(
                    numbers,
                    space.shape().hasAnyLength()
                            ? space.firstOther() + count(numbers, "the length")
                            : space.shortest());
            referee.admit(row, numbers.line());
            tests.add(row);
        }
        if (numbers.hasNext()) {
            throw BadInput.atLine(
                    numbers.nextLine(),
                    "there is more input after the last test"
                            + (multi ? "" : "; with a count of tests first, say --multi"));
        }
        return tests;
    }

    private static int[] row(Numbers numbers, int length) throws IOException {
        int[] row = new int[length];
        for (int place = 0; place < length; place++) {
            OptionalInt number = numbers.nextSigned("a number");
            if (number.isEmpty()) {
                throw BadInput.atLine(
                        numbers.line(),
                        "the input ends after " + place + " of the " + Counts.of(length, "number") + " of a test");
            }
            row[place] = number.getAsInt();
        }
        return row;
    }

    private static int count(Numbers numbers, String what) throws IOException {
        int count = numbers.nextSigned(what)
                .orElseThrow(() -> BadInput.atLine(numbers.line(), "the input ends before " + what));
        if (count < 1 || count > MOST_COUNTED) {
            throw BadInput.atLine(numbers.line(), what + " must be from 1 to " + MOST_COUNTED + ", not " + count);
        }
        return count;
    }
}
