package org.whowins.claims;

import java.util.function.LongConsumer;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Progress;
import org.whowins.games.geography.bouquet.BouquetSearch;

/** The default run's large search of bouquets, on their real graphs. */
public final class BouquetSweep {
    private static final int MAX_EDGES = 50;

    private BouquetSweep() {}

    public static Evidence check(Progress progress) {
        return check(new BouquetSearch(MAX_EDGES, BouquetCriterion::firstPlayerWins), progress);
    }

    static Evidence check(BouquetSearch search, Progress progress) {
        LongConsumer advanced = search.counter(progress);
        String scope = "bouquets of at most " + search.maxEdges() + " edges, played on their real graphs";
        return new Sweep("bouquet-sweep", "BouquetCriterion", scope, search.maxEdges(), search.positions())
                .run(edges -> search.compare(edges, advanced), edges -> edges + " edges");
    }
}
