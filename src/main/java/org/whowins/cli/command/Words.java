package org.whowins.cli.command;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.whowins.core.text.BadInput;

/** Reads the numbers of a position from the command line, where people also write them as {@code (2,2,2,3)}. */
public final class Words {
    private static final Pattern WHOLE = Pattern.compile("[-+]?[0-9]{1,18}");

    private static final int A_DAY = 86_400;

    private Words() {}

    public static int[] numbers(List<String> arguments, String what, int least) {
        String joined = String.join(" ", arguments).strip().replaceAll("^[(\\[{]\\s*(.*?)\\s*[)\\]}]$", "$1");
        String[] words = joined.isEmpty() ? new String[0] : joined.split("\\h*,\\h*|[\\s\\h]+");
        int[] numbers = new int[words.length];
        for (int index = 0; index < words.length; index++) {
            String word = words[index];
            long value = WHOLE.matcher(word).matches() ? Long.parseLong(word) : Long.MIN_VALUE;
            if (value < least || value > Integer.MAX_VALUE) {
                throw new BadInput(what + " " + (index + 1) + " must be a whole number from " + least + " to "
                        + Integer.MAX_VALUE + ", but is '" + word + "'");
            }
            if (word.length() > 1 && word.startsWith("0") && joined.contains("," + word)) {
                throw new BadInput(what + " " + (index + 1) + " is '" + word
                        + "': a comma separates numbers here, so do not group digits with it");
            }
            numbers[index] = (int) value;
        }
        return numbers;
    }

    public static int size(String option, String text) {
        String digits = text.strip();
        if (!digits.matches("\\+?[0-9]+") || new BigInteger(digits).bitLength() >= Integer.SIZE) {
            throw new BadInput(
                    option + " takes whole numbers from 0 to " + Integer.MAX_VALUE + ", but found '" + text + "'");
        }
        return Integer.parseInt(digits);
    }

    /** The two ends of {@code A..B}. One number is both. */
    public static int[] range(String option, String text) {
        if (!text.strip().matches("[^.]+(\\.\\.[^.]+)?") || text.matches(".*[0-9]\\s*[-:\\s]\\s*[0-9].*")) {
            throw new BadInput(option + " must be a range such as 0..6, or one number, but is '" + text + "'");
        }
        String[] ends = text.split("\\.\\.");
        int[] range = {size(option, ends[0]), size(option, ends[ends.length - 1])};
        if (range[0] > range[1]) {
            throw new BadInput(option + " " + text + " is an empty range; write " + range[1] + ".." + range[0]);
        }
        return range;
    }

    public static Duration seconds(String option, String text, int leastMillis) {
        long millis = text.matches("[0-9]{1,9}(\\.[0-9]*)?|\\.[0-9]+")
                ? new BigDecimal(text).movePointRight(3).longValue()
                : -1;
        if (millis < leastMillis || millis > 1000L * A_DAY) {
            throw new BadInput(option + " must be a number of seconds from " + (leastMillis == 0 ? "0" : "0.001")
                    + " to " + A_DAY + ", such as 2 or 0.5, not '" + text + "'");
        }
        return Duration.ofMillis(millis);
    }
}
