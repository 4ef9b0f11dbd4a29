import java.util.ArrayList;
import java.util.List;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** The built-in cycle game: lower an edge next to the token, and cross it. */
public class Ring implements NumberGame {
    @Override
    public Positions positions() {
        return Positions.lists(0, 1_000_000_000);
    }

    @Override
    public List<int[]> moves(int[] w) {
        List<int[]> next = new ArrayList<>();
        int n = w.length;
        for (int left = 0; left < w[0]; left++) {
            int[] ring = new int[n];
            for (int edge = 1; edge < n; edge++) {
                ring[edge - 1] = w[edge];
            }
            ring[n - 1] = left;
            next.add(ring);
        }
        for (int left = 0; left < w[n - 1]; left++) {
            int[] ring = new int[n];
            for (int edge = 1; edge < n; edge++) {
                ring[edge] = w[edge - 1];
            }
            ring[0] = left;
            next.add(ring);
        }
        return next;
    }
}
