package org.whowins.cli.search;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.whowins.cli.command.BoxOptions;
import org.whowins.cli.command.CtrlC;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameCommand;
import org.whowins.cli.command.OutputFolder;
import org.whowins.cli.command.Words;
import org.whowins.core.model.Counts;
import org.whowins.core.model.LimitReached;
import org.whowins.core.model.Standing;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Table;
import org.whowins.core.shrink.Failure;
import org.whowins.core.text.BadInput;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.cycle.search.CycleSearch;
import org.whowins.games.cycle.search.SummaryCriterion;
import org.whowins.games.geography.bouquet.BouquetSearch;
import org.whowins.tools.search.Budget;
import org.whowins.tools.search.Cost;
import org.whowins.tools.search.RowSearch;
import org.whowins.tools.search.Search;
import org.whowins.tools.search.Tally;
import org.whowins.tools.user.compiler.RuleCompiler;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "search",
        description = "Solve every position up to a size, and compare with your rule or with the proved criterion.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  whowins search Nim.java 'xor != 0' --length 1..3 --max 7",
            "  whowins search cycle --edges 0..6 --max-weight 3",
            "  whowins search bouquet --max-edges 30"
        })
public final class SearchCommand extends GameCommand {
    private static final int WORTH_A_WARNING_SECONDS = 2;
    private static final int USUAL_LONGEST = 3;
    private static final int MOST_ROWS = 200;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "RULE",
            description = "As for refute. Without it, cycle and bouquet use their proved criteria.")
    private String rule;

    @Mixin
    private BoxOptions box;

    @Option(
            names = "--max-edges",
            paramLabel = "E",
            description = "For the bouquet criterion: at most E edges in all. The empty bouquet is included.")
    private String maxEdges;

    @Option(names = "--out", paramLabel = "DIR", description = "Also write the result as DIR/index.html.")
    private Path out;

    private final List<Tally> finished = Collections.synchronizedList(new ArrayList<>());
    private volatile Search search;

    /** A limit or Ctrl-C leaves the totals of the sizes that were finished. */
    @Override
    public Integer call() {
        OutputFolder.prepare(out);
        return CtrlC.during(
                () -> {
                    try {
                        super.call();
                        return tell(List.copyOf(finished), "");
                    } catch (LimitReached limit) {
                        if (search == null) {
                            throw limit;
                        }
                        terminal().err().println("whowins: undecided: " + limit.getMessage());
                        return tell(List.copyOf(finished), limit.getMessage());
                    }
                },
                Thread.currentThread()::interrupt,
                terminal());
    }

    @Override
    protected <T extends Row> int play(RowGame<T> game) {
        Search chosen = rule == null ? withTheCriterion() : withTheRule(game);
        Budget budget = Budget.ofThisMachine();
        Cost cost = chosen.admit(budget);
        if (cost.seconds() >= WORTH_A_WARNING_SECONDS) {
            terminal().err().println("Searching " + chosen + " should take about " + cost + ".");
        }
        search = chosen;
        chosen.run(budget, progress(), finished::add);
        return Exit.OK;
    }

    private <T extends Row> Search withTheRule(RowGame<T> game) {
        if (box.max == null || maxEdges != null) {
            throw new BadInput("a rule is searched up to --max M, with --length A..B for lists");
        }
        return new RowSearch<>(
                game,
                box.of(game, USUAL_LONGEST),
                solver(game),
                RuleCompiler.compile("the rule", rule, game.features()).watched("the rule", watchdog));
    }

    private Search withTheCriterion() {
        if (word.equals("bouquet") && maxEdges != null && box.length == null && box.max == null) {
            return new BouquetSearch(Words.size("--max-edges", maxEdges), BouquetCriterion::firstPlayerWins);
        }
        if (!word.equals("cycle") || box.length == null || box.max == null || maxEdges != null) {
            throw new BadInput("say 'search GAME RULE --max M', 'search cycle --edges A..B --max-weight W',"
                    + " or 'search bouquet --max-edges E'");
        }
        int[] range = Words.range("--edges", box.length);
        return new CycleSearch(range[0], range[1], Words.size("--max-weight", box.max), SummaryCriterion.PROVED);
    }

    /** @param limit what cut the search short; empty if nothing did */
    private int tell(List<Tally> tallies, String limit) {
        Thread.interrupted();
        Tally total = Tally.total(tallies);
        if (total.positions() == 0 && limit.isEmpty()) {
            throw new LimitReached("there is no position to search: none meets the game's condition");
        }
        String subject = rule == null ? "The criterion" : "The rule";
        String summary = total.smallest()
                .map(mismatch ->
                        "The smallest mismatch is " + mismatch.position() + ", where " + mismatch.truth() + ".")
                .orElse(
                        limit.isEmpty()
                                ? subject + " agrees with the solver on " + search + "."
                                : "Undecided: " + limit + ". These are the sizes that were finished.");
        List<List<String>> rows = new ArrayList<>();
        tallies.stream()
                .filter(tally -> tally.positions() > 0 && tallies.size() > 1 && tallies.size() <= MOST_ROWS)
                .forEach(tally -> rows.add(row(tally.size(), tally)));
        rows.add(row(tallies.size() == 1 ? total.size() : "all", total));
        Table table = new Table(
                "Each size",
                List.of(rule == null ? "edges" : "length", "positions", "first player wins", "mismatches"),
                rows);
        // Only the form that is asked for is made: loading the other would be felt in a short search.
        terminal().out().println(json ? Json.oneLine(json(total, limit)) : table.text(2) + summary);
        Outcome outcome = total.mismatches() > 0 ? Outcome.FAILED : limit.isEmpty() ? Outcome.HELD : Outcome.UNDECIDED;
        if (out != null) {
            Evidence evidence =
                    Evidence.of("search", Kind.EXHAUSTIVE, outcome, summary).with(table);
            writePage(
                    out,
                    "Search of " + search,
                    total.smallest()
                            .map(found -> evidence.with(new Counterexample(
                                    rule == null ? found.subject() : rule,
                                    found.position(),
                                    Standing.FIRST_LISTED,
                                    found.said(),
                                    found.truth(),
                                    List.of(),
                                    List.of(found.position()),
                                    List.of())))
                            .orElse(evidence));
        }
        return Exit.of(outcome);
    }

    private static ObjectNode json(Tally total, String limit) {
        ObjectNode object = Json.object()
                .put("positions", total.positions())
                .put("wins", total.wins())
                .put("mismatches", total.mismatches())
                .putPOJO(
                        "counterexample",
                        total.smallest().map(Failure::position).orElse(null));
        return limit.isEmpty() ? object : object.put("undecided", limit);
    }

    private static List<String> row(Object size, Tally tally) {
        return List.of(
                size.toString(), Counts.of(tally.positions()), Counts.of(tally.wins()), Counts.of(tally.mismatches()));
    }
}
