package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;

/** One line of graph6, sparse6 or incremental sparse6. Each character from '?' to '~' carries six bits. */
final class SixBits {
    private static final int MOST_VERTICES = 1_000_000_000;

    private final String code;
    private final long line;
    private long position;

    SixBits(String code, long line) {
        this.code = code;
        this.line = line;
    }

    /** @param previous the graph of the line before, or null */
    Graph graph(Graph previous) {
        char kind = code.charAt(0);
        if (kind == '&') {
            throw Refusals.directed(line, "digraph6");
        }
        int start = kind == ':' || kind == ';' ? 1 : 0;
        for (int index = start; index < code.length(); index++) {
            if (code.charAt(index) < '?' || code.charAt(index) > '~') {
                throw fault("character " + (index + 1) + " is not one from '?' to '~'");
            }
        }
        position = 6L * start;
        if (kind == ';') {
            if (previous == null) {
                throw fault("it gives the changes to the graph before it, and there is none");
            }
            return changed(previous);
        }
        int vertices = size();
        return new Graph(vertices, kind == ':' ? listedEdges(vertices) : matrixEdges(vertices));
    }

    private int size() {
        long size = sizeBits(6);
        if (size == 63) {
            size = sizeBits(6);
            size = size == 63 ? sizeBits(36) : size << 12 | sizeBits(12);
        }
        if (size > MOST_VERTICES) {
            throw fault("it claims " + size + " vertices, and the most is " + MOST_VERTICES);
        }
        return (int) size;
    }

    private long sizeBits(int count) {
        if (left() < count) {
            throw fault("it ends within the number of vertices");
        }
        return bits(count);
    }

    private List<Graph.Edge> matrixEdges(int vertices) {
        long characters = position / 6 + ((long) vertices * (vertices - 1) / 2 + 5) / 6;
        if (characters != code.length()) {
            throw fault(vertices + " vertices take " + characters + " characters, but it has " + code.length());
        }
        List<Graph.Edge> edges = new ArrayList<>();
        for (int b = 1; b < vertices; b++) {
            for (int a = 0; a < b; a++) {
                if (bits(1) == 1) {
                    edges.add(new Graph.Edge(a, b));
                }
            }
        }
        if (bits((int) left()) != 0) {
            throw fault("its last character has edges that " + vertices + " vertices cannot have");
        }
        return edges;
    }

    /** Pairs of a bit, which moves on to the next vertex, and a number: an earlier neighbour, or a vertex to jump to. */
    private List<Graph.Edge> listedEdges(int vertices) {
        int width = vertices <= 1 ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros(vertices - 1);
        List<Graph.Edge> edges = new ArrayList<>();
        long current = 0;
        while (left() > width && current < vertices) {
            current += bits(1);
            long other = bits(width);
            if (other > current) {
                current = other;
            } else if (current < vertices) {
                edges.add(new Graph.Edge((int) other, (int) current));
            }
        }
        // Some writers pad with whole characters of ones.
        if (code.chars().skip((position + 5) / 6).anyMatch(character -> character != '~')) {
            throw fault("it goes on past the last of its " + vertices + " vertices");
        }
        return edges;
    }

    private Graph changed(Graph previous) {
        Set<Graph.Edge> edges = new LinkedHashSet<>(previous.edges());
        if (edges.size() < previous.edges().size()) {
            throw fault("it gives the changes to a graph with parallel edges, which the format does not define");
        }
        for (Graph.Edge edge : listedEdges(previous.vertices())) {
            if (!edges.remove(edge)) {
                edges.add(edge);
            }
        }
        return new Graph(previous.vertices(), List.copyOf(edges));
    }

    private long left() {
        return 6L * code.length() - position;
    }

    private long bits(int count) {
        long value = 0;
        for (int bit = 0; bit < count; bit++, position++) {
            value = value << 1 | code.charAt((int) (position / 6)) - '?' >> 5 - position % 6 & 1;
        }
        return value;
    }

    private BadInput fault(String cause) {
        String format = code.startsWith(":") || code.startsWith(";") ? "sparse6" : "graph6";
        return BadInput.atLine(line, Refusals.quoted(code) + " is not " + format + ": " + cause);
    }
}
