import java.util.ArrayList;
import java.util.List;
import org.whowins.spi.PartizanGame;
import org.whowins.spi.Positions;

/** Two different players: of s stones, Left takes 1 to a and Right takes 1 to b. */
public class UnevenTake implements PartizanGame {
    @Override
    public Positions positions() {
        return Positions.tuples(1, 1_000_000_000, "s", "a", "b");
    }

    @Override
    public List<int[]> moves(int[] w, boolean left) {
        List<int[]> next = new ArrayList<>();
        for (int take = 1; take <= Math.min(w[0], left ? w[1] : w[2]); take++) {
            next.add(new int[] {w[0] - take, w[1], w[2]});
        }
        return next;
    }
}
