package org.whowins.evidence;

import java.util.Set;

/**
 * What the user chose for a run.
 *
 * @param leanRequired whether a missing Lean fails the run, as it does in CI
 * @param replay whether an installed OpenJML is left unused
 * @param checks the checks of the chosen claims; empty in a whole run
 */
public record Settings(long seed, boolean deep, boolean leanRequired, boolean replay, Set<String> checks) {
    public static final long DEFAULT_SEED = 5461;
    public static final Settings DEFAULT = new Settings(DEFAULT_SEED, false, false);

    public Settings(long seed, boolean deep, boolean leanRequired) {
        this(seed, deep, leanRequired, false, Set.of());
    }

    public boolean wants(String check) {
        return checks.isEmpty() || checks.contains(check);
    }
}
