package org.whowins.games.cycle.edits;

import java.util.List;
import org.whowins.criterion.ChangingCycle;
import org.whowins.splay.SplaySequence;

/** One edit of the changing cycle. Ranks count from 1, as in the contest format; a deletion's weight is 0. */
public record Edit(Kind kind, int rank, int weight) {
    /** In the order of the contest's codes 1, 2 and 3. */
    public enum Kind {
        CHANGE,
        INSERT,
        DELETE;

        /** The highest rank that such an edit may name in a sequence of this length. */
        public int lastRank(int length) {
            return this == INSERT ? length + 1 : length;
        }

        public int lengthAfter(int length) {
            return this == INSERT ? length + 1 : this == DELETE ? length - 1 : length;
        }
    }

    public Edit {
        if (rank < 1 || weight < 0 || kind == Kind.DELETE && weight != 0) {
            throw new IllegalArgumentException("no such edit: " + kind + " " + rank + " " + weight);
        }
    }

    public static Edit change(int rank, int weight) {
        return new Edit(Kind.CHANGE, rank, weight);
    }

    public static Edit insert(int rank, int weight) {
        return new Edit(Kind.INSERT, rank, weight);
    }

    public static Edit delete(int rank) {
        return new Edit(Kind.DELETE, rank, 0);
    }

    /** What the edit means, on a plain list. */
    public void applyTo(List<Integer> weights) {
        switch (kind) {
            case CHANGE -> weights.set(rank - 1, weight);
            case INSERT -> weights.add(rank - 1, weight);
            case DELETE -> weights.remove(rank - 1);
        }
    }

    /** The edit's line in the contest format. */
    @Override
    public String toString() {
        return (kind.ordinal() + 1) + " " + rank + (kind == Kind.DELETE ? "" : " " + weight);
    }

    public void applyTo(ChangingCycle cycle) {
        switch (kind) {
            case CHANGE -> cycle.change(rank - 1, weight);
            case INSERT -> cycle.insert(rank - 1, weight);
            case DELETE -> cycle.delete(rank - 1);
        }
    }

    public void applyTo(SplaySequence tree) {
        switch (kind) {
            case CHANGE -> tree.set(rank - 1, weight);
            case INSERT -> tree.insert(rank - 1, weight);
            case DELETE -> tree.remove(rank - 1);
        }
    }
}
