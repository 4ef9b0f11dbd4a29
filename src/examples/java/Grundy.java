import org.whowins.spi.HeapGame;
import org.whowins.spi.Positions;

/** Grundy's game: split one heap into two of different sizes. Nobody knows whether its values ever repeat. */
public class Grundy implements HeapGame {
    @Override
    public Positions positions() {
        return Positions.multisets(1, 1_000_000_000);
    }

    @Override
    public void moves(int heap, Options to) {
        to.splitUnequally(heap);
    }
}
