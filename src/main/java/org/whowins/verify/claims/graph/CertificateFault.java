package org.whowins.verify.claims.graph;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import org.whowins.certificate.LabelledPosition;

/** Ways to spoil a certificate in which every row is needed, and a won row has one move. */
public enum CertificateFault {
    A_FLIPPED_LABEL,
    ALL_LABELS_FLIPPED,
    A_MOVE_LEFT_OUT,
    AN_EDGE_MISCOUNTED,
    A_TOKEN_MOVED;

    /** Alters the table, and tells whether it had room for the fault. */
    public boolean plant(LabelledPosition[] table, Random random) {
        int at = random.nextInt(table.length);
        LabelledPosition row = table[at];
        if (this == ALL_LABELS_FLIPPED) {
            Arrays.setAll(table, index -> flipped(table[index]));
        } else if (this == A_FLIPPED_LABEL) {
            table[at] = flipped(row);
        } else if (this == A_TOKEN_MOVED) {
            table[at] = new LabelledPosition(row.used, row.mover + 1, row.waiter, row.won, row.next);
        } else if (this == A_MOVE_LEFT_OUT && row.next.length > 0) {
            row.next[random.nextInt(row.next.length)] = table.length;
        } else if (this == AN_EDGE_MISCOUNTED && row.used.length > 0) {
            row.used[random.nextInt(row.used.length)] ^= true;
        } else {
            return false;
        }
        return true;
    }

    private static LabelledPosition flipped(LabelledPosition row) {
        return new LabelledPosition(row.used, row.mover, row.waiter, !row.won, row.next);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
