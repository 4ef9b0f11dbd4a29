package org.whowins.verify.claims.wrong;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.whowins.core.model.Features;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.SavedText;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.tools.user.compiler.RuleCompiler;

/** A row of the catalogue: a rule that is known to be wrong, and its one smallest counterexample. */
public record WrongRule(int line, String game, String name, String mistake, String text, List<Integer> smallest) {
    static final String FILE = "spec/wrong-rules.tsv";

    private static final List<String> COLUMNS = List.of("game", "name", "mistake", "rule", "smallest");

    /** A number, or {@code 0*49} for a run of 49 zeros. */
    private static final Pattern RUN = Pattern.compile("(\\d{1,3})(?:\\*(\\d{1,4}))?");

    /** The catalogue's rules for "cycle" or "bouquet". Empty lines and those that begin with {@code #} are skipped. */
    public static List<WrongRule> read(Sources sources, String game) {
        if (!sources.has(FILE)) {
            throw new BadInput(FILE + " is missing");
        }
        List<WrongRule> rules = new ArrayList<>();
        CSVFormat tabs = CSVFormat.TDF
                .builder()
                .setQuote(null)
                .setCommentMarker('#')
                .setTrim(true)
                .get();
        try (CSVParser rows = CSVParser.parse(SavedText.of(sources.bytes(FILE)), tabs)) {
            for (CSVRecord row : rows) {
                if (!String.join("", row).isEmpty() && !row.toList().equals(COLUMNS)) {
                    rules.add(parse((int) rows.getCurrentLineNumber(), row.toList()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        rules.removeIf(rule -> !rule.game.equals(game));
        if (rules.isEmpty()) {
            throw new BadInput(FILE + " has no " + game + " rule");
        }
        return rules;
    }

    public static <T> List<Rule<T>> compile(List<WrongRule> rules, Features<T> features) {
        return RuleCompiler.compileAll(
                rules.stream().map(rule -> place(rule.line) + ", the rule").toList(),
                rules.stream().map(WrongRule::text).toList(),
                features);
    }

    private static WrongRule parse(int line, List<String> cells) {
        if (cells.size() != COLUMNS.size()) {
            throw new BadInput(place(line) + ": expected " + String.join(", ", COLUMNS) + " with tabs between");
        }
        if (!List.of("cycle", "bouquet").contains(cells.get(0))) {
            throw new BadInput(place(line) + ": the game is cycle or bouquet, not '" + cells.get(0) + "'");
        }
        List<Integer> smallest = new ArrayList<>();
        for (String word : cells.get(4).split(" +")) {
            Matcher run = RUN.matcher(word);
            if (!run.matches()) {
                throw new BadInput(place(line) + ": '" + word + "' is neither a number nor a run such as 0*49");
            }
            int count = run.group(2) == null ? 1 : Integer.parseInt(run.group(2));
            smallest.addAll(Collections.nCopies(count, Integer.valueOf(run.group(1))));
        }
        return new WrongRule(line, cells.get(0), cells.get(1), cells.get(2), cells.get(3), List.copyOf(smallest));
    }

    private static String place(int line) {
        return FILE + ", line " + line;
    }
}
