package org.whowins.tools.prove.lean.rule;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Solutions;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Unreadable;

/** Has the kernel compare the statement with what the running code gives on some small positions. */
final class Recording {
    private static final int STARTS_LOOKED_AT = 400;
    private static final int SPREAD = 100;
    private static final int LENGTHS_OF_ALL = 4;
    private static final int RULES_RECORDED = 30;
    private static final int STARTS_PLAYED = 8;

    /** The kernel tries about so many choices of a move's parameters in a second. */
    private static final long MOST_CHOICES = 1500;

    /** It compares so many positions in the time that it takes to try one choice. */
    private static final long COMPARISONS_PER_CHOICE = 8;

    private static final String TEST = """
            /-! ## A test, which is no proof, that the statement is about the game that was played

            `recorded` has some small positions, each with all that the running moves led to. -/

            def recorded : List (List Int × List (List Int)) := [
            %s]

            def small : List Int → Bool%s

            def listed : List Int → List (List Int)%s

            theorem all_listed : ∀ before after, Move before after → small before → after ∈ listed before%s

            theorem all_legal (before : List Int) : ∀ after ∈ listed before, Move before after := by
              unfold listed
            %s
            theorem as_recorded : ∀ one ∈ recorded, ∀ after, Move one.1 after ↔ after ∈ one.2 :=
              same_moves all_listed all_legal (by decide +kernel)

            /-! These are starting positions, each with where play began and what the running rule said. -/

            %s""";

    private final Game game;
    private final Lemmas lemmas;
    private final Rules<int[]> rules;
    private final List<int[]> starts;
    private final SortedMap<int[], List<int[]>> played = new TreeMap<>(RowOrder.SMALLEST_FIRST);

    Recording(Game game, Lemmas lemmas) {
        this.game = game;
        this.lemmas = lemmas;
        rules = game.statement().game().rules();
        RowSpace space = game.statement().starts();
        int lengths = game.hasAnyLength() ? LENGTHS_OF_ALL : game.starts().size();
        starts = IntStream.range(space.shortest(), space.shortest() + lengths)
                .mapToObj(length -> space.smallest(length, STARTS_LOOKED_AT / lengths, SPREAD))
                .flatMap(List::stream)
                .sorted(Comparator.comparingLong(RowOrder::weight))
                .toList();
        for (int reach = starts.size(); reach > 0 && !record(spread(starts.subList(0, reach), STARTS_PLAYED)); ) {
            reach = reach * 2 / 3;
        }
        Unreadable.unless(!played.isEmpty(), "no position is small enough for Lean to test its moves");
    }

    /** The first, the last, and some between them. */
    private static List<int[]> spread(List<int[]> rows, int count) {
        return IntStream.range(0, rows.isEmpty() ? 0 : count)
                .map(rank -> rank * (rows.size() - 1) / (count - 1))
                .distinct()
                .mapToObj(rows::get)
                .toList();
    }

    /** Plays from these starts, and on from one move of each, unless that is too much for the kernel. */
    private boolean record(List<int[]> chosen) {
        List<int[]> next = chosen.stream().map(rules::start).toList();
        for (int round = 0; round < 2; round++) {
            next.forEach(row -> played.putIfAbsent(row, List.of()));
            if (cost() <= MOST_CHOICES) {
                played.replaceAll((row, none) -> successors(row));
            }
            if (cost() > MOST_CHOICES) {
                played.clear();
                return false;
            }
            next = played.values().stream()
                    .flatMap(rows -> rows.stream().skip(rows.size() / 2).limit(1))
                    .toList();
        }
        return true;
    }

    private List<int[]> successors(int[] row) {
        Set<int[]> all = new TreeSet<>(Arrays::compare);
        all.addAll(rules.successors(row));
        return List.copyOf(all);
    }

    private double cost() {
        double cost = played.values().stream()
                        .mapToDouble(next -> Math.pow(next.size(), 2))
                        .sum()
                / COMPARISONS_PER_CHOICE;
        for (Game.Kind kind : game.kinds()) {
            for (Move move : kind.moves()) {
                cost += rows(kind).size()
                        * ranges(kind, move).stream()
                                .mapToDouble(range -> (double) range.high() - range.low() + 1)
                                .reduce(1, (a, b) -> a * b);
            }
        }
        return cost;
    }

    private List<int[]> rows(Game.Kind kind) {
        return played.keySet().stream().filter(row -> kind.at().fits(term(row))).toList();
    }

    private static RowTerm.Fixed term(int[] row) {
        return new RowTerm.Fixed(Arrays.stream(row).mapToObj(Num::of).toList());
    }

    private static String text(int[] row) {
        return Arrays.toString(row);
    }

    /** The least interval that holds some numbers. */
    private static Interval hull(IntStream numbers) {
        return numbers.mapToObj(Interval::of).reduce(Interval::hull).orElse(Interval.of(0));
    }

    /** A position of this kind whose variables range over no more than the recorded positions need. */
    private Unknown box(Game.Kind kind) {
        List<int[]> rows = rows(kind);
        if (game.hasAnyLength()) {
            return Unknown.ofAnyLength(
                    "w",
                    hull(rows.stream().mapToInt(row -> row.length)),
                    hull(rows.stream().flatMapToInt(Arrays::stream)));
        }
        int turn = kind.at().hasTurn() ? 1 : 0;
        return Unknown.of(IntStream.range(0, kind.at().numbers().size())
                .<Num>mapToObj(place -> new Variable("x", hull(rows.stream().mapToInt(row -> row[turn + place]))))
                .toList());
    }

    private Truth isSmall(Game.Kind kind) {
        Unknown box = box(kind);
        List<Variable> variables = kind.at().position().variables();
        Truth within = Truth.all(IntStream.range(0, variables.size())
                .mapToObj(at -> variables
                        .get(at)
                        .within(box.position().variables().get(at).range())));
        return box.list()
                .map(list -> within.and(kind.at().position().each(entry -> entry.within(list.entries()))))
                .orElse(within);
    }

    /** For each parameter, where it lies if the move is legal on a small position. */
    private List<Interval> ranges(Game.Kind kind, Move move) {
        Truth guard = kind.at().as(box(kind)).of(move.guard());
        List<Variable> all = Stream.concat(move.parameters().stream(), guard.variables().stream())
                .distinct()
                .toList();
        List<Interval> hull = new Solutions(new Point(), all, guard).hull();
        return hull.isEmpty() || guard == Truth.FALSE
                ? Collections.nCopies(move.parameters().size(), Interval.of(0))
                : hull.subList(0, move.parameters().size());
    }

    String text() {
        String recorded = played.entrySet().stream()
                .map(one -> "  (" + text(one.getKey()) + ", "
                        + one.getValue().stream().map(Recording::text).toList() + ")")
                .collect(Collectors.joining(",\n"));
        return TEST.formatted(
                recorded,
                game.byKind(kind -> "decide " + new TermText().argument(isSmall(kind)), "false"),
                game.byKind(this::listed, "[]"),
                game.byMove(this::isListed),
                allLegal(),
                game.starts().stream().map(this::agrees).collect(Collectors.joining("\n")) + stuck());
    }

    private String listed(Game.Kind kind) {
        return kind.moves().stream()
                        .map(move -> {
                            List<Interval> ranges = ranges(kind, move);
                            TermText text = new TermText();
                            return IntStream.range(0, ranges.size())
                                            .mapToObj(at -> "each %s %s fun %s => "
                                                    .formatted(
                                                            text.argument(Num.of(ranges.get(at)
                                                                    .low())),
                                                            text.argument(Num.of(ranges.get(at)
                                                                    .high())),
                                                            move.parameters()
                                                                    .get(at)
                                                                    .name()))
                                            .collect(Collectors.joining("", "also (", ""))
                                    + "whenever " + text.argument(move.guard()) + " " + game.arranged(move.next(), 0)
                                    + ") <|\n    ";
                        })
                        .collect(Collectors.joining())
                + "[]";
    }

    private String isListed(Game.Kind kind, Move move) {
        Context context = Context.at(kind.at())
                .binding(move.parameters())
                .given("small", isSmall(kind))
                .given("legal", move.guard());
        List<Interval> ranges = ranges(kind, move);
        StringBuilder proof = new StringBuilder("fun decided => have small := of_decide_eq_true decided;\n    "
                + "mem_later <| ".repeat(kind.moves().indexOf(move)) + "mem_also <| ");
        for (int at = 0; at < ranges.size(); at++) {
            Variable parameter = move.parameters().get(at);
            proof.append("mem_each " + parameter.name() + " " + lemmas.prove(context, parameter.within(ranges.get(at)))
                    + " <| ");
        }
        return proof + "mem_whenever legal";
    }

    private String allLegal() {
        String cases = game.kinds().stream()
                .map(kind -> kind.moves().stream()
                        .map(move -> "all_also ("
                                + "all_each fun _ => ".repeat(move.parameters().size())
                                + "all_whenever fun legal => "
                                + game.made(
                                        move,
                                        kind.at().arguments().replaceAll("\\S+", "_")
                                                + " _".repeat(move.parameters().size()) + " legal")
                                + ") <|\n      ")
                        .collect(Collectors.joining("", "  · exact ", "all_none\n")))
                .collect(Collectors.joining());
        return game.hasAnyLength() ? cases : "  split\n" + cases + "  · exact all_none\n";
    }

    private String agrees(Game.Start start) {
        String name = "agrees" + start.suffix();
        String values = spread(
                        starts.stream()
                                .filter(row -> start.at().fits(term(row)))
                                .toList(),
                        RULES_RECORDED / game.starts().size() + 2)
                .stream()
                .map(row -> name + " "
                        + (game.hasAnyLength()
                                ? text(row)
                                : term(row).numbers().stream()
                                        .map(new TermText()::argument)
                                        .collect(Collectors.joining(" ")))
                        + " " + text(rules.start(row)) + " " + game.statement().says(row))
                .collect(Collectors.joining(",\n  "));
        return """
                def %s%s (began : List Int) (said : Bool) : Bool :=
                  decide (%s) && %s == began && decide (%s) == said

                example : List.all [
                  %s] id := by decide +kernel
                """.formatted(
                        name,
                        start.at().binders(),
                        StatementText.applied("Start", start),
                        new StatementText(game).begin(start),
                        StatementText.applied("Rule", start),
                        values);
    }

    private String stuck() {
        return played.entrySet().stream()
                .filter(one -> game.isMisere() && one.getValue().isEmpty())
                .map(one -> "\nexample : " + (rules.winsWhenStuck(one.getKey()) ? "" : "¬ ") + "Stuck "
                        + text(one.getKey()) + " := by simp only [Stuck] <;> decide +kernel\n")
                .collect(Collectors.joining());
    }
}
