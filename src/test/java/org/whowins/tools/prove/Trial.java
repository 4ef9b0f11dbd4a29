package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.solver.Watchdog;
import org.whowins.tools.prove.theorem.Theorem;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.compiler.RowRule;

/** A small game, whose moves add to the list {@code next}, and the starting positions that a rule for it is tried on. */
public record Trial(Starts starts) {
    public static final String ONE_PILE = "tuples(0, 1_000_000_000, \"s\")";
    public static final String TWO_PILES = "tuples(0, 1_000_000_000, \"a\", \"b\")";
    public static final String TAKE_THREE = "for (int k = 1; k <= 3 && k <= w[0]; k++) next.add(with(w, 0, w[0] - k));";
    public static final String EACH_PILE = "for (int i = 0; i < w.length; i++) ";
    public static final String TAKE_ONE = EACH_PILE + "if (w[i] > 0) next.add(with(w, i, w[i] - 1));";
    public static final String NIM = EACH_PILE + "for (int k = 0; k < w[i]; k++) next.add(with(w, i, k));";

    /** The tests share their compiled code and Z3's definite answers, since those take most of their time. */
    public static final Z3 SOLVER = remembering(Z3.find(Map.of()));

    private static final Map<String, CompiledGame> GAMES = new ConcurrentHashMap<>();
    private static final Map<List<Object>, RowRule> RULES = new ConcurrentHashMap<>();
    private static final Map<List<Object>, Hints> HINTS = new ConcurrentHashMap<>();
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static Z3 remembering(Z3 z3) {
        Map<String, String> replies = new ConcurrentHashMap<>();
        return new Z3(z3.version(), script -> {
            String untimed = script.substring(0, script.lastIndexOf("(check-sat"));
            String reply = replies.containsKey(untimed)
                    ? replies.get(untimed)
                    : z3.interpreter().apply(script);
            if (!reply.startsWith("unknown")) {
                replies.put(untimed, reply);
            }
            return reply;
        });
    }

    /** The moves are on line 3, and the other members on line 4. */
    public static Trial of(String positions, String moves, String... members) {
        return compiled("NumberGame", "", positions, moves, members);
    }

    public static Trial partizan(String positions, String moves) {
        return compiled("PartizanGame", ", boolean left", positions, moves);
    }

    private static Trial compiled(String kind, String turn, String positions, String moves, String... members) {
        String source = """
                public class Game implements %s {
                    public Positions positions() { return Positions.%s; }
                    public List<int[]> moves(int[] w%s) { List<int[]> next = new ArrayList<>(); %s return next; }
                    %s
                }
                """.formatted(kind, positions, turn, moves, String.join(" ", members));
        Watchdog watchdog = new Watchdog(Duration.ZERO);
        UserGame game =
                UserGame.of(GAMES.computeIfAbsent(source, text -> CompiledGame.of("Game.java", text)), watchdog);
        return new Trial(
                Starts.of(game, null, game.space().shortest(), game.space().longest(), watchdog));
    }

    public Trial ofLengths(int shortest, int longest) {
        return given(null, shortest, longest);
    }

    public Trial given(String condition) {
        return given(condition, starts.lengths().shortest(), starts.lengths().longest());
    }

    public Trial given(String condition, int shortest, int longest) {
        return new Trial(Starts.of(starts.game(), condition, shortest, longest, starts.watchdog()));
    }

    public Trial with(String inPlay, String measure, Widening widening) {
        Hints compiled = HINTS.computeIfAbsent(
                Arrays.asList(inPlay, measure, starts.game().shapeInPlay()),
                absent -> Hints.of(starts.game(), inPlay, measure, widening));
        return new Trial(starts.with(new Hints(compiled.inPlay(), compiled.measure(), widening)));
    }

    public Statement statement(String rule) {
        RowRule compiled = RULES.computeIfAbsent(
                List.of(rule, starts.game().shape()),
                absent -> starts.statement("the rule", rule).rule());
        return new Statement(
                starts.game(), starts.lengths(), compiled, starts.given(), starts.hints(), starts.watchdog());
    }

    public static Budget budget() {
        return Budget.of(PATIENCE);
    }

    public Conclusion decide(String rule) {
        return RuleProver.prove(statement(rule), () -> SOLVER, budget());
    }

    public Proof proves(String rule) {
        Conclusion conclusion = decide(rule);
        return assertInstanceOf(Proof.class, conclusion, () -> words(conclusion));
    }

    /** What came of a rule, in the words that a user gets. */
    public String answer(String rule) {
        return words(decide(rule));
    }

    public static String words(Conclusion conclusion) {
        if (conclusion instanceof Conclusion.Open open) {
            return open.reason() + ": " + open.why();
        }
        return conclusion instanceof Proof proof
                ? new Theorem(proof).text()
                : ((Conclusion.Refuted) conclusion).words();
    }

    /** One aspect of each part of a proof. */
    public static String each(Proof proof, Function<Proof.Part, Object> aspect) {
        return proof.parts().stream().map(aspect).map(String::valueOf).collect(Collectors.joining("; "));
    }

    public static String names(Proof proof) {
        return proof.conditions().stream().map(Proof.Condition::name).sorted().collect(Collectors.joining(" "));
    }

    public static String moves(Proof proof) {
        return new Theorem(proof)
                .strategy().stream()
                        .map(advice -> String.join(" ", advice.moves()))
                        .collect(Collectors.joining("; "));
    }

    /** What follows the theorem. */
    public static String advice(Proof proof) {
        return words(proof).lines().skip(1).collect(Collectors.joining("\n"));
    }
}
