import java.util.ArrayList;
import java.util.List;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** Take any number of stones from one of two piles, or the same number from both. */
public class Wythoff implements NumberGame {
    @Override
    public Positions positions() {
        return Positions.tuples(0, 1_000_000_000, "a", "b");
    }

    @Override
    public List<int[]> moves(int[] w) {
        List<int[]> next = new ArrayList<>();
        for (int take = 1; take <= w[0]; take++) {
            next.add(new int[] {w[0] - take, w[1]});
        }
        for (int take = 1; take <= w[1]; take++) {
            next.add(new int[] {w[0], w[1] - take});
        }
        for (int take = 1; take <= Math.min(w[0], w[1]); take++) {
            next.add(new int[] {w[0] - take, w[1] - take});
        }
        return next;
    }
}
