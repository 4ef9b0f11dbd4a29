package org.whowins.core.report.evidence;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The result of one check.
 *
 * @param check the id by which claims name the check
 * @param summary a sentence or two: what was done and what came of it
 * @param figures counts, bounds, seeds and versions under camelCase names; the values are numbers, booleans or text
 */
public record Evidence(
        String check,
        Kind kind,
        Outcome outcome,
        String summary,
        Map<String, Object> figures,
        List<Counterexample> counterexamples,
        List<Table> tables,
        List<Plot> plots) {

    public Evidence {
        figures = Collections.unmodifiableMap(new LinkedHashMap<>(figures));
        counterexamples = List.copyOf(counterexamples);
        tables = List.copyOf(tables);
        plots = List.copyOf(plots);
    }

    public static Evidence of(String check, Kind kind, Outcome outcome, String summary) {
        return new Evidence(check, kind, outcome, summary, Map.of(), List.of(), List.of(), List.of());
    }

    public Evidence with(String figure, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(figures);
        more.put(figure, value);
        return new Evidence(check, kind, outcome, summary, more, counterexamples, tables, plots);
    }

    public Evidence with(Counterexample found) {
        return new Evidence(check, kind, outcome, summary, figures, plus(counterexamples, found), tables, plots);
    }

    public Evidence with(Table table) {
        return new Evidence(check, kind, outcome, summary, figures, counterexamples, plus(tables, table), plots);
    }

    public Evidence with(Plot plot) {
        return new Evidence(check, kind, outcome, summary, figures, counterexamples, tables, plus(plots, plot));
    }

    /** Whether a search found our own code wrong. The counterexamples to rules that are known to be wrong do not count. */
    public boolean refutes() {
        return outcome == Outcome.FAILED && kind != Kind.REFUTED && !counterexamples.isEmpty();
    }

    /** The same findings, overruled: a later look showed that they do not suffice. */
    public Evidence overruled(Outcome worse, String reason) {
        return new Evidence(check, kind, worse, reason, figures, counterexamples, tables, plots);
    }

    private static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list);
        longer.add(last);
        return longer;
    }
}
