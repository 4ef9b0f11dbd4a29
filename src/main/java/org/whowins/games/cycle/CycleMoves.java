package org.whowins.games.cycle;

import java.util.ArrayList;
import java.util.List;
import org.whowins.core.model.Rules;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** The cycle game on plain numbers, as a user would write it: lower the first edge and cross it, or the last. */
final class CycleMoves implements NumberGame, Rules<int[]> {
    @Override
    public Positions positions() {
        return Positions.lists(0, Integer.MAX_VALUE);
    }

    @Override
    public List<int[]> moves(int[] w) {
        List<int[]> next = new ArrayList<>();
        int n = w.length;
        for (int left = 0; n > 0 && left < w[0]; left++) {
            int[] ring = new int[n];
            System.arraycopy(w, 1, ring, 0, n - 1);
            ring[n - 1] = left;
            next.add(ring);
        }
        for (int left = 0; n > 0 && left < w[n - 1]; left++) {
            int[] ring = new int[n];
            System.arraycopy(w, 0, ring, 1, n - 1);
            ring[0] = left;
            next.add(ring);
        }
        return next;
    }

    @Override
    public List<int[]> successors(int[] position) {
        return moves(position);
    }

    @Override
    public boolean winsWhenStuck(int[] w) {
        return false;
    }

    @Override
    public int[] start(int[] w) {
        return w;
    }
}
