package org.whowins.core.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Shortens names for a picture, and keeps different names different. */
public final class ShortNames {
    private static final int LONGEST = 14;
    private static final int HEAD = 7;
    private static final int TAIL = 6;

    /** How much is shown before the place where names part. */
    private static final int LEAD = 4;

    private static final String CUT = "\u2026";

    private ShortNames() {}

    /** A long name loses its middle. If names then look alike, each shows where it parts from the others, or failing that stays whole. */
    public static List<String> of(List<String> names) {
        List<String> ends = names.stream().map(ShortNames::ends).toList();
        List<String> partings = replaceShared(ends, index -> parting(names.get(index), names));
        return replaceShared(partings, names::get);
    }

    private static List<String> replaceShared(List<String> labels, IntFunction<String> better) {
        return IntStream.range(0, labels.size())
                .mapToObj(index ->
                        Collections.frequency(labels, labels.get(index)) > 1 ? better.apply(index) : labels.get(index))
                .toList();
    }

    private static String ends(String name) {
        int[] letters = name.codePoints().toArray();
        return letters.length <= LONGEST
                ? name
                : new String(letters, 0, HEAD) + CUT + new String(letters, letters.length - TAIL, TAIL);
    }

    private static String parting(String name, List<String> all) {
        int[] letters = name.codePoints().toArray();
        int shared = all.stream()
                .mapToInt(other -> Arrays.mismatch(letters, other.codePoints().toArray()))
                .max()
                .orElse(0);
        int from = Math.max(0, Math.min(shared - LEAD, letters.length - LONGEST));
        int count = Math.min(LONGEST, letters.length - from);
        return (from > 0 ? CUT : "") + new String(letters, from, count) + (from + count < letters.length ? CUT : "");
    }
}
