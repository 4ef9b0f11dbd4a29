import org.whowins.spi.HeapGame;
import org.whowins.spi.Positions;

/** Dawson's Kayles: knock down two neighbouring pins in one of several rows. That may split the row. */
public class Dawson implements HeapGame {
    @Override
    public Positions positions() {
        return Positions.multisets(1, 1_000_000_000);
    }

    @Override
    public void moves(int heap, Options to) {
        if (heap >= 2) {
            to.leave(heap - 2);
            to.split(heap - 2);
        }
    }
}
