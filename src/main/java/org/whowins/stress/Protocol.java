package org.whowins.stress;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.whowins.game.Descent;
import org.whowins.game.Shrinker;
import org.whowins.games.cycle.Cycle;

/** A contest problem: its format, its limits, its right answers, and the cases worth trying. */
public interface Protocol<T> {
    /** The limits in words. */
    String limits();

    /** Whether a program for this problem has to cope with the case. */
    boolean allows(T specimen);

    /** Reads a user's test. Its limits may be wider than this problem's. */
    T read(InputStream in) throws IOException;

    /** This problem with its limits just wide enough for the case. */
    Protocol<T> admitting(T specimen);

    String input(T specimen);

    /** The numbers of {@link #input}. */
    int[] numbers(T specimen);

    String expected(T specimen);

    /** The case that ends with this answer, counted from 0. */
    T upTo(T specimen, int answer);

    /** The position that the last answer is about. */
    Cycle lastPosition(T specimen);

    /** Each of the three kinds of case may hold repeats, and cases that are not allowed. */
    Stream<T> small();

    /** @param growth from 0 to 1, how large the case may be */
    T random(Random random, double growth);

    Stream<T> adversarial(Random random);

    /** The smallest inputs of all, in order and with none left out. */
    List<T> smallestOfAll();

    /** Makes a case short enough for the {@link #shrinker}. */
    void cut(Descent<T> descent);

    Shrinker<T> shrinker();
}
