package org.whowins.tools.stress.game;

import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.solver.heap.HeapRules;
import org.whowins.core.text.BadInput;
import org.whowins.tools.stress.Protocol;

/** Says which rows are tests, and who wins them: by the user's rule if there is one, and otherwise by the game's own oracle. */
public final class Referee<T extends Row> {
    /** Many tests are proposed, and another can replace one that is hard. */
    private static final long WORK_PER_TEST = 1_000_000;

    private static final long WORK_FOR_ALL_TESTS = 100 * WORK_PER_TEST;
    private static final Duration TIME_FOR_ALL_TESTS = Duration.ofSeconds(10);

    private final RowGame<T> game;
    private final Optional<JudgingRule<T>> rule;
    private final RowSpace space;
    private final Optional<String> given;
    private final boolean reachesTheBounds;

    /** The solver's answers, which its own memo may forget. */
    private final Map<T, Optional<Judgement>> solved = new HashMap<>();

    /**
     * @param space what a program has to cope with; a multiset's numbers may come in any order
     * @param given the text of a condition that narrows that space further than the game does
     */
    public Referee(RowGame<T> game, Optional<JudgingRule<T>> rule, RowSpace space, Optional<String> given) {
        this.game = game;
        this.rule = rule;
        this.space = space;
        this.given = given;
        reachesTheBounds = rule.isPresent() || game.oracle().hasCriterion() || solvesEveryHeap(game);
    }

    /** Whoever knows the largest heap knows the smaller ones, and any number of them. */
    private static <T extends Row> boolean solvesEveryHeap(RowGame<T> game) {
        return game.rules() instanceof HeapRules
                && game.oracle()
                        .judge(game.position(new int[] {game.space().high()}), Budget.unlimited())
                        .isPresent();
    }

    RowGame<T> game() {
        return game;
    }

    RowSpace space() {
        return space;
    }

    /** Numbers near which a program is likely to go wrong. */
    List<Integer> hints() {
        return rule.map(JudgingRule::hints).orElse(List.of());
    }

    String limits() {
        String narrowed = given.map(condition -> ", given " + condition).orElse("");
        return reachesTheBounds
                ? space.describe() + narrowed
                : "only small positions, which the solver can judge" + narrowed
                        + "; with --rule they go up to the game's bounds";
    }

    boolean reachesTheBounds() {
        return reachesTheBounds;
    }

    /** Empty for a row that is no test, or that nobody can judge. */
    Optional<Boolean> wins(int[] row) {
        int[] arranged = arranged(row);
        if (!space.contains(arranged)) {
            return Optional.empty();
        }
        T position = game.position(arranged);
        if (rule.isPresent()) {
            return Optional.of(rule.get().saysWon().test(position));
        }
        Optional<Judgement> judged = reachesTheBounds
                ? game.oracle().judge(position, Budget.unlimited())
                : solved.computeIfAbsent(position, this::judged);
        return judged.map(Judgement::firstPlayerWins);
    }

    boolean restsOnAnUnprovedRule(int[] row) {
        return rule.isPresent() && !rule.get().provedOn().test(arranged(row));
    }

    /**
     * Refuses a user's row that cannot be a test, however wide the limits were. One that is hard gets all the solver's time.
     *
     * @param line where the row ends in its file
     */
    void admit(int[] row, long line) {
        if (!game.accepted().contains(arranged(row))) {
            throw BadInput.atLine(
                    line,
                    "this is no starting position: the game has "
                            + game.accepted().describe());
        }
        if (given.isPresent() && !space.condition().test(arranged(row))) {
            throw BadInput.atLine(
                    line, "the position does not meet --given '" + given.get() + "'; lift that with --given true");
        }
        if (!reachesTheBounds()) {
            T position = game.position(row);
            Optional<Judgement> judged = game.oracle().judge(position, Budget.unlimited());
            if (judged.isEmpty()) {
                throw new Undecided(
                        Undecided.Reason.WORK,
                        "the position that ends on line " + line
                                + " is beyond the solver's reach; give a --rule to judge it");
            }
            solved.put(position, judged);
        }
    }

    /** The same for lists that may be as short as the game allows. */
    Referee<T> withShortLists() {
        return new Referee<>(game, rule, space.ofLengths(game.space().shortest(), space.longest()), given);
    }

    /** This referee, or one whose limits are just wide enough for these rows. */
    Referee<T> admitting(List<int[]> rows) {
        RowSpace wider = space;
        for (int[] row : rows) {
            wider = wider.ofLengths(Math.min(wider.shortest(), row.length), Math.max(wider.longest(), row.length))
                    .between(
                            Arrays.stream(row).skip(space.firstOther()).reduce(wider.low(), Math::min),
                            Arrays.stream(row).skip(space.firstOther()).reduce(wider.high(), Math::max));
        }
        if (wider.equals(space)) {
            return this;
        }
        Referee<T> widened = new Referee<>(game, rule, wider, given);
        widened.solved.putAll(solved);
        return widened;
    }

    /** @throws BadInput if the solver reaches this position, and contradicts the rule */
    Protocol.Truth truth(int[] row) {
        T position = game.position(row);
        boolean wins = wins(row).orElseThrow();
        boolean hopeless = row.length > RowDraw.LONGEST && rule.isPresent();
        Optional<Judgement> judged = hopeless ? Optional.empty() : game.oracle().judge(position, Budget.unlimited());
        if (judged.isEmpty()) {
            return new Protocol.Truth(position, new Judgement(wins, Judgement.Judge.RULE), List.of());
        }
        if (judged.get().firstPlayerWins() != wins) {
            throw contradicted(position, judged.get(), "The program may be right.");
        }
        return new Protocol.Truth(position, judged.get(), game.oracle().line(position, Budget.unlimited()));
    }

    /**
     * Has the solver judge the rows on which the rule is not proved, smallest first and for a moment. They lie at the numbers where rules
     * break, such as 65,536, which neither a search nor a prover that cannot read the rule has tried.
     *
     * @throws BadInput if it contradicts the rule
     */
    void crossCheck(Stream<int[]> rows) {
        Budget budget = Budget.of(TIME_FOR_ALL_TESTS).limitedToWork(WORK_FOR_ALL_TESTS);
        List<int[]> unproved = rows.filter(row -> row.length <= RowDraw.LONGEST && restsOnAnUnprovedRule(row))
                .sorted(Comparator.comparingDouble(this::box))
                .toList();
        for (int index = 0;
                index < unproved.size() && !budget.isOutOfTime() && budget.spent() < WORK_FOR_ALL_TESTS;
                index++) {
            T position = game.position(unproved.get(index));
            Optional<Judgement> judged = game.oracle().judge(position, budget.limitedToWork(WORK_PER_TEST));
            if (judged.isPresent()
                    && judged.get().firstPlayerWins()
                            != rule.orElseThrow().saysWon().test(position)) {
                throw contradicted(position, judged.get(), "Nothing was exported.");
            }
        }
    }

    /** How many rows lie below this one, as a guess at what it costs to solve. */
    private double box(int[] row) {
        return Arrays.stream(row)
                .mapToDouble(number -> 1 + Math.abs((double) number - space.origin()))
                .reduce(1, (one, other) -> one * other);
    }

    private static BadInput contradicted(Row position, Judgement truth, String upshot) {
        return new BadInput("--rule is wrong on " + Case.brief(position) + ", where " + truth + ". " + upshot);
    }

    private Optional<Judgement> judged(T position) {
        return game.oracle().judge(position, Budget.unlimited().limitedToWork(WORK_PER_TEST));
    }

    private int[] arranged(int[] row) {
        return space.arranged(row.clone());
    }
}
