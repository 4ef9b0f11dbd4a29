package org.whowins.tools.user;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;

/** Which positions of each length one search has judged. */
final class Coverage {
    private static final int LENGTHS_NAMED = 6;

    private final String weight;
    private final SortedMap<Integer, Long> greatest = new TreeMap<>();

    /** The weight below which a sweep left nothing out. */
    private final Map<Integer, Long> swept = new HashMap<>();

    private final Set<Integer> withGaps = new HashSet<>();

    /** The parameters of a list are not counted among its numbers. */
    private final int uncounted;

    Coverage(RowSpace space) {
        uncounted = space.shape().hasAnyLength() ? space.firstOther() : 0;
        weight = (space.hull().low() < 0 ? "sum of absolute values" : "sum")
                + (uncounted > 0 ? ", parameters included," : "");
    }

    void tried(int[] row, boolean judged) {
        if (!judged) {
            withGaps.add(row.length);
            return;
        }
        long most = 0;
        for (int place = uncounted; place < row.length; place++) {
            most = Math.max(most, Math.abs((long) row[place]));
        }
        greatest.merge(row.length, most, Math::max);
    }

    void sweepBegins() {
        withGaps.clear();
    }

    void sweepReaches(int[] row) {
        if (!withGaps.contains(row.length)) {
            swept.merge(row.length, RowOrder.weight(row), Math::max);
        }
    }

    @Override
    public String toString() {
        String named =
                greatest.keySet().stream().limit(LENGTHS_NAMED).map(this::line).collect(Collectors.joining());
        String longer = greatest.size() > LENGTHS_NAMED
                ? "\n  and some positions of up to " + (greatest.lastKey() - uncounted) + " numbers"
                : "";
        return "the sizes that the solver reaches" + (named.isEmpty() ? "" : ":") + named + longer;
    }

    private String line(int length) {
        String all = swept.containsKey(length)
                ? ", and all with a " + weight + " below " + Counts.of(swept.get(length))
                : "";
        return "\n  " + Counts.of(length - uncounted, "number") + ": some positions with a number as large as "
                + Counts.of(greatest.get(length)) + all;
    }
}
