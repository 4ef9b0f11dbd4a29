package org.whowins.tools.search;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Standing;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Table;
import org.whowins.core.shrink.Failure;

/**
 * What an exhaustive search came to.
 *
 * @param rule the user's rule; empty where the proved criterion was compared
 * @param tallies of the sizes that were finished
 * @param limit what cut the search short, if anything did
 */
public record SearchResult(Search search, Optional<String> rule, List<Tally> tallies, Optional<String> limit) {
    private static final int MOST_ROWS = 200;

    /** @throws Undecided if a whole search met no position, which is no agreement */
    public SearchResult {
        tallies = List.copyOf(tallies);
        if (limit.isEmpty() && Tally.total(tallies).positions() == 0) {
            throw new Undecided(
                    Undecided.Reason.NO_POSITION, "there is no position to search: none meets the game's condition");
        }
    }

    public Outcome outcome() {
        if (total().mismatches() > 0) {
            return Outcome.FAILED;
        }
        return limit.isEmpty() ? Outcome.HELD : Outcome.UNDECIDED;
    }

    public String text() {
        return table().text(2) + summary();
    }

    public ObjectNode json() {
        Tally total = total();
        ObjectNode object = Json.object()
                .put("positions", total.positions())
                .put("wins", total.wins())
                .put("mismatches", total.mismatches())
                .putPOJO(
                        "counterexample",
                        total.smallest().map(Failure::position).orElse(null));
        limit.ifPresent(met -> object.put("undecided", met));
        return object;
    }

    public Evidence evidence() {
        Evidence evidence =
                Evidence.of("search", Kind.EXHAUSTIVE, outcome(), summary()).with(table());
        return total().smallest()
                .map(found -> evidence.with(counterexample(found)))
                .orElse(evidence);
    }

    private Counterexample counterexample(Failure<Row> found) {
        return new Counterexample(
                rule.orElse(found.subject()),
                found.position(),
                Standing.FIRST_LISTED,
                found.said(),
                found.truth(),
                List.of(),
                List.of(found.position()),
                List.of());
    }

    private Tally total() {
        return Tally.total(tallies);
    }

    private String summary() {
        Optional<Failure<Row>> smallest = total().smallest();
        if (smallest.isPresent()) {
            return "The smallest mismatch is " + smallest.get().position() + ", where "
                    + smallest.get().truth() + ".";
        }
        if (limit.isPresent()) {
            return "Undecided: " + limit.get() + ". These are the sizes that were finished.";
        }
        return (rule.isPresent() ? "The rule" : "The criterion") + " agrees with the solver on " + search + ".";
    }

    private Table table() {
        List<List<String>> rows = new ArrayList<>();
        if (tallies.size() > 1 && tallies.size() <= MOST_ROWS) {
            tallies.stream()
                    .filter(tally -> tally.positions() > 0)
                    .forEach(tally -> rows.add(row(tally.size(), tally)));
        }
        rows.add(row(tallies.size() == 1 ? total().size() : "all", total()));
        return new Table(
                "Each size",
                List.of(rule.isPresent() ? "length" : "edges", "positions", "first player wins", "mismatches"),
                rows);
    }

    private static List<String> row(Object size, Tally tally) {
        return List.of(
                size.toString(), Counts.of(tally.positions()), Counts.of(tally.wins()), Counts.of(tally.mismatches()));
    }
}
