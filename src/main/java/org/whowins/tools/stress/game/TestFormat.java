package org.whowins.tools.stress.game;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.Numbers;
import org.whowins.core.text.SavedText;
import org.whowins.spi.ContestFormat;
import org.whowins.tools.stress.Comparison;

/**
 * How a game's tests and answers are written.
 *
 * @param multi whether a file starts with a count of tests; their lengths then add up to no more than the longest list
 * @param text writes one test
 */
public record TestFormat(boolean multi, ContestFormat text) {
    private static final int MOST_COUNTED = 1_000_000;

    /** Whether the game brings its own text, which gets a multiset in ascending order. */
    boolean isOwn() {
        return !(text instanceof NumberText);
    }

    String input(List<int[]> tests) {
        return tests.stream().map(text::input).collect(Collectors.joining("", multi ? tests.size() + "\n" : "", ""));
    }

    /** They tell files apart, and order them by size. */
    int[] numbers(List<int[]> tests, Shape shape) {

        IntStream numbers = tests.stream()
                .flatMapToInt(row -> isOwn() && !multi ? IntStream.of(row) : NumberText.numbers(row, shape));
        return (multi ? IntStream.concat(IntStream.of(tests.size()), numbers) : numbers).toArray();
    }

    /** A game's own text cannot be read back, unless it is that of {@link NumberText} after all. */
    List<int[]> read(InputStream in, Referee<?> referee) throws IOException {
        if (!isOwn()) {
            return readNumbers(in, referee);
        }
        byte[] bytes = in.readAllBytes();
        List<int[]> tests;
        try {
            tests = readNumbers(new ByteArrayInputStream(bytes), referee).stream()
                    .map(referee.space()::arranged)
                    .toList();
        } catch (BadInput fault) {
            throw unreadable(fault.getMessage());
        }
        if (!Comparison.of(input(tests), SavedText.of(bytes)).matches()) {
            throw unreadable("it writes these numbers in another way");
        }
        return tests;
    }

    private static BadInput unreadable(String why) {
        return new BadInput(
                "a ContestFormat's test can be read only if it is plain numbers in the usual order (" + why + ")");
    }

    private List<int[]> readNumbers(InputStream in, Referee<?> referee) throws IOException {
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
