package org.whowins.certificate;

/**
 * Checks a certificate for the graph whose edge {@code e} joins {@code a[e]} and {@code b[e]}. The certificate is a
 * table {@code t} of positions, with the start in row 0. A won row needs a move to a lost row, and every move from a lost
 * row must lead to a won row. Each move uses an edge, so by induction every label of an accepted table is right.
 */
public final class StrategyChecker {
    /** Where a token is before its first move of a free start. That move may cross any unused edge, either way. */
    public static final int UNPLACED = -1;

    /*@ private normal_behavior
    @   assignable \nothing;
    @*/
    private StrategyChecker() {}

    /**
     * Whether the table shows that the first player wins, if {@code won}, or else loses.
     *
     * @param root the vertex of both tokens, or {@link #UNPLACED}
     */
    /*@ public normal_behavior
    @   ensures \result == (isGraph(a, b) && t.length > 0 && isStart(a.length, root, t[0]) && t[0].won == won
    @       && (\forall int i; 0 <= i < t.length; justified(a, b, t, t[i])));
    @ pure
    @*/
    public static boolean accepts(int[] a, int[] b, int root, boolean won, LabelledPosition[] t) {
        if (!isGraph(a, b) || t.length == 0 || !isStart(a.length, root, t[0]) || t[0].won != won) {
            return false;
        }
        /*@ maintaining 0 <= k <= t.length;
        @ maintaining (\forall int i; 0 <= i < k; justified(a, b, t, t[i]));
        @ loop_assigns k;
        @ decreases t.length - k;
        @*/
        for (int k = 0; k < t.length; k++) {
            if (!justified(a, b, t, t[k])) {
                return false;
            }
        }
        return true;
    }

    /** No vertex can be mistaken for {@link #UNPLACED}. */
    /*@ public normal_behavior
    @   ensures \result == (a.length == b.length && (\forall int e; 0 <= e < a.length; a[e] >= 0 & b[e] >= 0));
    @ pure
    @*/
    public static boolean isGraph(int[] a, int[] b) {
        if (a.length != b.length) {
            return false;
        }
        /*@ maintaining 0 <= k <= a.length;
        @ maintaining (\forall int e; 0 <= e < k; a[e] >= 0 & b[e] >= 0);
        @ loop_assigns k;
        @ decreases a.length - k;
        @*/
        for (int k = 0; k < a.length; k++) {
            if (a[k] < 0 || b[k] < 0) {
                return false;
            }
        }
        return true;
    }

    /*@ public normal_behavior
    @   ensures \result == (p.mover == root & p.waiter == root & p.used.length == edges
    @       && (\forall int e; 0 <= e < edges; !p.used[e]));
    @ pure
    @*/
    public static boolean isStart(int edges, int root, LabelledPosition p) {
        if (p.mover != root || p.waiter != root || p.used.length != edges) {
            return false;
        }
        /*@ maintaining 0 <= k <= edges;
        @ maintaining (\forall int e; 0 <= e < k; !p.used[e]);
        @ loop_assigns k;
        @ decreases edges - k;
        @*/
        for (int k = 0; k < edges; k++) {
            if (p.used[k]) {
                return false;
            }
        }
        return true;
    }

    /** Some move of a won row is answered, or every move of a lost one. */
    /*@ public normal_behavior
    @   requires a.length == b.length;
    @   ensures \result == (p.won
    @       ? (\exists int e; 0 <= e < a.length; decides(t, p, e, a[e], b[e]) | decides(t, p, e, b[e], a[e]))
    @       : (\forall int e; 0 <= e < a.length; !decides(t, p, e, a[e], b[e]) & !decides(t, p, e, b[e], a[e])));
    @ also public exceptional_behavior
    @   requires a.length != b.length;
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static boolean justified(int[] a, int[] b, LabelledPosition[] t, LabelledPosition p) {
        if (a.length != b.length) {
            throw new IllegalArgumentException("every edge has two ends");
        }
        /*@ maintaining 0 <= k <= a.length;
        @ maintaining (\forall int e; 0 <= e < k; !decides(t, p, e, a[e], b[e]) & !decides(t, p, e, b[e], a[e]));
        @ loop_assigns k;
        @ decreases a.length - k;
        @*/
        for (int k = 0; k < a.length; k++) {
            if (decides(t, p, k, a[k], b[k]) || decides(t, p, k, b[k], a[k])) {
                return p.won;
            }
        }
        return !p.won;
    }

    /** Crossing edge {@code e} is a legal move that bears out a won row, or one that a lost row leaves unanswered. */
    /*@ public normal_behavior
    @   ensures \result == (canCross(p, e, from) & answered(t, p, e, to) == p.won);
    @ pure
    @*/
    public static boolean decides(LabelledPosition[] t, LabelledPosition p, int e, int from, int to) {
        return canCross(p, e, from) && answered(t, p, e, to) == p.won;
    }

    /*@ public normal_behavior
    @   ensures \result == (0 <= e < p.used.length && !p.used[e] & (p.mover == from | p.mover == UNPLACED));
    @ pure
    @*/
    public static boolean canCross(LabelledPosition p, int e, int from) {
        return (p.mover == from || p.mover == UNPLACED) && 0 <= e && e < p.used.length && !p.used[e];
    }

    /** The table has the position after the move, with the opposite label. */
    /*@ public normal_behavior
    @   ensures \result == (\exists int j; 0 <= j < p.next.length; follows(t, p, e, to, p.next[j]));
    @ pure
    @*/
    public static boolean answered(LabelledPosition[] t, LabelledPosition p, int e, int to) {
        /*@ maintaining 0 <= k <= p.next.length;
        @ maintaining (\forall int j; 0 <= j < k; !follows(t, p, e, to, p.next[j]));
        @ loop_assigns k;
        @ decreases p.next.length - k;
        @*/
        for (int k = 0; k < p.next.length; k++) {
            if (follows(t, p, e, to, p.next[k])) {
                return true;
            }
        }
        return false;
    }

    /*@ public normal_behavior
    @   ensures \result == (0 <= row < t.length && t[row].won != p.won & t[row].mover == p.waiter & t[row].waiter == to
    @       & addsEdge(p.used, e, t[row].used));
    @ pure
    @*/
    public static boolean follows(LabelledPosition[] t, LabelledPosition p, int e, int to, int row) {
        if (row < 0 || row >= t.length) {
            return false;
        }
        LabelledPosition q = t[row];
        return q.won != p.won && q.mover == p.waiter && q.waiter == to && addsEdge(p.used, e, q.used);
    }

    /*@ public normal_behavior
    @   ensures \result == (after.length == before.length
    @       && (\forall int i; 0 <= i < before.length; after[i] == (before[i] | i == e)));
    @ pure
    @*/
    public static boolean addsEdge(boolean[] before, int e, boolean[] after) {
        if (after.length != before.length) {
            return false;
        }
        /*@ maintaining 0 <= k <= before.length;
        @ maintaining (\forall int i; 0 <= i < k; after[i] == (before[i] | i == e));
        @ loop_assigns k;
        @ decreases before.length - k;
        @*/
        for (int k = 0; k < before.length; k++) {
            if (after[k] != (before[k] || k == e)) {
                return false;
            }
        }
        return true;
    }
}
