package org.whowins.core.text;

/** The user's input cannot be used. The message names the place and the cause, and is shown as it is. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInput(String message) {
        super(message);
    }

    public static BadInput atLine(long line, String cause) {
        return new BadInput("line " + line + ": " + cause);
    }
}
