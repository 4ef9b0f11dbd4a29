package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.script.SmtScript;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.TermCases;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.tool.ToolTrouble;

/** Z3 is played here by its replies. */
class TacticsTest extends TermCases {
    private final List<String> asked = new ArrayList<>();

    private static String reply(String verdict, String reason) {
        return verdict + "\n(:reason-unknown \"" + reason + "\")\n(:rlimit 5)\n";
    }

    /** Gives these replies in turn, and then the last one again. */
    private Z3 replying(String... replies) {
        return new Z3("0", script -> {
            asked.add(script.replaceAll("(?s).*\\(try-for (.*?)\\)\\)\n.*", "$1"));
            return replies[Math.min(asked.size(), replies.length) - 1];
        });
    }

    private Optional<Point> model(Truth formula, String... replies) {
        return new Tactics(replying(replies), Budget.unlimited())
                .model("it holds", SmtScript.onBitsWhereNeeded(formula));
    }

    @Test
    void eachMethodGetsEverLongerTriesUntilItGivesUp() {
        String late = reply("unknown", "timeout");
        assertEquals(Optional.empty(), model(p, late, reply("unknown", "incomplete"), late, late, reply("unsat", "")));
        assertEquals(
                List.of("500", "500", "500", "2000", "2000"),
                asked.stream().map(tactic -> tactic.replaceAll(".* ", "")).toList());
        assertEquals(
                3,
                asked.stream()
                        .map(tactic -> tactic.replaceAll(" \\d+$", ""))
                        .distinct()
                        .count());
    }

    @Test
    void theMethodsSuitTheFormula() {
        Stream.of(
                        p.forAll(List.of(a)),
                        a.apply(Op.XOR, b).is(c),
                        a.apply(Op.XOR, b).is(c).and(free.is(Num.ONE)),
                        w.at(a).is(b))
                .forEach(formula -> model(formula, reply("unsat", "")));
        assertEquals(
                List.of(
                        "(then simplify qe-light",
                        "(then simplify bit-blast sat)",
                        "(then simplify (using-params",
                        "(then simplify (using-params"),
                asked.stream()
                        .map(tactic -> tactic.replaceAll(" (qsat|smt|\\d).*", ""))
                        .toList());
    }

    @Test
    void neitherAnErrorNorAnUnknownNorALackOfTimeIsAProof() {
        assertThrows(ToolTrouble.class, () -> model(p, "(error \"line 1\")\n" + reply("unsat", "")));
        assertEquals(
                Undecided.Reason.INCONCLUSIVE,
                assertThrows(Undecided.class, () -> model(p, reply("unknown", "incomplete")))
                        .reason());
        Queries late = new Queries(replying(reply("unsat", "")), Budget.of(Duration.ZERO));
        assertEquals(
                Undecided.Reason.TIME,
                assertThrows(Undecided.class, () -> late.breach("name", "it holds", p))
                        .reason());
        assertThrows(Undecided.class, () -> late.about(w).example("it holds", p));
        assertThrows(Undecided.class, () -> late.briefly(Duration.ofSeconds(1), quick -> quick.example("it holds", p)));
        assertEquals(List.of(), late.held());
    }

    @Test
    void aModelThatDoesNotMeetTheFormulaIsNoExampleAndNoProof() {
        Queries queries = new Queries(replying(reply("sat", "") + "((v0.a 3) (v1.b 2))"), Budget.unlimited());
        assertEquals(3, queries.example("it holds", a.is(b).not()).orElseThrow().value(a));
        assertThrows(Budget.Exhausted.class, () -> queries.breach("name", "it holds", p));
        assertEquals(Optional.empty(), queries.briefly(Duration.ofMinutes(1), quick -> quick.example("it holds", p)));
    }

    @Test
    void aConditionIsKeptUntilAnotherOfItsNameFails() {
        Queries queries =
                new Queries(replying(reply("unsat", ""), reply("sat", "") + "((v0.a 1) (v1.b 2))"), Budget.unlimited());
        queries.breach("name", "it holds", p);
        assertEquals(
                List.of(new Proof.Condition(
                        "name", "it holds", SmtScript.onIntegers(p).text() + "(check-sat)\n")),
                queries.held());
        assertTrue(queries.breach("name", "it holds", p).isPresent());
        assertEquals(List.of(), queries.held());
    }

    @Test
    void aMeasureIsComparedInLexicographicOrder() {
        List<Num> limit = List.of(of(2), of(5));
        assertEquals(
                List.of(Truth.TRUE, Truth.TRUE, Truth.FALSE, Truth.FALSE),
                Stream.of(List.of(of(1), of(9)), List.of(of(2), of(4)), limit, List.of(of(3), of(0)))
                        .map(numbers -> Measure.isBelow(numbers, limit))
                        .toList());
        assertEquals(Optional.empty(), Rows.asInts(new long[] {1, 1L << 31}));
    }
}
