package org.whowins.tools.graph.format;

import java.util.List;
import java.util.Locale;
import org.whowins.core.text.BadInput;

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

    /** The cell as a whole number that is not negative. */
    long count(int column) {
        if (!cell(column).matches("[0-9]{1,10}")) {
            throw BadInput.atLine(line, this + " needs a whole number as its field " + (column + 1));
        }
        return Long.parseLong(cell(column));
    }

    /** C and Python spell NaN and infinity otherwise than Java. */
    double value(int column) {
        try {
            return switch (cell(column).toLowerCase(Locale.ROOT)) {
                case "nan", "-nan" -> Double.NaN;
                case "inf", "+inf" -> Double.POSITIVE_INFINITY;
                case "-inf" -> Double.NEGATIVE_INFINITY;
                default -> Double.parseDouble(cell(column));
            };
        } catch (NumberFormatException notANumber) {
            throw BadInput.atLine(line, this + " needs a number as its field " + (column + 1));
        }
    }

    TextLine from(int column) {
        return new TextLine(line, cells.subList(Math.min(column, cells.size()), cells.size()), spaced, stray);
    }

    /** Refuses a file that does not hold what this line announces. */
    void requireCount(long announced, long found, String what) {
        if (announced != found) {
            throw BadInput.atLine(line, this + " announces " + announced + " " + what + ", but there are " + found);
        }
    }

    @Override
    public String toString() {
        return Refusals.quoted(String.join(spaced ? " " : ", ", cells));
    }
}
