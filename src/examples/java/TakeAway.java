import java.util.ArrayList;
import java.util.List;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** Take 2, 5 or 6 stones from a pile of s. */
public class TakeAway implements NumberGame {
    @Override
    public Positions positions() {
        return Positions.tuples(0, 1_000_000_000, "s");
    }

    @Override
    public List<int[]> moves(int[] w) {
        List<int[]> next = new ArrayList<>();
        for (int take : new int[] {2, 5, 6}) {
            if (take <= w[0]) {
                next.add(new int[] {w[0] - take});
            }
        }
        return next;
    }
}
