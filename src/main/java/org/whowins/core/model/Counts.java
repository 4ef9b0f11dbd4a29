package org.whowins.core.model;

import java.util.Locale;

/** Numbers in words, the same in every locale. */
public final class Counts {
    private Counts() {}

    public static String of(long count) {
        return Math.abs(count) < 1000 ? Long.toString(count) : String.format(Locale.ROOT, "%,d", count);
    }

    /** As in "1 edge" and "2,000 edges". */
    public static String of(long count, String noun) {
        return of(count, noun, noun + "s");
    }

    public static String of(long count, String one, String many) {
        return of(count) + " " + (count == 1 ? one : many);
    }
}
