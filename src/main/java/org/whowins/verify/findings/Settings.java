package org.whowins.verify.findings;

import java.util.List;

/**
 * What the user chose for a run.
 *
 * @param leanRequired whether a missing Lean fails the run, as it does in CI
 * @param replay whether an installed OpenJML is left unused
 * @param chosen the claims of a partial run; none in a whole run
 */
public record Settings(long seed, boolean deep, boolean leanRequired, boolean replay, List<StatedClaim> chosen) {
    public static final long DEFAULT_SEED = 5461;
    public static final Settings DEFAULT = new Settings(DEFAULT_SEED, false, false);

    public Settings(long seed, boolean deep, boolean leanRequired) {
        this(seed, deep, leanRequired, false, List.of());
    }

    /** @param check an id, or how the ids of a family begin, as {@code jml} or {@code lean:} */
    public boolean wants(String check) {
        boolean oneOfAFamily = check.matches(".*:.+");
        return chosen.isEmpty()
                || chosen.stream()
                        .flatMap(claim -> claim.checksOfARun(deep).stream())
                        .anyMatch(id -> oneOfAFamily ? id.equals(check) : id.startsWith(check));
    }
}
