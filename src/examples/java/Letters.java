import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.whowins.spi.ContestFormat;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** Erase two equal neighbouring letters of a word. Its tests are words, and its answers are names. */
public class Letters implements NumberGame, ContestFormat {
    @Override
    public Positions positions() {
        return Positions.lists(0, 25);
    }

    @Override
    public List<int[]> moves(int[] w) {
        List<int[]> next = new ArrayList<>();
        for (int at = 0; at + 1 < w.length; at++) {
            if (w[at] == w[at + 1]) {
                int[] rest = Arrays.copyOf(w, w.length - 2);
                System.arraycopy(w, at + 2, rest, at, rest.length - at);
                next.add(rest);
            }
        }
        return next;
    }

    @Override
    public String input(int[] w) {
        return Arrays.stream(w)
                .mapToObj(letter -> Character.toString('a' + letter))
                .collect(Collectors.joining());
    }

    @Override
    public String answer(int[] w, boolean firstPlayerWins) {
        return firstPlayerWins ? "Alice" : "Bob";
    }
}
