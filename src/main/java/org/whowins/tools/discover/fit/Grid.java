package org.whowins.tools.discover.fit;

import java.util.List;
import org.whowins.core.smt.term.Num;

/**
 * Puts positions in classes by some forms, which are numbers of a position, or sums or differences of two. Within the
 * threshold each value of a form stands alone, and beyond it only the remainder and the sign count.
 */
record Grid(List<Form> forms, int period, int threshold) {
    /** @param bounded whether its size counts. Of a sum only the remainder does, since its terms have their own bounds. */
    record Form(Num term, boolean bounded) {}

    /** One value for all those beyond the threshold, on each side. */
    int clipped(int value) {
        return Math.max(-threshold - 1, Math.min(threshold, value));
    }

    /** A hash of the class of the position whose forms have these values. */
    long classOf(int[] values) {
        long hash = 0;
        for (int form = 0; form < values.length; form++) {
            long size = forms.get(form).bounded ? clipped(values[form]) : 0;
            hash = Bits.mixed(hash, size * period + Math.floorMod(values[form], period));
        }
        return hash;
    }

    /** What the members of a class have in common in one form. */
    Demand demand(int form, int value) {
        Demand anySize = Demand.NOTHING.like(value, period);
        return forms.get(form).bounded
                ? anySize.between(
                        value < -threshold ? anySize.low() : clipped(value),
                        value >= threshold ? anySize.high() : clipped(value))
                : anySize;
    }
}
