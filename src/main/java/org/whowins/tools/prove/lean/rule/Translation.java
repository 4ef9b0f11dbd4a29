package org.whowins.tools.prove.lean.rule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.row.PartizanRules;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.AnyPosition;
import org.whowins.tools.prove.Opening;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Statement;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;

/** Makes the {@link Game} of a proof. A term takes the ranges of its variables for granted, and Lean's numbers have none. */
final class Translation {
    /** Stands for "no range" where Z3 needs one to work on bits. It is wider than an int, and fit for an index. */
    private static final Interval WIDE = new Interval(-(1L << 32), 1L << 32);

    /** The list, and the index of a fold. */
    private static final Set<String> RESERVED = Set.of("w", "j");

    private final Proof proof;
    private final Advisor advisor;
    private final Pruning pruning;
    private final Map<Variable, Variable> numbers = new HashMap<>();
    private final Map<ListVariable, Unknown> lists = new HashMap<>();
    private final Map<String, Integer> movesOf = new HashMap<>();

    Translation(Proof proof, Advisor advisor) {
        this.proof = proof;
        this.advisor = advisor;
        pruning = new Pruning(advisor);
    }

    /** The terms about one position, and perhaps the parameters of a move from it. */
    private record Scope(
            Unknown at, Set<Variable> variables, Flooring flooring, Substitution renaming, Pruning pruning) {
        Truth of(Truth truth) {
            return checked(pruning.of(renaming.of(flooring.of(truth))));
        }

        Num of(Num number) {
            return checked(pruning.of(renaming.of(flooring.of(number))));
        }

        RowTerm of(RowTerm row) {
            RowTerm plain = flooring.of(row);
            RowTerm open = at.list().isPresent() && plain instanceof RowTerm.Fixed
                    ? RowTerm.Open.of(plain.length(), plain::at)
                    : plain;
            return pruning.of(open.rewritten(renaming));
        }

        private <T extends Term> T checked(T term) {
            Unreadable.unless(
                    variables.containsAll(term.variables()), "a formula of the proof depends on a loop's counter");
            return term;
        }
    }

    Game game() {
        Statement statement = proof.statement();
        List<Game.Start> starts = proof.openings().stream().map(this::start).toList();
        List<OptionalInt> turns = statement.game().isPartizan()
                ? List.of(OptionalInt.of(PartizanRules.LEFT), OptionalInt.of(PartizanRules.RIGHT))
                : List.of(OptionalInt.empty());
        List<Game.Kind> kinds = proof.parts().stream()
                .filter(part -> part.bounds() != Truth.FALSE)
                .flatMap(part -> turns.stream().map(turn -> kind(part, turn)))
                .toList();
        Unreadable.unless(!kinds.isEmpty(), "there is no starting position");
        return new Game(statement, starts, kinds, statement.game().shapeInPlay().firstOther());
    }

    private Game.Start start(Opening opening) {
        Scope scope = scope(opening.position(), OptionalInt.empty(), opening.isStart(), Map.of());
        Scope bounded = scope(opening.position(), OptionalInt.empty(), withoutDivision(opening.isStart()), Map.of());
        RowSpace starts = proof.statement().starts();
        Unknown at = scope.at;
        Truth bounds = at.position().each(number -> number.within(starts.low(), starts.high()));
        Truth conditions = bounded.of(opening.isStart());
        List<Move> begins = opening.begins().result().stream()
                .map(begin -> new Move("", List.of(), scope.of(begin.guard()), scope.of(begin.next())))
                .toList();
        Reading<Truth> rule =
                advisor.implies(opening.isStart(), opening.rule().fault().not())
                                || at.list().isPresent()
                        ? opening.rule()
                        : proof.statement().rule().read(opening.position().row(), Overflow.WRAPS);
        return new Game.Start(
                proof.openings().size() == 1 ? "" : opening.position().label(),
                at,
                at.list().isPresent() ? bounds : Truth.TRUE,
                at.list().isPresent() ? conditions : together(bounds, conditions),
                begins,
                scope.of(rule.result()));
    }

    /** Each part is said once. */
    private static Truth together(Truth one, Truth other) {
        return Truth.all(one.and(other).conjuncts().stream());
    }

    /** Those parts of a condition that may be taken for granted while its divisions are rewritten. */
    private static Truth withoutDivision(Truth condition) {
        return Truth.all(condition.conjuncts().stream().filter(part -> !part.uses(Op::divides)));
    }

    private Game.Kind kind(Proof.Part part, OptionalInt turn) {
        AnyPosition position = part.stage().position();
        Scope scope = scope(position, turn, part.bounds(), Map.of());
        Truth ranges = position instanceof AnyPosition.OfAnyLength any
                ? scope.at.position().each(number -> number.within(any.list().entries()))
                : Truth.all(position.variables().stream()
                        .filter(numbers::containsKey)
                        .map(number -> numbers.get(number).within(unsaid(number, part.bounds(), Truth.TRUE))));
        Map<Move, Move> moves = new LinkedHashMap<>();
        part.stage().moves().forEach(move -> move(move, part, turn).ifPresent(made -> moves.put(move, made)));
        List<Proof.Reply> replies =
                part.strategy().orElseThrow(() -> new Unreadable("no formula was found for the winning move")).stream()
                        .filter(reply -> moves.containsKey(reply.move()))
                        .map(reply -> new Proof.Reply(
                                moves.get(reply.move()),
                                reply.arguments().stream().map(scope::of).toList()))
                        .toList();
        return new Game.Kind(
                scope.at,
                ranges.and(scope(position, turn, withoutDivision(part.bounds()), Map.of())
                        .of(part.bounds())),
                scope.of(part.won()),
                scope.of(part.stage().winsWhenStuck()),
                part.measure().stream().map(scope::of).toList(),
                List.copyOf(moves.values()),
                replies);
    }

    /** Empty if it is the other player's. */
    private Optional<Move> move(Move move, Proof.Part part, OptionalInt turn) {
        AnyPosition position = part.stage().position();
        Map<Variable, Variable> parameters = new LinkedHashMap<>();
        for (Variable parameter : move.parameters()) {
            parameters.put(
                    parameter,
                    renamed(
                            parameter,
                            Stream.concat(numbers.values().stream(), parameters.values().stream())
                                    .toList()));
        }
        Scope scope = scope(position, turn, part.bounds().and(withoutDivision(move.guard())), parameters);
        Truth guard = scope.of(move.guard());
        if (guard == Truth.FALSE) {
            return Optional.empty();
        }
        Truth ranges = Truth.all(move.parameters().stream()
                .map(parameter -> parameters.get(parameter).within(unsaid(parameter, move.guard(), part.bounds()))));
        String owner = turn.isEmpty() ? "Move" : turn.getAsInt() == PartizanRules.LEFT ? "Left" : "Right";
        return Optional.of(new Move(
                owner + ".move" + movesOf.merge(owner, 1, Integer::sum),
                List.copyOf(parameters.values()),
                pruning.of(together(ranges, guard)),
                scope.of(move.next())));
    }

    /** The ends of a variable's range that a formula does not keep it within. */
    private Interval unsaid(Variable variable, Truth formula, Truth given) {
        Interval range = variable.range();
        Variable any = new Variable(variable.name(), wide(range));
        Truth wide = given.and(formula.with(variable, any));
        return new Interval(
                advisor.implies(wide, any.within(new Interval(range.low(), Long.MAX_VALUE)))
                        ? Long.MIN_VALUE
                        : range.low(),
                advisor.implies(wide, any.within(new Interval(Long.MIN_VALUE, range.high())))
                        ? Long.MAX_VALUE
                        : range.high());
    }

    private static Interval wide(Interval range) {
        return range.isWithin(WIDE.low() + 1, WIDE.high() - 1) ? WIDE : Interval.ALL;
    }

    private Scope scope(AnyPosition position, OptionalInt turn, Truth given, Map<Variable, Variable> parameters) {
        Substitution renaming = new Substitution();
        parameters.forEach(renaming::put);
        Unknown at;
        if (position instanceof AnyPosition.OfAnyLength any) {
            at = lists.computeIfAbsent(
                    any.list(), list -> Unknown.ofAnyLength("w", list.length().range(), WIDE));
            renaming.put(any.list(), at.row());
        } else {
            List<Num> row = new ArrayList<>();
            turn.ifPresent(player -> row.add(Num.of(player)));
            position.variables().stream()
                    .skip(row.size())
                    .forEach(number -> row.add(numbers.computeIfAbsent(number, absent -> renamed(number, row))));
            at = Unknown.of(row);
            renaming.putAll(position.variables(), row);
        }
        Set<Variable> variables = new HashSet<>(at.position().variables());
        variables.addAll(parameters.values());
        return new Scope(at, variables, new Flooring(advisor, given), renaming, pruning);
    }

    /** A name of more than one letter ends in an underscore, so that it is no word of Lean or of the proof. */
    private Variable renamed(Variable variable, Collection<? extends Num> beside) {
        Set<String> taken = beside.stream().map(new TermText()::plain).collect(Collectors.toSet());
        String name = variable.name().replaceAll("[^A-Za-z0-9]", "").replaceFirst("^(?![A-Za-z])", "v");
        name += name.matches("[A-Za-z][0-9]*") && !RESERVED.contains(name) ? "" : "_";
        while (taken.contains(name)) {
            name += "_";
        }
        return new Variable(name, wide(variable.range()));
    }
}
