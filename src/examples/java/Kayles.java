import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** Knock down one pin, or two neighbours, in one of several rows. That may split the row. */
public class Kayles implements NumberGame {
    @Override
    public Positions positions() {
        return Positions.multisets(1, 1_000_000_000);
    }

    @Override
    public List<int[]> moves(int[] w) {
        List<int[]> next = new ArrayList<>();
        for (int row = 0; row < w.length; row++) {
            for (int hit = 1; hit <= 2; hit++) {
                for (int left = 0; 2 * left <= w[row] - hit; left++) {
                    int[] rows = new int[w.length + 1];
                    int count = 0;
                    for (int other = 0; other <= w.length; other++) {
                        rows[count] = other == row ? left : other == w.length ? w[row] - hit - left : w[other];
                        count += rows[count] > 0 ? 1 : 0;
                    }
                    next.add(Arrays.copyOf(rows, count));
                }
            }
        }
        return next;
    }
}
