package org.whowins.certificate;

/** A row of a certificate: a position of edge geography, and whether the player to move is said to win it. */
public final class LabelledPosition {
    /** By edge, whether a token has crossed it. */
    public final boolean[] used;

    /** Where the token of the player to move is. */
    public final int mover;

    /** Where the other token is. */
    public final int waiter;

    public final boolean won;

    /** The rows in which the checker looks for the positions after a move, in any order. */
    public final int[] next;

    /*@ public normal_behavior
    @   ensures this.used == used & this.mover == mover & this.waiter == waiter & this.won == won & this.next == next;
    @ pure
    @*/
    public LabelledPosition(boolean[] used, int mover, int waiter, boolean won, int[] next) {
        this.used = used;
        this.mover = mover;
        this.waiter = waiter;
        this.won = won;
        this.next = next;
    }
}
