package org.whowins.cli.search;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.whowins.cli.command.BoxOptions;
import org.whowins.cli.command.CtrlC;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameCommand;
import org.whowins.cli.command.OutputFolder;
import org.whowins.cli.command.Words;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.report.Json;
import org.whowins.core.text.BadInput;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.tools.search.BouquetSearch;
import org.whowins.tools.search.Cost;
import org.whowins.tools.search.Machine;
import org.whowins.tools.search.RowSearch;
import org.whowins.tools.search.Search;
import org.whowins.tools.search.SearchResult;
import org.whowins.tools.search.Tally;
import org.whowins.tools.search.cycle.CycleSearch;
import org.whowins.tools.search.cycle.SummaryCriterion;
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
        return keepingThePageTrue(out, "search", OptionalLong.empty(), this::searched);
    }

    private int searched() {
        return CtrlC.during(
                () -> {
                    try {
                        super.call();
                        return tell(Optional.empty());
                    } catch (Undecided limit) {
                        if (search == null) {
                            throw limit;
                        }
                        say("whowins: undecided: " + limit.getMessage());
                        return tell(Optional.of(limit.getMessage()));
                    }
                },
                Thread.currentThread()::interrupt,
                terminal());
    }

    @Override
    protected <T extends Row> int play(RowGame<T> game) {
        Search chosen = rule == null ? withTheCriterion() : withTheRule(game);
        Machine machine = Machine.current();
        Cost cost = chosen.admit(machine);
        if (cost.seconds() >= WORTH_A_WARNING_SECONDS) {
            say("Searching " + chosen + " should take about " + cost + ".");
        }
        search = chosen;
        chosen.run(machine, progress(), finished::add);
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

    private int tell(Optional<String> limit) {
        Thread.interrupted();
        SearchResult result = new SearchResult(search, Optional.ofNullable(rule), finished, limit);
        // Only the form that is asked for is made: loading the other would be felt in a short search.
        terminal().out().println(json ? Json.oneLine(result.json()) : result.text());
        if (out != null) {
            writePage(out, "Search of " + search, result.evidence(), repeatCommand(OptionalLong.empty()));
        }
        return Exit.of(result.outcome());
    }
}
