package org.whowins.tools.stress;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.whowins.core.model.Case;
import org.whowins.core.model.Descent;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Shrinker;

/** A contest problem: its format, its limits, its right answers, and the cases worth trying. */
public interface Protocol<T> {
    /** How many of the smallest inputs {@link #smallestOfAll} lists. */
    int SMALLEST_LISTED = 2000;

    /** Who wins a position, who says so, and best play. */
    record Truth(Case position, Judgement judgement, List<String> line) {}

    /** The limits in words. */
    String limits();

    /** Whether a program for this problem has to cope with the case. */
    boolean allows(T test);

    /** Reads a user's test. Its limits may be wider than this problem's. */
    T read(InputStream in) throws IOException;

    /** This problem with its limits just wide enough for the case. */
    Protocol<T> admitting(T test);

    String input(T test);

    /** The numbers of {@link #input}. */
    int[] numbers(T test);

    String expected(T test);

    /** How many of the expected answers rest on a rule that is not proved. */
    default long unprovedAnswers(T test) {
        return 0;
    }

    /** Takes a second look at those answers before they are handed out, and throws if it finds one wrong. */
    default void crossCheck(Collection<T> tests) {}

    /** The case that ends with this answer, counted from 0. */
    T upTo(T test, int answer);

    /** About the position of the last answer. */
    Truth truth(T test);

    /** Each of the kinds of case may hold repeats, and cases that are not allowed. */
    Stream<T> small();

    /** Cases at the bounds and at other special numbers. */
    default Stream<T> boundary() {
        return Stream.empty();
    }

    /** @param growth from 0 to 1, how large the case may be */
    T random(Random random, double growth);

    Stream<T> adversarial(Random random);

    /** The smallest inputs of all, in order and with none left out. */
    List<T> smallestOfAll();

    /** The case as a page shows it. */
    default Case shown(Case test) {
        return test;
    }

    /** Makes a case short enough for the {@link #shrinker}. */
    default void cut(Descent<T> descent) {}

    Shrinker<T> shrinker();
}
