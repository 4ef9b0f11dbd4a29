package org.whowins.tools.user.formula;

/** Code that cannot be turned into terms. Nothing is then proved of it. */
public final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Unreadable(String why) {
        super(why, null, false, false);
    }

    public static void unless(boolean readable, String why) {
        if (!readable) {
            throw new Unreadable(why);
        }
    }
}
