package org.whowins.tools.graph.format;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;

/** A stream of graph6 and sparse6 lines, as nauty's programs write them. */
final class NautyReader implements GraphStream {
    /** Joining files leaves their headers and byte order marks in the middle. */
    private static final Pattern HEADERS = Pattern.compile("^\\uFEFF?(>>(graph|sparse|digraph)6<<){0,9}\\h*");

    private static final Pattern ONE_WORD = Pattern.compile("[:;&]?[^\\h,;<{/]*+|[:;&]?[?-~]++");

    private static final Pattern OTHER_WORD = Pattern.compile("(?i)strict|(di)?graph|graph\\[|[0-9]++|.*[-|.=\"].*");

    private final BufferedReader text;
    private final Repeats repeats;
    private Graph previous;
    private long number;

    NautyReader(BufferedReader text, Repeats repeats) {
        this.text = text;
        this.repeats = repeats;
    }

    /**
     * A first line that is a graph settles it, so a slow pipe is answered at once. Otherwise the input is taken for
     * damaged graph6 if its name says so, if it starts with two single words, or if the second line is a graph.
     */
    static boolean recognises(BufferedReader text, Optional<GraphFormat> byName) throws IOException {
        String first = nextEntry(text);
        if (first == null || first.strip().startsWith(">>")) {
            return true;
        }
        boolean wellFormed = isGraph(first);
        if (wellFormed && byName.orElse(null) != GraphFormat.EDGES) {
            return true;
        }
        if (byName.filter(
                        format -> format == GraphFormat.SIF || format == GraphFormat.GML || format == GraphFormat.JSON)
                .isPresent()) {
            return false;
        }
        String second = nextEntry(text);
        boolean words = isOneWord(first) && (second == null || isOneWord(second));
        if (byName.isPresent()) {
            return byName.get() == GraphFormat.GRAPH6
                    ? words || second != null && isGraph(second)
                    : wellFormed && words;
        }
        return words && !OTHER_WORD.matcher(first.strip()).matches();
    }

    private static String nextEntry(BufferedReader text) {
        return text.lines()
                .map(line -> line.replace("\uFEFF", ""))
                .filter(line -> !isAside(line.strip()))
                .findFirst()
                .orElse(null);
    }

    /** A blank line, a comment, or what a nauty program says on standard error. */
    private static boolean isAside(String line) {
        return line.isEmpty() || line.startsWith("#") || line.startsWith(">A ") || line.startsWith(">Z ");
    }

    private static boolean isOneWord(String line) {
        return ONE_WORD.matcher(line.strip()).matches();
    }

    private static boolean isGraph(String line) {
        try {
            new SixBits(line.strip(), 0).graph(null);
            return true;
        } catch (BadInput e) {
            return false;
        }
    }

    @Override
    public boolean isLineByLine() {
        return true;
    }

    @Override
    public NamedGraph next() throws IOException {
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            number++;
            String code = HEADERS.matcher(line.strip()).replaceFirst("");
            if (!isAside(code) && !code.equals("\u001A")) {
                previous = new SixBits(code, number).graph(previous);
                NamedGraph graph = new NamedGraph(
                        previous, numerals(previous.vertices()), code.startsWith(";") ? "" : code, number);
                return repeats == Repeats.MERGE ? graph.merged() : graph;
            }
        }
        return null;
    }

    /** A short line can name a billion vertices, so their names are made on demand. */
    private static List<String> numerals(int count) {
        return new AbstractList<>() {
            @Override
            public String get(int index) {
                return Integer.toString(Objects.checkIndex(index, count));
            }

            @Override
            public int indexOf(Object name) {
                long index =
                        name instanceof String word && word.matches("0|[1-9][0-9]{0,9}") ? Long.parseLong(word) : -1;
                return index < count ? (int) index : -1;
            }

            @Override
            public int size() {
                return count;
            }
        };
    }
}
