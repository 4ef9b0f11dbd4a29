package org.whowins.core.solver;

import java.util.Arrays;
import java.util.List;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;

/**
 * A number for each row of numbers. Rows lie end to end in pages, each after its value and its length, and are known by
 * their addresses. The table holds a hash beside each address, so a lookup reads no row but the right one.
 */
final class RowMemo {
    static final int LONGEST = 60_000;

    /** The value of a row that has just been added. */
    static final int UNKNOWN = -1;

    private static final int PAGE_BITS = 16;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final long MIX = 0x9E3779B97F4A7C15L;

    private int[][] pages = {new int[PAGE]};
    private long[] table = new long[1 << 10];
    private int[] batch = new int[1];
    private int rows;

    /** No row has the address 0, which marks a free slot. */
    private int end = 1;

    /** The row's address. It is added if it is new. */
    int intern(int[] row) {
        return intern(row, hash(row));
    }

    /** The addresses of all these rows, in an array that the next call reuses. Their entries are fetched from memory together. */
    int[] intern(List<int[]> many) {
        batch = batch.length > many.size() ? batch : new int[2 * many.size()];
        int count = 0;
        for (int[] row : many) {
            batch[count++] = hash(row);
        }
        int fetched = 0;
        for (int at = 0; at < count; at++) {
            fetched += value((int) table[batch[at] & table.length - 1]);
        }
        // Stored only so that the loads above are made.
        batch[count] = fetched;
        for (int at = 0; at < count; at++) {
            batch[at] = intern(many.get(at), batch[at]);
        }
        return batch;
    }

    private static int hash(int[] row) {
        long mixed = row.length;
        for (int number : row) {
            mixed = (mixed + number) * MIX;
            mixed ^= mixed >>> 32;
        }
        return (int) (mixed * MIX >>> 32);
    }

    private int intern(int[] row, int hash) {
        int mask = table.length - 1;
        int slot = hash & mask;
        for (long entry = table[slot]; entry != 0; entry = table[slot]) {
            if ((int) (entry >>> 32) == hash && holds((int) entry, row)) {
                return (int) entry;
            }
            slot = slot + 1 & mask;
        }
        return add(row, hash, slot);
    }

    int value(int address) {
        return pages[address >>> PAGE_BITS][address & PAGE - 1];
    }

    void set(int address, int value) {
        pages[address >>> PAGE_BITS][address & PAGE - 1] = value;
    }

    int[] row(int address) {
        int[] page = pages[address >>> PAGE_BITS];
        int from = (address & PAGE - 1) + 2;
        return Arrays.copyOfRange(page, from, from + page[from - 1]);
    }

    int rows() {
        return rows;
    }

    long bytes() {
        return (long) Integer.BYTES * end + (long) Long.BYTES * table.length;
    }

    private boolean holds(int address, int[] row) {
        int[] page = pages[address >>> PAGE_BITS];
        int from = (address & PAGE - 1) + 2;
        if (page[from - 1] != row.length) {
            return false;
        }
        for (int place = 0; place < row.length; place++) {
            if (page[from + place] != row[place]) {
                return false;
            }
        }
        return true;
    }

    private int add(int[] row, int hash, int slot) {
        if (row.length > LONGEST) {
            throw new Undecided(
                    Undecided.Reason.TOO_LARGE, "a position grew beyond the limit of " + Counts.of(LONGEST, "number"));
        }
        if ((end & PAGE - 1) + row.length + 2 >= PAGE) {
            int page = (end >>> PAGE_BITS) + 1;
            pages = page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
            pages[page] = new int[PAGE];
            end = page << PAGE_BITS;
        }
        int address = end;
        int[] page = pages[address >>> PAGE_BITS];
        page[address & PAGE - 1] = UNKNOWN;
        page[(address & PAGE - 1) + 1] = row.length;
        System.arraycopy(row, 0, page, (address & PAGE - 1) + 2, row.length);
        end += row.length + 2;
        table[slot] = (long) hash << 32 | address;
        if (++rows > table.length / 3 * 2) {
            grow();
        }
        return address;
    }

    private void grow() {
        long[] old = table;
        table = new long[2 * old.length];
        for (long entry : old) {
            int slot = (int) (entry >>> 32) & table.length - 1;
            while (entry != 0 && table[slot] != 0) {
                slot = slot + 1 & table.length - 1;
            }
            table[slot] |= entry;
        }
    }
}
