package org.whowins.tools.stress.game;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.whowins.core.model.row.Shape;
import org.whowins.core.text.BadInput;
import org.whowins.spi.ContestFormat;

/** The text of a game that has none of its own. A list is its length and its parameters, and then a line of its numbers. A tuple is one line. */
public record NumberText(Shape shape, String win, String loss) implements ContestFormat {
    /** @param answers the words for a win and for a loss, with a comma between them */
    public static NumberText of(Shape shape, String answers) {
        String[] words = answers.strip().split("\\s*,\\s*", -1);
        if (words.length != 2 || words[0].isEmpty() || words[1].isEmpty() || words[0].equals(words[1])) {
            throw new BadInput("--answers takes two different answers, as in First,Second, but is '" + answers + "'");
        }
        return new NumberText(shape, words[0], words[1]);
    }

    @Override
    public String input(int[] w) {
        int[] numbers = numbers(w, shape).toArray();
        int lastOfHead = shape.hasAnyLength() ? shape.firstOther() : -1;
        StringBuilder text = new StringBuilder();
        for (int place = 0; place < numbers.length; place++) {
            text.append(numbers[place]).append(place == lastOfHead || place == numbers.length - 1 ? '\n' : ' ');
        }
        return text.toString();
    }

    @Override
    public String answer(int[] w, boolean firstPlayerWins) {
        return (firstPlayerWins ? win : loss) + "\n";
    }

    /** In the order in which they are written. */
    static IntStream numbers(int[] row, Shape shape) {
        return shape.hasAnyLength()
                ? IntStream.concat(IntStream.of(row.length - shape.firstOther()), Arrays.stream(row))
                : Arrays.stream(row);
    }
}
