package org.whowins.core.model;

import java.util.List;
import java.util.function.IntPredicate;

/** Anything that a search can try, shrink and show as a counterexample. Its {@code toString} is its short form. */
public interface Case {
    /** The most characters of {@link #brief}. */
    int WIDEST_BRIEF = 100;

    /** The beginning and the end of a text that may be too long for a message. */
    static String brief(Object value) {
        String text = String.valueOf(value);
        return text.length() <= WIDEST_BRIEF
                ? text
                : text.substring(0, WIDEST_BRIEF - 25) + " ... " + text.substring(text.length() - 20);
    }

    /** The case as numbers, text, lists and maps. */
    Object json();

    /** Its parts in order, by which two steps of a trace are compared. */
    List<String> words();

    /** @param changed tells of each of the {@link #words}, by its index, whether the last step changed it */
    Picture picture(IntPredicate changed);

    /**
     * A picture of a step of a trace.
     *
     * @param index the place in the trace of the case that is drawn
     * @param change what the step did, in words
     */
    record Step(int index, Picture picture, String change) {}

    /** The steps of a trace that ends at this case, where comparing {@link #words} would mislead; otherwise none. A step with nothing to show is left out. */
    default List<Step> steps(List<Case> trace) {
        return List.of();
    }
}
