package org.whowins.games.geography.format;

import java.util.List;

/**
 * A line of an edge list, without its comment, its networkx attributes and the empty cells at its end.
 *
 * @param spaced whether only spaces part the cells, so that a name with a space in it would have come apart
 * @param stray whether it lacks the separator that the other rows have
 */
record TextLine(long line, List<String> cells, boolean spaced, boolean stray) {
    /** The empty text past the end. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    @Override
    public String toString() {
        return Refusals.quoted(String.join(spaced ? " " : ", ", cells));
    }
}
