package org.whowins.tools.user;

import org.whowins.core.text.BadInput;
import org.whowins.spi.ContestFormat;

/** A user's format, run as their other code is. Its texts end with a line end. */
record UserFormat(String file, ContestFormat format, UserCode code) implements ContestFormat {
    @Override
    public String input(int[] w) {
        return ended(code.call("input", w, format::input));
    }

    @Override
    public String answer(int[] w, boolean firstPlayerWins) {
        String answer = code.call("answer", w, own -> format.answer(own, firstPlayerWins));
        if (answer.isBlank()) {
            throw new BadInput(
                    file + ": answer is blank" + UserCode.on(w) + ", so a program that prints nothing would pass");
        }
        return ended(answer);
    }

    private static String ended(String text) {
        return text.endsWith("\n") ? text : text + "\n";
    }
}
