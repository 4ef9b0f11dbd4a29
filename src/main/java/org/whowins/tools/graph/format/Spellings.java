package org.whowins.tools.graph.format;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.whowins.core.text.BadInput;

/** Watches a typed list for one vertex under two spellings, which would silently make it two. */
final class Spellings {
    private static final Pattern WHOLE = Pattern.compile("0|[1-9][0-9]{0,17}");
    private static final Pattern SPREADSHEET_NUMBER =
            Pattern.compile("[0-9]{1,18}([.,]0{1,18}|([.,][0-9]{1,18})?E\\+[0-9]{2})");

    private static final Pattern INESSENTIAL = Pattern.compile("^0+(?=[0-9])|\\s#\\p{L}.*|\\s|[.,]$");
    private static final Pattern ERROR_CELL = Pattern.compile(Words.ERROR_CELL);

    /** R's and pandas' missing values, and numpy's way with whole numbers. */
    private static final Pattern MISSING = Pattern.compile("NA|<NA>|N/A|NaN|nan|NULL|None|\\d\\.\\d++e[-+]\\d++");

    /** A name that may have been meant as a comment, or with one. */
    private static final Pattern MARKED = Pattern.compile("(#|%|//).*|.*\\h(#|//)\\h.*");

    private final Map<String, String> firstSpellings = new HashMap<>();
    private final Set<String> noted = new HashSet<>();

    /**
     * Takes a name that is new. One that differs from another only in case or the like, or that stands for a missing value, may be meant so.
     * The first of each kind gets a note.
     *
     * @throws BadInput if it is a spreadsheet's error, or another spelling of a number, as 1.0 is of 1
     */
    Optional<String> admit(String name, long line) {
        String other = firstSpellings.putIfAbsent(essence(name), name);
        String subject = (other == null ? "" : Refusals.quoted(other) + " and ") + Refusals.quoted(name);
        if (ERROR_CELL.matcher(name).matches()) {
            throw BadInput.atLine(line, subject + " is a spreadsheet's error, not a vertex");
        }
        if (other != null && isNumeral(name) && isNumeral(other)) {
            throw BadInput.atLine(line, subject + " are the same number; spell each vertex in one way");
        }
        String doubt =
                other == null ? " is read as the name of a vertex, letter for letter" : " are read as two vertices";
        boolean doubtful = other != null
                || MISSING.matcher(name).matches()
                || MARKED.matcher(name).matches();
        return doubtful && noted.add(doubt) ? Optional.of("line " + line + ": " + subject + doubt) : Optional.empty();
    }

    private static boolean isNumeral(String name) {
        return WHOLE.matcher(name).matches() || SPREADSHEET_NUMBER.matcher(name).matches();
    }

    private static String essence(String name) {
        if (WHOLE.matcher(name).matches()) {
            return name;
        }
        if (SPREADSHEET_NUMBER.matcher(name).matches()) {
            return new BigDecimal(name.replace(',', '.')).stripTrailingZeros().toPlainString();
        }
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return INESSENTIAL.matcher(plain).replaceAll("");
    }
}
