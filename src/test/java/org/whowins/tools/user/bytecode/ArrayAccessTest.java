package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArrayAccessTest {
    private static final int[] TABLE = {3, 1, 4};
    private static final int[][] TABLES = {TABLE, {5}, TABLE};
    private static final int[] LONGEST = new int[1024];
    private static final int[] TOO_LONG = new int[1025];

    @Test
    void anIndexOutsideItsArrayThrows() {
        Snippet.number(w -> w[w[0]]).isExact().isExactAtAnyLength();
        Snippet.row(w -> {
                    w[w[0]] = 9;
                    return w;
                })
                .isExact()
                .isExactAtAnyLength();
        Snippet.number(w -> TABLE[w[0]] + TABLE[1] + TABLE.length).isExact();
        Snippet.row(w -> TABLES[w[0]]).isExact();
        Snippet.number(w -> TABLES[3][0]).isExact();
        Snippet.rows(w -> {
                    int[][] v = {w, TABLE, w};
                    v[w[0]] = new int[1];
                    return List.of(v[w[1]], v[0]);
                })
                .isExact();
    }

    @Test
    void twoNamesForOneArrayShareItsChanges() {
        Snippet.rows(w -> {
                    int[] copy = w.clone();
                    int[] either = w[0] > 1 ? w : copy;
                    either[1] = 8;
                    return List.of(w, copy, new int[] {either == w ? 1 : 0, either != copy ? 1 : 0});
                })
                .isExact();
        Snippet.rows(w -> {
                    int[][] v = {w};
                    int[][] copy = v.clone();
                    v[0][0] = 9;
                    v[0] = TABLE.clone();
                    v[0][0] = w[1];
                    return List.of(v[0], copy[0]);
                })
                .isExact();
    }

    @Test
    void aLengthMayDependOnThePosition() {
        Snippet.row(w -> new int[w[0]]).isExact().reads("[w0, 0]");
        Snippet.row(w -> new int[w[0] % 3]).isExact();
        Snippet.number(w -> new int[w[0] % 3][].length).isExact();
        Snippet.row(w -> new int[LONGEST.length - 1025]).isExact();
        assertEquals(
                List.of(16, 1),
                Stream.of(15, 16)
                        .map(most -> Snippet.row(w -> new int[Math.floorMod(w[0], most + 1)])
                                .reading()
                                .result()
                                .size())
                        .toList());
        Snippet.number(w -> {
                    boolean[] v = new boolean[2];
                    long[] u = new long[1];
                    Arrays.fill(v, w[0] > 1);
                    Arrays.fill(u, 1L << 40);
                    return v[1] ? (int) (u[0] >> 39) : new char[] {'a'}[0];
                })
                .isExact();
    }

    @Test
    void copyingAndSortingAreTheJdks() {
        Snippet.row(w -> {
                    int[] v = {7, 8, 9, 10};
                    System.arraycopy(w, w[0], v, w[1], w[2]);
                    return v;
                })
                .isExact()
                .isExactAt(1, 2, 2)
                .isExactAt(0, 0, -1);
        Snippet.row(w -> Arrays.copyOfRange(w, 1, w.length + 1)).isExact().isExactAtAnyLength();
        Snippet.row(w -> {
                    Arrays.sort(w);
                    return w;
                })
                .isExact()
                .isRefusedAtAnyLength("an array of unknown length is sorted");
        Snippet.row(w -> {
                    System.arraycopy(w, 0, new long[3], 0, 1);
                    return w;
                })
                .isRefused("it copies between arrays of two types");
        Snippet.row(w -> {
                    System.arraycopy(TABLES, 0, new int[3][], 0, 1);
                    return w;
                })
                .isRefused("this is read for arrays of numbers only");
    }

    @Test
    void whatCannotBeFollowedIsRefused() {
        Snippet.number(w -> TABLE[0] = 3).isRefused("it changes an object that is older than the call");
        Snippet.number(w -> LONGEST.clone().length + new int[1024].length + TOO_LONG[1024])
                .reads("[2048]");
        Snippet.number(w -> TOO_LONG[w[0]]).isRefused("an array is too long");
        Snippet.number(w -> new int[1025].length).isRefused("an array is too long");
        Snippet.number(w -> new int[w[0] & 128][].length)
                .isRefused("a length or an index has too many possible values");
        Snippet.number(w -> new int[2][2].length).isRefused("an array of several dimensions is made at once");
        Snippet.number(w -> new int[1][].clone()[0].length).isRefused("as an array");
        Snippet.row(w -> {
                    Object[] v = new Integer[1];
                    v[0] = w;
                    return w;
                })
                .isRefused("a cast may fail");
        Snippet.row(w -> null).isRefused("a collection holds null");
    }
}
