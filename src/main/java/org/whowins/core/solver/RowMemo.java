package org.whowins.core.solver;

import java.util.Arrays;
import org.whowins.core.model.Rules;

/** A number for each row of numbers. A row's key is its cell in the box or, outside the box, its negated address. */
final class RowMemo {
    /** The value of a row that has none yet. */
    static final int UNKNOWN = -1;

    /** Before each of the {@link #pending} rows: its place among the {@link #keys}, its hash and its length. */
    private static final int HEADER = 3;

    private final BoxedRows box;
    private final HashedRows others = new HashedRows();

    private int[] keys = new int[1];
    private int keyCount;

    /** Moves that left the box. They are looked up together, so that their waits for memory overlap. */
    private int[] pending = new int[0];

    private int pendingEnd;

    /** The keys of a position's moves: the first so many in an array that the next listing reuses. */
    record Moves(int[] keys, int count) {}

    RowMemo(BoxedRows box) {
        this.box = box;
    }

    int key(int[] row) {
        int cell = box.cell(row);
        return cell == BoxedRows.OUTSIDE ? -others.intern(row, 0, row.length, HashedRows.hash(row)) : cell;
    }

    Moves movesFrom(int[] position, Rules<int[]> rules) {
        keyCount = 0;
        pendingEnd = 0;
        rules.forEachSuccessor(position, this::list);
        for (int at = 0; at < pendingEnd; at += HEADER + pending[at + 2]) {
            // The value is overwritten below, and stored only so that the compiler keeps the load.
            keys[pending[at]] = others.touch(pending[at + 1]);
        }
        for (int at = 0; at < pendingEnd; at += HEADER + pending[at + 2]) {
            keys[pending[at]] = -others.intern(pending, at + HEADER, pending[at + 2], pending[at + 1]);
        }
        return new Moves(keys, keyCount);
    }

    int[] row(int key) {
        return key >= 0 ? box.row(key) : others.row(-key);
    }

    int value(int key) {
        return key >= 0 ? box.value(key) : others.value(-key);
    }

    void set(int key, int value) {
        if (key >= 0) {
            box.set(key, value);
        } else {
            others.set(-key, value);
        }
    }

    int rows() {
        return box.rows() + others.rows();
    }

    long bytes() {
        return box.bytes() + others.bytes();
    }

    private void list(int[] move) {
        if (keyCount == keys.length) {
            keys = Arrays.copyOf(keys, 2 * keyCount);
        }
        int cell = box.cell(move);
        if (cell == BoxedRows.OUTSIDE) {
            postpone(move);
        }
        keys[keyCount++] = cell;
    }

    private void postpone(int[] move) {
        int end = pendingEnd + HEADER + move.length;
        if (end > pending.length) {
            pending = Arrays.copyOf(pending, Math.max(end, 2 * pending.length));
        }
        pending[pendingEnd] = keyCount;
        pending[pendingEnd + 1] = HashedRows.hash(move);
        pending[pendingEnd + 2] = move.length;
        System.arraycopy(move, 0, pending, pendingEnd + HEADER, move.length);
        pendingEnd = end;
    }
}
