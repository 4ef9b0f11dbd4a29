package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.whowins.api.WhoWinsAssertions;
import org.whowins.core.solver.Solver;
import org.whowins.core.text.BadInput;
import org.whowins.spi.NumberGame;
import org.whowins.spi.PartizanGame;
import org.whowins.spi.Positions;
import org.whowins.tools.solve.Solution;
import org.whowins.tools.user.UserGame;

/** What needs neither the compiler nor a prover. */
class PartizanGameTest {
    /** Each player has a set of amounts to take, as bits. It hands out one list again and again, and writes to its argument. */
    private record Takes(int ofLeft, int ofRight, boolean leftWinsStuck) implements PartizanGame {
        private static final List<int[]> REUSED = new ArrayList<>();

        @Override
        public Positions positions() {
            return Positions.multisets(0, 100);
        }

        @Override
        public List<int[]> moves(int[] w, boolean left) {
            REUSED.clear();
            for (int pile = 0; pile < w.length; pile++) {
                for (int take = 1; take <= w[pile]; take++) {
                    if (((left ? ofLeft : ofRight) >> take - 1 & 1) == 1) {
                        REUSED.add(NumberGame.with(w, pile, w[pile] - take));
                    }
                }
            }
            Arrays.fill(w, -1);
            return REUSED;
        }

        @Override
        public boolean winsWhenStuck(int[] w, boolean left) {
            return left && leftWinsStuck && w[0] == IntStream.of(w).min().orElseThrow();
        }

        boolean moverWins(int[] w, boolean left) {
            List<int[]> next = List.copyOf(moves(w.clone(), left));
            return next.isEmpty() ? left && leftWinsStuck : next.stream().anyMatch(after -> !moverWins(after, !left));
        }
    }

    private static Solution solved(PartizanGame rules, int... numbers) {
        UserGame game = UserGame.of(rules);
        return Solution.of(
                game, numbers, Solver.of(game.rules(), 1 << 20, held -> {}), Duration.ofMinutes(1), news -> {});
    }

    @Property(tries = 150, seed = "21")
    void theOutcomeClassIsThatOfPlainRecursion(
            @ForAll @IntRange(max = 15) int ofLeft,
            @ForAll @IntRange(max = 15) int ofRight,
            @ForAll boolean leftWinsStuck,
            @ForAll @Size(min = 1, max = 3) List<@IntRange(max = 4) Integer> piles) {
        Takes game = new Takes(ofLeft, ofRight, leftWinsStuck);
        int[] row = piles.stream().mapToInt(Integer::intValue).toArray();
        boolean left = game.moverWins(row, true);
        boolean right = game.moverWins(row, false);

        Solution solution = solved(game, row);

        assertEquals(left, solution.firstPlayerWins());
        assertEquals(
                left ? right ? "N" : "L" : right ? "R" : "P",
                solution.json().get("outcome").asText());
    }

    @Test
    void aSolutionNamesThePlayersAndHidesTheTurn() {
        assertEquals("""
                Moving first, Left wins (1,2).
                Winning moves: to (1,1).
                Outcome class: L, so Left wins, whoever begins.
                One line of play:
                  Left moves to (1,1).
                  Right has no move, and loses.""", solved(new Takes(1, 2, false), 2, 1).text().strip());
    }

    @Test
    void theApiRefutesARuleForLeftMovingFirst() {
        AssertionError refuted = assertThrows(
                AssertionError.class,
                () -> WhoWinsAssertions.assertGameCriterion(new Takes(1, 1, false), w -> w[0] % 2 == 1));

        assertTrue(refuted.getMessage().startsWith("Refuted by (0,1)"), refuted.getMessage());
    }

    @Test
    void aThrowNamesThePlayerAndTheUsersPosition() {
        PartizanGame broken = new PartizanGame() {
            @Override
            public Positions positions() {
                return Positions.lists(0, 9);
            }

            @Override
            public List<int[]> moves(int[] w, boolean left) {
                return List.of(new int[] {w[left ? 0 : 1] - 1});
            }
        };

        String message = assertThrows(BadInput.class, () -> solved(broken, 5)).getMessage();

        assertTrue(message.contains("moves for Right failed on (4)"), message);
    }
}
