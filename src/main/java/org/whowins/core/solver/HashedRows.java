package org.whowins.core.solver;

import java.util.Arrays;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;

/**
 * A number for each row of any kind. Rows lie end to end in pages, each after its value and its length, and are known by
 * their addresses. The table holds a hash beside each address, so a lookup reads no row but the right one.
 */
final class HashedRows {
    private static final int LONGEST = 60_000;
    private static final int PAGE_BITS = 16;
    private static final int PAGE = 1 << PAGE_BITS;

    /** The value and the length. */
    private static final int HEADER = 2;

    private static final long MIX = 0x9E3779B97F4A7C15L;

    private int[][] pages = {new int[PAGE]};
    private long[] table = new long[1 << 10];
    private int rows;

    /** No row has the address 0, which marks a free slot. */
    private int end = 1;

    static int hash(int[] row) {
        long mixed = row.length;
        for (int number : row) {
            mixed = (mixed + number) * MIX;
        }
        return (int) ((mixed ^ mixed >>> Integer.SIZE) * MIX >>> Integer.SIZE);
    }

    /** The address of the row that is so many numbers from a place on. It is added if it is new. */
    int intern(int[] numbers, int from, int length, int hash) {
        int mask = table.length - 1;
        int slot = hash & mask;
        for (long entry = table[slot]; entry != 0; entry = table[slot]) {
            if (hashIn(entry) == hash && holds((int) entry, numbers, from, length)) {
                return (int) entry;
            }
            slot = slot + 1 & mask;
        }
        int address = append(numbers, from, length);
        table[slot] = (long) hash << Integer.SIZE | address;
        if (++rows > table.length / 3 * 2) {
            grow();
        }
        return address;
    }

    /** The value of the first row that a lookup of this hash meets. Reading it brings that row into the cache. */
    int touch(int hash) {
        return value((int) table[hash & table.length - 1]);
    }

    int value(int address) {
        return pages[address >>> PAGE_BITS][address & PAGE - 1];
    }

    void set(int address, int value) {
        pages[address >>> PAGE_BITS][address & PAGE - 1] = value;
    }

    int[] row(int address) {
        int[] page = pages[address >>> PAGE_BITS];
        int start = (address & PAGE - 1) + HEADER;
        return Arrays.copyOfRange(page, start, start + page[start - 1]);
    }

    int rows() {
        return rows;
    }

    long bytes() {
        return (long) Integer.BYTES * end + (long) Long.BYTES * table.length;
    }

    private static int hashIn(long entry) {
        return (int) (entry >>> Integer.SIZE);
    }

    private boolean holds(int address, int[] numbers, int from, int length) {
        int[] page = pages[address >>> PAGE_BITS];
        int start = (address & PAGE - 1) + HEADER;
        if (page[start - 1] != length) {
            return false;
        }
        // Rows are too short for Arrays.equals to pay.
        for (int place = 0; place < length; place++) {
            if (page[start + place] != numbers[from + place]) {
                return false;
            }
        }
        return true;
    }

    private int append(int[] numbers, int from, int length) {
        if (length > LONGEST) {
            throw new Undecided(
                    Undecided.Reason.TOO_LARGE, "a position grew beyond the limit of " + Counts.of(LONGEST, "number"));
        }
        if ((end & PAGE - 1) + HEADER + length >= PAGE) {
            int next = (end >>> PAGE_BITS) + 1;
            pages = next < pages.length ? pages : Arrays.copyOf(pages, 2 * next);
            pages[next] = new int[PAGE];
            end = next << PAGE_BITS;
        }
        int address = end;
        int[] page = pages[address >>> PAGE_BITS];
        int start = (address & PAGE - 1) + HEADER;
        page[start - 1] = length;
        System.arraycopy(numbers, from, page, start, length);
        set(address, RowMemo.UNKNOWN);
        end += HEADER + length;
        return address;
    }

    private void grow() {
        long[] old = table;
        table = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = hashIn(entry) & table.length - 1;
                while (table[slot] != 0) {
                    slot = slot + 1 & table.length - 1;
                }
                table[slot] = entry;
            }
        }
    }
}
