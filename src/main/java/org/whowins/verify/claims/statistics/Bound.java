package org.whowins.verify.claims.statistics;

import java.util.Locale;
import org.apache.commons.math3.distribution.BetaDistribution;

/** The one-sided Clopper-Pearson bound on a failure rate, after tries of which none failed. */
public final class Bound {
    private static final int CONFIDENCE_PERCENT = 99;

    private Bound() {}

    /** From the beta quantile, since Commons Math's own interval is empty when there is no failure. */
    public static double afterNoFailures(long tries) {
        return new BetaDistribution(1, tries, 1e-14).inverseCumulativeProbability(CONFIDENCE_PERCENT / 100.0);
    }

    public static String inWords(long tries) {
        return String.format(
                Locale.ROOT,
                "Under this generator, and no other, fewer than 1 case in %,d fails (Clopper-Pearson, %d%% confidence).",
                (long) (1 / afterNoFailures(tries)),
                CONFIDENCE_PERCENT);
    }
}
