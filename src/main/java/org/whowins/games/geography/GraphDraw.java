package org.whowins.games.geography;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntSupplier;

/**
 * One random connected simple rooted graph. A uniform graph is never a cactus or a tree, so each first picks a family.
 * Sizes are often taken at or next to a hint.
 */
public final class GraphDraw {
    private static final int LARGEST_HINT = 100;
    private static final int MOST_EDGES = 400;

    private final Random random;
    private final List<Integer> hints;
    private final Set<Graph.Edge> edges = new LinkedHashSet<>();
    private int vertices = 1;

    private GraphDraw(Random random, List<Integer> hints) {
        this.random = random;
        this.hints = hints;
    }

    /** Never one of the {@link SmallGraphs}, since those are all tried anyway. */
    public static RootedGraph of(Random random, List<Integer> hints) {
        RootedGraph drawn;
        do {
            drawn = new GraphDraw(random, hints).draw();
        } while (drawn.graph().edges().size() <= SmallGraphs.MOST_EDGES);
        return drawn;
    }

    private RootedGraph draw() {
        switch (random.nextInt(9)) {
            case 0 -> tree(size(24));
            case 1, 2 -> cactus(() -> random.nextInt(vertices));
            case 3 -> cactus(() -> random.nextInt(8) == 0 ? vertices - 1 : 0);
            case 4 -> theta();
            case 5 -> path(0, 0, Math.max(3, size(24)));
            case 6 -> {
                tree(size(16));
                chords(size(6));
            }
            default -> {
                tree(4 + random.nextInt(5));
                chords(random.nextInt(4 * vertices));
            }
        }
        while (random.nextInt(5) == 0) {
            if (random.nextBoolean()) {
                chords(1);
            } else {
                path(random.nextInt(vertices), vertices++, 1 + random.nextInt(3));
            }
        }
        return new RootedGraph(
                new Graph(vertices, List.copyOf(edges)), random.nextInt(3) == 0 ? 0 : random.nextInt(vertices));
    }

    /** Some trees are nearly paths, and some nearly stars. */
    private void tree(int size) {
        int style = random.nextInt(4);
        while (edges.size() < size) {
            boolean styled = style < 2 && random.nextInt(6) > 0;
            join(styled ? style * (vertices - 1) : random.nextInt(vertices), vertices++);
        }
    }

    private void cactus(IntSupplier joint) {
        int lengths = 1 + random.nextInt(6);
        boolean countsEdges = random.nextInt(3) == 0;
        int wanted = size(countsEdges ? 30 : 6);
        for (int cycles = 0; (countsEdges ? edges.size() : cycles) < wanted && edges.size() < MOST_EDGES; cycles++) {
            int at = joint.getAsInt();
            path(at, at, 3 + random.nextInt(lengths));
        }
    }

    private void theta() {
        int far = vertices++;
        int longest = 2 + random.nextInt(6);
        for (int paths = random.nextBoolean() ? 3 : size(6); paths > 0 && edges.size() < MOST_EDGES; paths--) {
            path(0, far, 1 + random.nextInt(longest));
        }
    }

    private void chords(int attempts) {
        for (int attempt = 0; attempt < attempts; attempt++) {
            join(random.nextInt(vertices), random.nextInt(vertices));
        }
    }

    /** Through new vertices. */
    private void path(int from, int to, int length) {
        int at = from;
        for (int step = 1; step < length; step++) {
            join(at, vertices);
            at = vertices++;
        }
        join(at, to);
    }

    private void join(int a, int b) {
        if (a != b) {
            edges.add(new Graph.Edge(Math.min(a, b), Math.max(a, b)));
        }
    }

    /** At least 1. */
    private int size(int usuallyAtMost) {
        int near = hints.isEmpty() || random.nextInt(4) > 0
                ? 0
                : hints.get(random.nextInt(hints.size())) + random.nextInt(4) - 1;
        return 1 <= near && near <= LARGEST_HINT ? near : 1 + random.nextInt(usuallyAtMost);
    }
}
