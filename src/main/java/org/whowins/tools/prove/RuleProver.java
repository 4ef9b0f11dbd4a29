package org.whowins.tools.prove;

import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.RuleNames;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Term;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.core.solver.RowSolver;
import org.whowins.tools.user.source.JavaReader;

/** Proves one rule for the starting positions of some lengths. */
public final class RuleProver<T extends Row> {
    private static final long SOLVER_WORK = 5_000_000;

    private final RowGame<T> game;
    private final RowSpace starts;
    private final Predicate<int[]> rule;
    private final String text;
    private final String given;
    private final SortedMap<Integer, GameFormula> formulas = new TreeMap<>();
    private final Map<Integer, JavaReader.RuleFormula> rules = new HashMap<>();
    private final Map<Integer, Term> won = new HashMap<>();

    /**
     * @param rule the compiled {@code text}
     * @param given the text of a condition that {@code starts} meet; null if there is none
     */
    public RuleProver(RowGame<T> game, RowSpace starts, Predicate<int[]> rule, String text, String given) {
        this.game = game;
        this.starts = starts;
        this.rule = rule;
        this.text = text;
        this.given = given;
    }

    /** Call it once. */
    public Proof prove(Supplier<Z3> z3, Duration time) {
        try {
            IntStream.rangeClosed(starts.shortest(), starts.longest()).forEach(this::read);
            SmallPositions small = new SmallPositions(
                    starts,
                    game.rules(),
                    length -> formulas.getOrDefault(
                            length, new GameFormula(List.of(), Term.FALSE, Term.FALSE, Term.FALSE)));
            return wrongOnASmallOne(small).orElseGet(() -> byInduction(new Queries(z3.get(), time), small));
        } catch (Undecided | ToolTrouble limit) {
            return Proof.undecided(limit.getMessage());
        } catch (ArithmeticException tooLarge) {
            return Proof.undecided("the formula meets numbers beyond Java's range");
        }
    }

    /** Reads the game at this length, and at each that its moves lead to. */
    private void read(int length) {
        if (formulas.containsKey(length)) {
            return;
        }
        if (length > Math.min(Term.FIRST_PARAMETER, starts.longest() + 1)
                || !game.shape().hasAnyLength()
                        && length != game.shape().names().size()) {
            throw new Undecided(
                    Undecided.Reason.INCONCLUSIVE,
                    "play reaches positions of " + Counts.of(length, "number") + ", which the proof cannot cover");
        }
        GameFormula formula = game.formula(length);
        Term narrowing = given == null || length == 0
                ? formula.narrowing()
                : formula.narrowing().and(asFormula("--given", given, length).holds());
        formulas.put(length, new GameFormula(formula.moves(), formula.winsWhenStuck(), narrowing, formula.fault()));
        rules.put(
                length,
                length == 0
                        ? new JavaReader.RuleFormula(formula.winsWhenStuck(), Term.FALSE)
                        : asFormula("the rule", text, length));
        formula.moves().forEach(move -> read(move.next().size()));
    }

    private JavaReader.RuleFormula asFormula(String role, String expression, int length) {
        return JavaReader.rule(
                role,
                expression,
                game.features(),
                name -> RuleNames.definition(name, game.shape().names(), "$w"),
                length);
    }

    private Optional<Proof> wrongOnASmallOne(SmallPositions small) {
        RowSolver solver = new RowSolver(game.rules(), 1 << 28, held -> {});
        Budget budget = Budget.unlimited().limitedToWork(SOLVER_WORK);
        boolean inReach = true;
        for (SmallPositions.Played played : small.all().stream()
                .filter(SmallPositions.Played::isStart)
                .sorted(Comparator.comparing(SmallPositions.Played::row, RowOrder.SMALLEST_FIRST))
                .toList()) {
            boolean said = rule.test(played.row());
            JavaReader.RuleFormula formula = rules.get(played.row().length);
            if (said != formula.holds().holds(played.variables())
                    && !formula.fault().holds(played.variables())) {
                throw new Undecided(
                        Undecided.Reason.INCONSISTENT,
                        "the prover's formula differs from the running rule at " + Row.text(played.row())
                                + ", so no proof would be believed");
            }
            try {
                if (inReach && solver.wins(played.row(), budget) != said) {
                    return Optional.of(Proof.refuted(played.row(), !said, "as the solver finds"));
                }
            } catch (Budget.Exhausted tooHard) {
                inReach = false;
            }
        }
        return Optional.empty();
    }

    private Proof byInduction(Queries queries, SmallPositions small) {
        Domain domain = new Domain(starts, formulas, queries, small);
        boolean symmetric = Arrays.stream(game.features().namedIn(text))
                .mapToObj(game.features().names()::get)
                .allMatch(name -> name.type().isPrimitive() && !name.name().matches("[LR]"));
        for (int length : formulas.keySet()) {
            GameFormula formula = formulas.get(length);
            Term said = rules.get(length).holds();
            // Play may end outside the starting positions, where the rule need not be right.
            boolean rightAtTheEnd = small.all().stream()
                    .filter(played ->
                            played.row().length == length && played.next().isEmpty())
                    .allMatch(played -> said.holds(played.variables())
                            == formula.winsWhenStuck().holds(played.variables()));
            symmetric &= rightAtTheEnd;
            won.put(
                    length,
                    rightAtTheEnd
                            ? said
                            : Term.any(formula.moves().stream().map(Move::firstIsLegal))
                                    .choose(said, formula.winsWhenStuck()));
            requireSound(length, domain, queries);
        }
        Induction induction = new Induction(formulas, domain, queries, won::get, symmetric, small);
        Optional<Induction.Breach> breach = induction.firstBreach();
        if (breach.isPresent()) {
            long[] there = breach.get().variables();
            int length = breach.get().length();
            return refutedAt(there, length, !won.get(length).holds(there))
                    .orElseGet(
                            () -> Proof.undecided(
                                    "the rule is wrong at " + Domain.text(there, length)
                                            + ". That is no starting position, but the induction needs the rule to be right on all that lie in the bounds of play"));
        }
        for (int length = starts.shortest(); length <= starts.longest(); length++) {
            JavaReader.RuleFormula formula = rules.get(length);
            Optional<long[]> other = queries.breach(
                    "starts-" + length,
                    "each starting position of " + Counts.of(length, "number")
                            + " is one of the proof's, and Java computes the rule there without overflow",
                    domain.isStart(length)
                            .and(domain.holds(length)
                                    .not()
                                    .or(formula.fault())
                                    .or(
                                            formula.holds() == won.get(length)
                                                    ? Term.FALSE
                                                    : formula.holds()
                                                            .is(won.get(length))
                                                            .not())));
            if (other.isPresent()) {
                String place = Domain.text(other.get(), length);
                return refutedAt(other.get(), length, won.get(length).holds(other.get()))
                        .orElseGet(() ->
                                Proof.undecided("the rule is right over whole numbers, but Java overflows in it at "
                                        + place + "; compute with long"));
            }
        }
        return new Proof(Proof.Verdict.PROVED, theorem(), null, strategy(induction), queries.held());
    }

    private void requireSound(int length, Domain domain, Queries queries) {
        GameFormula formula = formulas.get(length);
        boolean onBits = formulas.values().stream()
                        .flatMap(other -> other.moves().stream())
                        .flatMap(move -> Stream.concat(Stream.of(move.guard()), move.next().stream()))
                        .anyMatch(Term::isBitwise)
                || Stream.of(formula.fault(), formula.narrowing(), formula.winsWhenStuck())
                        .anyMatch(Term::isBitwise)
                || rules.values().stream().anyMatch(other -> other.holds().isBitwise());
        for (int index = -1; onBits && index < formula.moves().size(); index++) {
            if (!queries.isBounded(
                    "bounded-" + length + "-" + (index + 1),
                    domain.holds(length)
                            .and(
                                    index < 0
                                            ? Term.sum(Term.position(length).stream())
                                                    .is(Term.sum(Term.position(length).stream()))
                                            : formula.moves().get(index).guard()))) {
                throw new Undecided(
                        Undecided.Reason.INCONCLUSIVE,
                        "operations on bits are proved only where the numbers stay below 2^34, which was not shown");
            }
        }
        queries.breach(
                        "read-" + length,
                        "the moves from " + Counts.of(length, "number")
                                + " have no fault, and their loops run over whole ranges",
                        domain.holds(length).and(formula.fault()))
                .ifPresent(found -> {
                    throw new Undecided(
                            Undecided.Reason.INCONCLUSIVE,
                            "at " + Domain.text(found, length)
                                    + " the moves may throw or leave the game, or a loop's test does not describe a range");
                });
    }

    private Optional<Proof> refutedAt(long[] variables, int length, boolean firstPlayerWins) {
        int[] row = Arrays.stream(variables, 0, length)
                .mapToInt(number -> (int) number)
                .toArray();
        boolean isStart = Arrays.equals(Term.variablesOf(row), 0, length, variables, 0, length) && starts.contains(row);
        return isStart && rule.test(row) != firstPlayerWins
                ? Optional.of(Proof.refuted(
                        row, firstPlayerWins, "by induction over all the positions that play reaches from it"))
                : Optional.empty();
    }

    private String theorem() {
        return "In " + game.name() + " the first player wins exactly when " + text.strip()
                + ", on every starting position with " + starts.describe()
                + (given == null ? "" : " where " + given) + "."
                + (game.shape().hasAnyLength() ? " The proof says nothing of other lengths." : "");
    }

    private List<String> strategy(Induction induction) {
        return IntStream.rangeClosed(starts.shortest(), starts.longest())
                .boxed()
                .flatMap(length -> {
                    List<String> names = game.shape().hasAnyLength()
                            ? IntStream.range(0, length)
                                    .mapToObj(at -> "w[" + at + "]")
                                    .toList()
                            : game.shape().names();
                    return induction.strategy(length).stream()
                            .map(move -> move.next().stream()
                                    .map(term -> term.text(names))
                                    .collect(Collectors.joining(", ", "(", ")")));
                })
                .distinct()
                .toList();
    }
}
