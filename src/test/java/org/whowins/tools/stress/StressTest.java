package org.whowins.tools.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Standing;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Shape;
import org.whowins.core.report.evidence.Progress;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.tools.stress.cycle.PositionProblem;
import org.whowins.tools.stress.cycle.StreamProtocol;
import org.whowins.tools.stress.game.NumberText;
import org.whowins.tools.stress.game.TestFile;
import org.whowins.tools.stress.game.TestFormat;
import org.whowins.tools.stress.program.Execution;
import org.whowins.tools.stress.program.Interruption;
import org.whowins.tools.stress.program.Subject;

/** The programs are fakes, and the clock moves only by the time that their runs claim. */
class StressTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);
    private static final TestFormat YES_OR_NO = new TestFormat(false, new NumberText(Shape.LIST, "YES", "NO"));
    private static final StreamProtocol STREAM = new StreamProtocol(60);
    private static final StreamProtocol ROOMY = new StreamProtocol(5000);
    private static final EditScript LONG = Scripts.ofSize(new Random(1), 600, 600, 100);
    private static final Subject DELETES_THE_FIRST =
            Fakes.misreading(edit -> edit.kind() == Edit.Kind.DELETE ? Edit.delete(1) : edit);

    private final List<String> inputs = new ArrayList<>();
    private Duration budget = Duration.ofSeconds(60);
    private long now;

    @Test
    void aRightProgramMeetsSmallThenRandomThenFullSizeCasesAllWithinTheLimits() {
        StressResult<EditScript> findings = stress(STREAM, Fakes.right()).search(1, 40);
        assertEquals(Verdict.AC, findings.verdict());
        assertEquals(
                List.of("small", "random", "adversarial"),
                List.copyOf(findings.cases().keySet()));
        assertEquals(inputs.size(), findings.caseCount());
        assertEquals("0 0\n\n", inputs.get(0));
        assertTrue(inputs.stream().map(Fakes::script).allMatch(STREAM::allows));
        assertTrue(inputs.stream().anyMatch(input -> input.startsWith("60 60\n")));
        String text = new StressReport<>(STREAM, findings, TIMEOUT).text(List.of());
        assertTrue(text.contains("No failure in " + inputs.size() + " cases") && text.contains("no proof"), text);
    }

    @Test
    void aSeedDecidesTheCases() {
        List<List<String>> runs = Stream.of(1, 1, 2)
                .map(seed -> {
                    inputs.clear();
                    stress(STREAM, Fakes.right()).search(seed, 5);
                    return List.copyOf(inputs);
                })
                .toList();
        assertEquals(runs.get(0), runs.get(1));
        assertFalse(runs.get(0).equals(runs.get(2)));
    }

    @Test
    void anArrayOfTheStartingSizeOverflowsOnlyAtFullSizeAndNoCandidateBreaksTheLimits() {
        StressResult<EditScript> findings = stress(
                        STREAM,
                        Fakes.crashingOn(script ->
                                STREAM.truth(script).position().words().size() > 119))
                .search(1, 10);
        assertEquals(Verdict.RE, findings.verdict());
        assertTrue(findings.cases().containsKey("adversarial"));
        assertEquals("60 60\n" + "0 ".repeat(59) + "0\n" + "2 1 0\n".repeat(60), input(findings));
    }

    @Test
    void aLongWrongAnswerShrinksToOneEdit() {
        StressResult<EditScript> findings = stress(ROOMY, DELETES_THE_FIRST).from(LONG);
        assertEquals("2 1\n0 1\n3 2\n", input(findings));
        assertEquals(Standing.UNSHRINKABLE, failure(findings).standing());
        assertEquals(LONG, failure(findings).trace().get(0));
    }

    @Test
    void aFaultAtEveryHundredthRankShrinksToTheFirstOfThem() {
        Predicate<Edit> fatal = edit -> edit.kind() == Edit.Kind.CHANGE && edit.rank() % 100 == 0;
        EditScript test = new EditScript(LONG.start(), List.of(Edit.insert(7, 7), Edit.change(500, 9)));
        StressResult<EditScript> findings = stress(
                        ROOMY,
                        Fakes.crashingOn(script -> script.edits().stream().anyMatch(fatal)))
                .from(test);
        assertEquals("100 1\n" + "0 ".repeat(99) + "0\n1 100 0\n", input(findings));
    }

    @Test
    void shrinkingDoesNotSlipIntoAnotherVerdict() {
        Subject twoFaults = (input, timeout, most) ->
                Fakes.script(input).start().length() >= 3 ? Fakes.crashed() : Fakes.printed("nonsense");
        StressResult<EditScript> findings = stress(ROOMY, twoFaults).from(LONG);
        assertEquals(Verdict.RE, findings.verdict());
        assertEquals("3 0\n0 0 0\n", input(findings));
    }

    @Test
    void shrinkingStopsAtItsBudget() {
        budget = Duration.ofMillis(14);
        StressResult<EditScript> findings = stress(ROOMY, DELETES_THE_FIRST).from(LONG);
        assertEquals(Standing.UNFINISHED, failure(findings).standing());
        assertTrue(inputs.size() <= 1 + 14 + 8, inputs.size() + " runs");
        assertTrue(input(findings).length() < LONG.text().length());
    }

    @Test
    void anInterruptionLeavesTheBestCaseSoFar() {
        StressResult<EditScript> findings =
                stress(ROOMY, interruptedAt(14, DELETES_THE_FIRST)).from(LONG);
        assertEquals(Verdict.WA, findings.verdict());
        assertEquals(Standing.INTERRUPTED, failure(findings).standing());
        assertTrue(input(findings).length() < LONG.text().length());
    }

    @Test
    void anInterruptionBeforeAnyFailureIsNoPass() {
        assertThrows(
                Undecided.class,
                () -> stress(STREAM, interruptedAt(5, Fakes.right())).search(1, 10));
    }

    @Test
    void aHangShrinksWithoutWaitingOutEveryTimeout() {
        Subject hangs = timed(script -> script.edits().stream().anyMatch(edit -> edit.weight() == 77 && edit.rank() > 2)
                ? Duration.ofDays(1)
                : Duration.ofMillis(1 + script.start().length() / 2));
        budget = Duration.ofSeconds(30);
        StressResult<EditScript> findings = stress(ROOMY, hangs).from(LONG);
        assertEquals(Verdict.TLE, findings.verdict());
        assertEquals("2 1\n0 0\n2 3 77\n", input(findings));
    }

    @Test
    void aSlowProgramShrinksOnlyToWhatIsSurelyTooSlow() {
        Subject slow = timed(script -> Duration.ofMillis(10L * script.edits().size()));
        StressResult<EditScript> findings = stress(ROOMY, slow).from(LONG);
        int edits = failure(findings).attempt().test().edits().size();
        assertEquals(Verdict.TLE, findings.verdict());
        assertTrue(300 < edits && edits < 600, edits + " edits");
    }

    @Test
    void aProgramAroundTheTimeoutIsSlowAndOneThatHangsNowAndThenIsFlaky() {
        assertEquals(Verdict.TLE, alternating(Duration.ofMillis(1900)));
        assertEquals(Verdict.FLAKY, alternating(Duration.ofMillis(10)));
    }

    @Test
    void aVerdictThatVariesIsFlakyWheneverThatShows() {
        for (Predicate<Integer> crashesInRun :
                List.<Predicate<Integer>>of(run -> run == 1, run -> run == 2, run -> run < 12)) {
            inputs.clear();
            StressResult<EditScript> findings = stress(ROOMY, Fakes.crashingOn(any -> crashesInRun.test(inputs.size())))
                    .from(Scripts.ofSize(new Random(1), 5, 5, 9));
            assertEquals(Verdict.FLAKY, findings.verdict());
            assertEquals(Verdict.RE, failure(findings).attempt().verdict());
        }
    }

    @Test
    void aTestThatPassesIsSaidToPass() {
        StressResult<EditScript> findings = stress(ROOMY, Fakes.right()).from(LONG);
        assertEquals(Verdict.AC, findings.verdict());
        assertEquals(Map.of("given", 1), findings.cases());
    }

    @Test
    void aProgramThatCountsOnAZeroPassesUntilThePromiseIsLifted() {
        Subject countsOnAZero = (input, timeout, most) -> {
            List<Integer> weights =
                    Stream.of(input.split("\\s+")).skip(1).map(Integer::valueOf).toList();
            return Fakes.printed(weights.contains(0) && Fakes.wins(weights) ? "YES" : "NO");
        };
        assertEquals(
                Verdict.AC,
                stress(PositionProblem.WITH_A_ZERO.protocol(99, YES_OR_NO, 1), countsOnAZero)
                        .search(1, 50)
                        .verdict());
        assertTrue(inputs.stream().anyMatch(input -> input.startsWith("20\n")));
        assertFalse(inputs.stream().anyMatch(input -> input.startsWith("21\n")));
        Protocol<TestFile> anyPosition = positions(any -> true);
        StressResult<TestFile> lifted =
                stress(anyPosition, countsOnAZero).from(new TestFile(List.of(new int[] {9, 8, 30, 8, 9})));
        assertEquals("1\n1\n", input(lifted));
        assertEquals(Standing.SMALLEST, failure(lifted).standing());
    }

    @Test
    void aNarrowConditionStillGetsItsRandomCases() {
        Predicate<Cycle> narrow = cycle -> cycle.length() == 17 && Collections.min(cycle.weights()) == 5;
        Protocol<TestFile> protocol = new PositionProblem("narrow", narrow, List.of(17, 5)).protocol(20, YES_OR_NO, 1);
        Random random = new Random(1);
        assertTrue(Stream.generate(() -> protocol.random(random, 0)).limit(10).allMatch(protocol::allows));
    }

    @Test
    void aConditionThatNothingMeetsIsNoPass() {
        assertThrows(
                Undecided.class,
                () -> stress(positions(any -> false), Fakes.right()).search(1, 1));
    }

    private Verdict alternating(Duration quickRun) {
        inputs.clear();
        return stress(STREAM, timed(any -> inputs.size() % 2 == 1 ? Duration.ofDays(1) : quickRun))
                .search(1, 0)
                .verdict();
    }

    private static Protocol<TestFile> positions(Predicate<Cycle> given) {
        return new PositionProblem("a test's", given, List.of()).protocol(20, YES_OR_NO, 1);
    }

    private static Subject timed(Function<EditScript, Duration> needs) {
        return (input, timeout, most) -> {
            EditScript script = Fakes.script(input);
            Duration time = needs.apply(script);
            return time.compareTo(timeout) > 0
                    ? Fakes.timedOut(timeout)
                    : new Execution(Execution.Ending.EXITED, 0, STREAM.expected(script), "", time);
        };
    }

    private Subject interruptedAt(int run, Subject subject) {
        return (input, timeout, most) -> {
            if (inputs.size() >= run) {
                throw new Interruption.Noticed();
            }
            return subject.run(input, timeout, most);
        };
    }

    private <T> Stress<T> stress(Protocol<T> protocol, Subject subject) {
        Subject watched = (input, timeout, most) -> {
            inputs.add(input);
            Execution execution = subject.run(input, timeout, most);
            now += execution.time().toNanos();
            return execution;
        };
        return new Stress<>(
                protocol, watched, new Stress.Times(TIMEOUT, budget, () -> now), Progress.SILENT, news -> {});
    }

    private static <T> StressResult.Shrunk<T> failure(StressResult<T> findings) {
        return findings.failure().orElseThrow();
    }

    private static String input(StressResult<?> findings) {
        return failure(findings).attempt().input();
    }
}
