package org.whowins.cli.command;

import java.util.List;
import org.whowins.format.BadInput;

/** Reads the numbers of a position from the command line, where people also write them as {@code (2,2,2,3)}. */
public final class Words {
    private Words() {}

    public static int[] numbers(List<String> arguments, String what, int least) {
        String joined = String.join(" ", arguments).strip().replaceAll("^[(\\[{]\\s*(.*?)\\s*[)\\]}]$", "$1");
        String[] words = joined.isEmpty() ? new String[0] : joined.split("\\h*,\\h*|[\\s\\h]+");
        int[] numbers = new int[words.length];
        for (int index = 0; index < words.length; index++) {
            String word = words[index];
            long value = word.matches("\\+?[0-9]{1,18}") ? Long.parseLong(word) : -1;
            if (value < least || value > Integer.MAX_VALUE) {
                throw new BadInput(what + " " + (index + 1) + " must be a whole number from " + least + " to "
                        + Integer.MAX_VALUE + ", but is '" + word + "'");
            }
            if (word.matches("0[0-9]+") && joined.contains("," + word)) {
                throw new BadInput(what + " " + (index + 1) + " is '" + word
                        + "': a comma separates numbers here, so do not group digits with it");
            }
            numbers[index] = (int) value;
        }
        return numbers;
    }
}
