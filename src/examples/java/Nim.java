import java.util.ArrayList;
import java.util.List;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** Take any number of stones from one pile. A player who cannot move loses. */
public class Nim implements NumberGame {
    @Override
    public Positions positions() {
        return Positions.multisets(1, 1_000_000_000);
    }

    @Override
    public List<int[]> moves(int[] w) {
        List<int[]> next = new ArrayList<>();
        for (int pile = 0; pile < w.length; pile++) {
            for (int left = 0; left < w[pile]; left++) {
                next.add(NumberGame.with(w, pile, left));
            }
        }
        return next;
    }
}
