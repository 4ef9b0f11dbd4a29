import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** The built-in bouquet game, in its corridor-and-petal model: the list holds the cycles' lengths. */
public class Petals implements NumberGame {
    @Override
    public Positions positions() {
        return Positions.lists(3, 1_000_000_000);
    }

    /** The petals, of which an opened one is 0, and then the two tokens' distances x and y from the centre. Head-on, x is -1 and y is the gap. */
    @Override
    public int[] start(int[] w) {
        return Arrays.copyOf(w, w.length + 2);
    }

    @Override
    public List<int[]> moves(int[] w) {
        List<int[]> next = new ArrayList<>();
        int n = w.length - 2;
        int x = w[n];
        int y = w[n + 1];
        if (x > 0) {
            next.add(to(w, y, x - 1));
        }
        if (x <= 0 && y > 0) {
            next.add(to(w, -1, y - 1));
        }
        if (x == 0) {
            for (int i = 0; i < n; i++) {
                if (w[i] > 0) {
                    int[] v = to(w, y, w[i] - 1);
                    v[i] = 0;
                    next.add(v);
                }
            }
        }
        return next;
    }

    private static int[] to(int[] w, int x, int y) {
        int[] v = w.clone();
        v[w.length - 2] = x;
        v[w.length - 1] = y;
        return v;
    }
}
