package org.whowins.core.text;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** CSV for a spreadsheet or a data frame. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("\\s*+(?![-+]\\d++$)[-+=@].*+|[\\t\\r].*+", Pattern.DOTALL);

    private Csv() {}

    public static String row(Stream<?> cells) {
        return CSVFormat.RFC4180.format(cells.toArray());
    }

    /** A user's name. One that a spreadsheet would take for a formula gets an apostrophe before it. */
    public static String text(String name) {
        return FORMULA.matcher(name).matches() ? "'" + name : name;
    }
}
