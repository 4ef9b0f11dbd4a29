package org.whowins.tools.stress.game;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.text.BadInput;
import org.whowins.spi.ContestFormat;
import org.whowins.tools.stress.Batch;
import org.whowins.tools.stress.Export;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.UserHeaps;

/** The game only lends its shape where Nim's rule judges. */
class GameProtocolTest {
    private static final UserGame GAME = UserHeaps.ofCode("0.3");
    private static final RowSpace SHORT = GAME.space().between(1, 50).ofCounts(1, 6);
    private static final ContestFormat PLAIN = new NumberText(GAME.shape(), "YES", "NO");

    /** @param counted whether the length stands first, as in the plain text */
    private record Own(boolean counted) implements ContestFormat {
        @Override
        public String input(int[] w) {
            return counted ? PLAIN.input(w) : Row.text(w) + "\n";
        }

        @Override
        public String answer(int[] w, boolean firstPlayerWins) {
            return firstPlayerWins ? "Alice wins\n" : "Bob wins\n";
        }
    }

    private final AtomicLong numbersJudged = new AtomicLong();

    @Test
    void anOwnFormatGetsAMultisetAscendingEvenWhileItShrinks() {
        GameProtocol<NumberRow> own = protocol(SHORT, new Own(false));
        List<TestFile> files = files(own);
        assertTrue(files.stream().allMatch(GameProtocolTest::ascends));
        assertTrue(own.shrinker()
                .smaller(new TestFile(List.of(new int[] {3, 9, 20})))
                .allMatch(GameProtocolTest::ascends));
        assertTrue(files(protocol(SHORT, PLAIN)).stream().anyMatch(file -> !ascends(file)));
    }

    @Test
    void manyTestsOfAnOwnFormatFollowTheirCount() {
        List<int[]> tests = List.of(new int[] {1, 2}, new int[] {3});
        assertEquals("2\n(1,2)\n(3)\n", new TestFormat(true, new Own(false)).input(tests));
    }

    @Test
    void anOwnFormatIsReadOnlyWhereItIsPlainNumbers() throws IOException {
        assertArrayEquals(new int[] {4, 7}, read("2 4 7", new Own(true)));
        assertThrows(BadInput.class, () -> read("2 7 4", new Own(true)));
        assertThrows(BadInput.class, () -> read("2 4 7", new Own(false)));
        assertThrows(BadInput.class, () -> read("(4,7)", new Own(false)));
    }

    @Test
    void anExportInAnOwnFormatCanBeRepeated(@TempDir Path folder) throws IOException {
        GameProtocol<NumberRow> own = protocol(SHORT, new Own(false));
        List<Batch<TestFile>> small = Batch.of(own, 1, 0).subList(0, 1);
        int cases = Export.to(folder, "ans", own, small).cases();
        Export.to(folder, "ans", own, small);
        assertEquals(2 * cases, folder.toFile().list().length);
    }

    @Test
    void aFormatThatGivesOneInputTwoAnswersExportsNothing(@TempDir Path folder) {
        GameProtocol<NumberRow> lossy = protocol(SHORT, new ContestFormat() {
            @Override
            public String input(int[] w) {
                return w.length + "\n";
            }

            @Override
            public String answer(int[] w, boolean firstPlayerWins) {
                return PLAIN.answer(w, firstPlayerWins);
            }
        });
        BadInput refusal = assertThrows(BadInput.class, () -> Export.to(folder, "ans", lossy, Batch.of(lossy, 1, 0)));
        assertTrue(
                refusal.getMessage().startsWith("(1,1) and (1,2) are written as the same input"), refusal.getMessage());
        assertEquals(0, folder.toFile().list().length);
    }

    @Test
    void aLimitOnTheSumIsReachedByShortListsAndByTheLongest() {
        RowSpace limited = GAME.space()
                .ofCounts(1, 3000)
                .where(row -> Arrays.stream(row).asLongStream().sum() <= 1234);
        GameProtocol<NumberRow> protocol = protocol(limited, PLAIN);
        Set<Integer> lengths = protocol.adversarial(new Random(1))
                .filter(protocol::allows)
                .map(file -> file.tests().get(0))
                .filter(row -> Arrays.stream(row).sum() == 1234)
                .map(row -> row.length)
                .collect(Collectors.toSet());
        assertTrue(lengths.containsAll(List.of(1, 9, 1234)), lengths.toString());
    }

    @Test
    void longListsHaveBothWinnersAndAreJudgedOnlyAFewTimes() {
        int length = 70_000;
        Growth growth = new Growth(referee(GAME.space().ofCounts(length, length)), List.of());
        Random random = new Random(1);
        for (boolean won : List.of(false, true)) {
            assertTrue(IntStream.range(0, 5)
                    .mapToObj(attempt -> growth.grown(random, length, Integer.SIZE, won))
                    .anyMatch(row -> row.length == length && wins(row) == won));
        }
        assertTrue(numbersJudged.get() < 60L * length, numbersJudged + " numbers were judged");
    }

    @Test
    void aHeapGameWithAPeriodReachesItsBoundsWithoutARule() {
        Referee<NumberRow> referee =
                new Referee<>(GAME, Optional.empty(), GAME.space().ofCounts(1, 500), Optional.empty());
        int[] odd = IntStream.range(0, 499).map(place -> 999_999_999).toArray();
        assertTrue(referee.reachesTheBounds());
        assertEquals(Optional.of(true), referee.wins(odd));
    }

    private static boolean ascends(TestFile file) {
        return file.tests().stream()
                .allMatch(row -> Arrays.equals(row, Arrays.stream(row).sorted().toArray()));
    }

    private static List<TestFile> files(GameProtocol<NumberRow> protocol) {
        return Batch.of(protocol, 1, 20).stream()
                .flatMap(batch -> batch.tests().get())
                .toList();
    }

    private int[] read(String text, ContestFormat format) throws IOException {
        return protocol(SHORT, format)
                .read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)))
                .tests()
                .get(0);
    }

    private GameProtocol<NumberRow> protocol(RowSpace space, ContestFormat format) {
        return new GameProtocol<>(referee(space), new TestFormat(false, format), List.of(), 1);
    }

    private Referee<NumberRow> referee(RowSpace space) {
        JudgingRule<NumberRow> rule = new JudgingRule<>(
                position -> {
                    numbersJudged.addAndGet(position.numbers().size());
                    return wins(position.toArray());
                },
                List.of(),
                row -> true,
                "");
        return new Referee<>(GAME, Optional.of(rule), space, Optional.empty());
    }

    private static boolean wins(int[] row) {
        return Arrays.stream(row).reduce(0, (one, other) -> one ^ other) != 0;
    }
}
