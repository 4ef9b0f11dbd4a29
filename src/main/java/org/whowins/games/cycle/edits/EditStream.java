package org.whowins.games.cycle.edits;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.Numbers;
import org.whowins.games.cycle.Cycle;

/**
 * Reads the contest format, one edit at a time. Numbers may be laid out in any way, as the contest's programs allow,
 * with one exception: an edit that starts a line of its own and runs into a later one must end that line too. That is
 * how a missing or an extra number shows, which would otherwise shift every later edit and give wrong answers.
 */
public final class EditStream {
    /** The most edges at any time. Edits are not stored, so their number is only limited by {@code int}. */
    public static final int MAX_EDGES = 100_000_000;

    private static final Edit.Kind[] KINDS = Edit.Kind.values();

    private final Numbers numbers;
    private final int edges;
    private final int edits;
    private final long headerLine;
    private int length;
    private int editsRead;
    private Edit.Kind kind;
    private int rank;
    private int weight;

    /** Reads the header. */
    public EditStream(InputStream in) throws IOException {
        numbers = new Numbers(in);
        edges = numbers.next("the number of edges");
        if (edges == Numbers.END) {
            throw BadInput.atLine(1, "the input is empty; it starts with 'n q', the numbers of edges and of edits");
        }
        headerLine = numbers.line();
        refuseAbove(edges);
        edits = numbers.next("the number of edits");
        if (edits == Numbers.END) {
            throw BadInput.atLine(headerLine, "the number of edits is missing after the number of edges");
        }
    }

    /** Reads a whole input into memory, unless it announces more than {@code most} edges or edits. */
    public static EditScript script(InputStream in, int most) throws IOException {
        EditStream stream = new EditStream(in);
        if (stream.edges > most || stream.edits > most) {
            throw BadInput.atLine(stream.headerLine, "this command takes at most " + most + " edges and as many edits");
        }
        Cycle start = Cycle.of(stream.weights());
        List<Edit> edits = new ArrayList<>();
        while (stream.next()) {
            edits.add(new Edit(stream.kind, stream.rank, stream.weight));
        }
        return new EditScript(start, edits);
    }

    /** Reads the starting weights. Call it once, before {@link #next}. The array grows with what arrives. */
    public int[] weights() throws IOException {
        boolean ownLines = numbers.atLineEnd();
        int[] weights = new int[Math.min(edges, 1024)];
        long firstLine = 0;
        int onFirstLine = 0;
        while (length < edges) {
            int value = numbers.next("a weight");
            if (value == Numbers.END) {
                throw BadInput.atLine(
                        numbers.line(),
                        "the input ends after " + length + " of the " + edges + " weights" + promised());
            }
            if (length == weights.length) {
                weights = Arrays.copyOf(weights, (int) Math.min(edges, 2L * length));
            }
            firstLine = length == 0 ? numbers.line() : firstLine;
            onFirstLine += numbers.line() == firstLine ? 1 : 0;
            weights[length++] = value;
        }
        if (edges > 0 && ownLines && !numbers.atLineEnd()) {
            throw BadInput.atLine(
                    firstLine,
                    numbers.line() == firstLine
                            ? "there are more than the " + edges + " weights" + promised()
                            : "there are " + onFirstLine + " of the " + edges + " weights" + promised()
                                    + ", and the rest would end in the middle of line " + numbers.line());
        }
        return weights;
    }

    /**
     * Moves to the next edit, and checks it against the current length; false after the last one. It makes no object,
     * since Java would let the heap grow with the number of edits.
     */
    public boolean next() throws IOException {
        if (editsRead == edits) {
            requireEnd();
            return false;
        }
        boolean startsLine = numbers.atLineEnd();
        int code = numbers.next("the kind of edit");
        long line = numbers.line();
        if (code == Numbers.END) {
            throw BadInput.atLine(
                    line, "the input ends after " + editsRead + " of the " + edits + " edits" + promised());
        }
        if (code < 1 || code > KINDS.length) {
            throw BadInput.atLine(
                    line,
                    "an edit starts with 1 (change), 2 (insert) or 3 (delete), not " + code
                            + (startsLine ? "" : "; or this line has a number too many"));
        }
        kind = KINDS[code - 1];
        rank = field("the rank", line);
        weight = kind == Edit.Kind.DELETE ? 0 : field("the weight", line);
        if (numbers.line() != line && (startsLine && !numbers.atLineEnd())) {
            throw BadInput.atLine(line, "this edit lacks a number; it is written '1 R V', '2 R V' or '3 R'");
        }
        if (numbers.line() != line && !startsLine && line != headerLine && !numbers.atLineEnd()) {
            throw BadInput.atLine(line, "this line has a number too many; an edit is '1 R V', '2 R V' or '3 R'");
        }
        if (rank < 1 || rank > kind.lastRank(length)) {
            throw BadInput.atLine(
                    line,
                    kind.lastRank(length) == 0
                            ? "there is no rank " + rank + ": the cycle is empty"
                            : "the rank must be from 1 to " + kind.lastRank(length) + ", not " + rank);
        }
        length = kind.lengthAfter(length);
        refuseAbove(length);
        editsRead++;
        return true;
    }

    public Edit.Kind kind() {
        return kind;
    }

    /** Counted from 1. */
    public int rank() {
        return rank;
    }

    public int weight() {
        return weight;
    }

    private void requireEnd() throws IOException {
        if (numbers.hasNext()) {
            long line = numbers.nextLine();
            throw BadInput.atLine(
                    line,
                    "there is more input after the " + (edits == 1 ? "one edit" : edits + " edits") + promised()
                            + (kind == Edit.Kind.DELETE && line == numbers.line()
                                    ? "; a deletion is '3 R', with no weight"
                                    : ""));
        }
    }

    private int field(String what, long line) throws IOException {
        int value = numbers.next(what);
        if (value == Numbers.END) {
            throw BadInput.atLine(line, "the input ends before " + what + " of this edit");
        }
        return value;
    }

    private void refuseAbove(int count) {
        if (count > MAX_EDGES) {
            throw BadInput.atLine(numbers.line(), count + " edges are more than the limit of " + MAX_EDGES);
        }
    }

    private String promised() {
        return " that line " + headerLine + " announces";
    }
}
