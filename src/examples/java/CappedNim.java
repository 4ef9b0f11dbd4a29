import static org.whowins.spi.NumberGame.with;

import java.util.ArrayList;
import java.util.List;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** Nim in which a move takes at most k stones. */
public class CappedNim implements NumberGame {
    @Override
    public Positions positions() {
        return Positions.multisets(1, 1_000_000_000).withParameter("k", 1, 100);
    }

    @Override
    public List<int[]> moves(int[] w) {
        List<int[]> next = new ArrayList<>();
        for (int pile = 1; pile < w.length; pile++) {
            for (int take = 1; take <= Math.min(w[0], w[pile]); take++) {
                next.add(with(w, pile, w[pile] - take));
            }
        }
        return next;
    }
}
