package org.whowins.games.geography.bouquet;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.whowins.core.model.MoveName;
import org.whowins.core.model.Rules;

/**
 * Edge geography on a bouquet's graph, with each run of unused edges kept as one path and its length. That forgets nothing but the
 * vertices' names, so a move costs the same however long the cycles are. It knows nothing of the theorem or of the theorem's model.
 *
 * <p>A row is the mover's vertex, the opponent's, and then each path as its two ends and its length.
 */
final class PathRules implements Rules<int[]> {
    /** Paths end only at the root and where the tokens stand, since a token inside a cycle came by one of its vertex's two edges. */
    private static final int ROOT = 0;

    private static final int AT_MOVER = 1;
    private static final int AT_OPPONENT = 2;

    private static final int TOKENS = 2;
    private static final int NUMBERS_OF_A_PATH = 3;

    private record Path(int low, int high, int length) {
        static final Comparator<Path> ORDER =
                Comparator.comparingInt(Path::low).thenComparingInt(Path::high).thenComparingInt(Path::length);

        static Path between(int one, int other, int length) {
            return new Path(Math.min(one, other), Math.max(one, other), length);
        }

        boolean touches(int vertex) {
            return low == vertex || high == vertex;
        }

        int across(int vertex) {
            return low == vertex ? high : low;
        }
    }

    /** @param paths sorted, so that equal positions have equal rows */
    private record Position(int mover, int opponent, List<Path> paths) {
        static Position of(int[] row) {
            List<Path> paths = new ArrayList<>();
            for (int at = TOKENS; at < row.length; at += NUMBERS_OF_A_PATH) {
                paths.add(new Path(row[at], row[at + 1], row[at + 2]));
            }
            return new Position(row[0], row[1], paths);
        }

        int[] row() {
            IntBuffer row = IntBuffer.allocate(TOKENS + NUMBERS_OF_A_PATH * paths.size())
                    .put(mover)
                    .put(opponent);
            paths.forEach(path -> row.put(path.low).put(path.high).put(path.length));
            return row.array();
        }

        /** The paths along which the mover can step. Equal ones give the same move. */
        Stream<Path> ways() {
            return paths.stream().filter(path -> path.touches(mover)).distinct();
        }

        /** After a step along the first edge of a path. The players change roles, and so their vertices change names. */
        Position after(Path taken) {
            List<Path> left = new ArrayList<>(paths);
            left.remove(taken);
            left.replaceAll(path -> Path.between(renamed(path.low), renamed(path.high), path.length));
            int farEnd = renamed(taken.across(mover));
            if (taken.length > 1) {
                left.add(Path.between(AT_OPPONENT, farEnd, taken.length - 1));
            }
            left.sort(Path.ORDER);
            return new Position(renamed(opponent), taken.length > 1 ? AT_OPPONENT : farEnd, left);
        }

        /** The vertex that the mover leaves is the root or has no path left, so only the opponent's needs a new name. */
        private static int renamed(int vertex) {
            return vertex == ROOT ? ROOT : AT_MOVER;
        }
    }

    @Override
    public int[] start(int[] lengths) {
        return new Position(
                        ROOT,
                        ROOT,
                        Arrays.stream(lengths)
                                .sorted()
                                .mapToObj(length -> new Path(ROOT, ROOT, length))
                                .toList())
                .row();
    }

    @Override
    public List<int[]> successors(int[] row) {
        Position now = Position.of(row);
        return now.ways().map(path -> now.after(path).row()).toList();
    }

    @Override
    public Optional<MoveName> nameOfMove(int[] from, int[] to) {
        Position now = Position.of(from);
        return now.ways()
                .filter(path -> Arrays.equals(now.after(path).row(), to))
                .findFirst()
                .map(path -> name(path, now.mover));
    }

    private static MoveName name(Path taken, int from) {
        boolean toTheRoot = taken.across(from) == ROOT;
        if (from == ROOT && toTheRoot) {
            return new MoveName("opens a cycle of length " + taken.length, Map.of("openLength", taken.length));
        }
        String words = "steps towards " + (toTheRoot ? "the root" : "the other token")
                + (taken.length == 1 ? ", and reaches it" : ", with " + (taken.length - 1) + " to go");
        return new MoveName(words, words);
    }
}
