package org.whowins.core.solver.heap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.solver.RowSolver;
import org.whowins.core.solver.Solver;

class HeapSolverTest {
    private static final long MEMORY = 1 << 26;
    private static final HeapRules UNEQUAL_SPLITS = withoutCode((heap, to) -> to.splitUnequally(heap));

    private final Budget budget = Budget.unlimited();

    @Provide
    Arbitrary<OctalCode> codes() {
        return Combinators.combine(
                        Arbitraries.of("0", "0", "4"),
                        Arbitraries.strings()
                                .withCharRange('0', '7')
                                .ofMinLength(1)
                                .ofMaxLength(4))
                .as((first, rest) -> OctalCode.parse(first + "." + rest));
    }

    @Property(tries = 150, seed = "1")
    void wholePositionsGetThePlainSolversValueAndMoves(
            @ForAll("codes") OctalCode code,
            @ForAll @Size(min = 1, max = 3) List<@IntRange(min = 1, max = 9) Integer> heaps) {
        int[] position = heaps.stream().mapToInt(heap -> heap).sorted().toArray();
        HeapRules rules = HeapRules.of(code);
        Solver plain = new RowSolver(rules, MEMORY, held -> {});
        Solver fast = solver(rules);

        assertEquals(plain.grundy(position, budget), fast.grundy(position, budget));
        assertEquals(targets(plain, position), targets(fast, position));
    }

    /** A table this long has rare heaps, and in many games a proved period. */
    @Property(tries = 40, seed = "2")
    void singleHeapsGetTheValuesOfALoopOverAllSplits(@ForAll("codes") OctalCode code) {
        assertSameAsALoop(HeapRules.of(code), 500);
    }

    @Test
    void unequalSplitsGetTheValuesOfALoopOverAllSplits() {
        assertSameAsALoop(UNEQUAL_SPLITS, 1500);
    }

    @Test
    void aMoveMayLeaveMoreThanItFound() {
        assertSameAsALoop(
                withoutCode((heap, to) -> {
                    to.leave(heap - 1, heap / 2, heap / 3);
                    to.split(heap);
                    to.splitUnequally(heap / 2);
                }),
                400);
    }

    @ParameterizedTest
    @CsvSource({
        "0.77, 71, 12",
        "0.07, 53, 34",
        "0.156, 3479, 349",
        "0.16, 105351, 149459",
        "0.33, 0, 3",
        "4.0, 1, 2",
        "0.0, 0, 1"
    })
    void theLeastPeriodIsProved(String code, int preperiod, int period) {
        HeapValues values = values(HeapRules.of(OctalCode.parse(code)));
        values.of(1_000_000_000, budget);

        assertEquals(Optional.of(new Period(preperiod, period)), values.provedPeriod());
    }

    /** Guy and Smith's theorem asks for 2 * 71 + 2 * 12 + 2 values of Kayles. */
    @Test
    void oneValueTooFewProvesNoPeriod() {
        HeapValues values = values(HeapRules.of(OctalCode.parse("0.77")));
        values.of(166, budget);
        assertEquals(Optional.empty(), values.provedPeriod());
        values.of(167, budget);
        assertEquals(Optional.of(new Period(71, 12)), values.provedPeriod());
    }

    @Test
    void aPeriodThatIsOnlySeenAnswersNoLargerHeap() {
        HeapValues values = values(withoutCode((heap, to) -> to.leave(heap == 9000 ? 0 : heap - 1)));
        values.of(8000, budget);

        assertEquals(Optional.of(new Period(0, 2)), values.seenPeriod());
        assertEquals(Optional.empty(), values.provedPeriod());
        assertEquals(1, values.of(9000, budget));
    }

    @Test
    void aHeapBeyondTheMemoryIsRefusedBeforeAnyWork() {
        Undecided refusal =
                assertThrows(Undecided.class, () -> values(UNEQUAL_SPLITS).of(1_000_000_000, budget));

        assertEquals(Undecided.Reason.MEMORY, refusal.reason());
        assertEquals(0, budget.spent());
    }

    @Test
    void aTableGoesOnAfterItsBudgetRanOut() {
        HeapValues values = values(UNEQUAL_SPLITS);
        assertThrows(Budget.Exhausted.class, () -> values.of(10_000, budget.limitedToWork(5000)));

        assertEquals(39, values.of(10_000, budget));
    }

    @Test
    void aHugeHeapGetsSomeOfItsWinningMoves() {
        Solver solver = solver(HeapRules.of(OctalCode.parse("0.77")));
        Solver.WinningMoves winning = solver.winningMoves(new int[] {1_000_000_000}, budget);

        assertFalse(winning.complete());
        assertEquals(1000, winning.moves().size());
        assertTrue(winning.moves().stream().noneMatch(move -> solver.wins(move.to(), budget)));
    }

    /** With the period, the search for splits stops early. */
    @Property(tries = 60, seed = "3")
    void aPeriodLosesNoWinningMove(
            @ForAll @IntRange(min = 300, max = 900) int heap, @ForAll @IntRange(min = 1, max = 99) int other) {
        OctalCode code = OctalCode.parse("0.77");
        Solver periodic = solver(HeapRules.of(code));
        periodic.wins(new int[] {1_000_000}, budget);
        int[] position = {other, heap};

        assertEquals(targets(solver(withoutCode(code)), position), targets(periodic, position));
    }

    @ParameterizedTest
    @CsvSource({".77, 0.77", "0.770, 0.77", "4., 4.0", "0.00, 0.0", "0.007, 0.007"})
    void aCodeIsWrittenOneWay(String typed, String written) {
        assertEquals(written, OctalCode.parse(typed).toString());
    }

    private void assertSameAsALoop(HeapRules rules, int heaps) {
        HeapValues values = values(rules);
        int[] expected = new int[heaps];
        for (int heap = 1; heap < heaps; heap++) {
            BitSet reached = new BitSet();
            HeapOptions.of(rules.moves(), heap).all().forEach(leaves -> {
                int value = 0;
                for (int left : leaves) {
                    value ^= expected[left];
                }
                reached.set(value);
            });
            expected[heap] = reached.nextClearBit(0);
            assertEquals(expected[heap], values.of(heap, budget), "the heap " + heap);
        }
    }

    private List<String> targets(Solver solver, int[] position) {
        Solver.WinningMoves winning = solver.winningMoves(position, budget);
        assertTrue(winning.complete());
        return winning.moves().stream().map(move -> Arrays.toString(move.to())).toList();
    }

    private static HeapRules withoutCode(HeapMoves moves) {
        return HeapRules.withoutCode(moves, "nobody has looked");
    }

    private static Solver solver(HeapRules rules) {
        return Solver.of(rules, MEMORY, held -> {});
    }

    private static HeapValues values(HeapRules rules) {
        return new HeapValues(rules, MEMORY, solved -> {});
    }
}
