package org.whowins.cli.search;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.format.BadInput;
import org.whowins.report.Json;
import org.whowins.search.Budget;
import org.whowins.search.Cost;
import org.whowins.search.Mismatch;
import org.whowins.search.Search;
import org.whowins.search.Tally;

/** A command that runs one exhaustive search and tells what it found. */
abstract class SearchingCommand extends AnsweringCommand {
    private static final int WORTH_A_WARNING_SECONDS = 2;
    private static final int MOST_ROWS = 200;
    private static final String ROW = "%5s  %19s  %19s  %19s%n";

    final int search(Search search) {
        Budget budget = Budget.ofThisMachine();
        Cost cost = search.admit(budget);
        if (cost.seconds() >= WORTH_A_WARNING_SECONDS) {
            terminal().err().println("Searching " + search + " should take about " + cost + ".");
        }
        List<Tally> tallies = search.run(budget, progress());
        Tally total = Tally.total(tallies);
        // Only the form that is asked for is made: loading the other would be felt in a short search.
        terminal().out().println(json ? Json.oneLine(json(total)) : text(search, tallies, total));
        return total.mismatches() == 0 ? Exit.OK : Exit.FAILED;
    }

    static int size(String option, String text) {
        String digits = text.strip();
        if (!digits.matches("\\+?[0-9]+") || new BigInteger(digits).bitLength() >= Integer.SIZE) {
            throw new BadInput(
                    option + " takes whole numbers from 0 to " + Integer.MAX_VALUE + ", but found '" + text + "'");
        }
        return Integer.parseInt(digits);
    }

    private static ObjectNode json(Tally total) {
        return Json.object()
                .put("positions", total.positions())
                .put("wins", total.wins())
                .put("mismatches", total.mismatches())
                .putPOJO(
                        "counterexample",
                        total.smallest().map(Mismatch::position).orElse(null));
    }

    private static String text(Search search, List<Tally> tallies, Tally total) {
        StringBuilder text = new StringBuilder(ROW.formatted("edges", "positions", "first player wins", "mismatches"));
        if (tallies.size() > 1 && tallies.size() <= MOST_ROWS) {
            tallies.stream()
                    .filter(tally -> tally.positions() > 0)
                    .forEach(tally -> text.append(row(tally.edges(), tally)));
        }
        text.append(row(tallies.size() > 1 ? "all" : total.edges(), total));
        return text
                + total.smallest()
                        .map(mismatch -> "The smallest mismatch is " + mismatch + ".")
                        .orElse("The criterion agrees with the solver on " + search + ".");
    }

    private static String row(Object edges, Tally tally) {
        return ROW.formatted(edges, count(tally.positions()), count(tally.wins()), count(tally.mismatches()));
    }

    private static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
