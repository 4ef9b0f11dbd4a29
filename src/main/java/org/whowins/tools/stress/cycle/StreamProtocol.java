package org.whowins.tools.stress.cycle;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Descent;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.row.RowOrder;
import org.whowins.criterion.ChangingCycle;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CyclePlay;
import org.whowins.games.cycle.Cycles;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.EditStream;
import org.whowins.games.cycle.edits.LongScriptCutter;
import org.whowins.games.cycle.edits.ScriptShrinker;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.tools.stress.Protocol;

/** The changing cycle in the contest format. */
public record StreamProtocol(int maxEdges, int maxEdits, int maxWeight) implements Protocol<EditScript> {
    public static final int CONTEST_SIZE = 100_000;
    /** Inputs and their candidates are held in memory. */
    public static final int LARGEST = 1_000_000;

    private static final int CONTEST_WEIGHT = 100;
    private static final int LARGEST_RANDOM = 2000;

    public StreamProtocol(int maxSize) {
        this(maxSize, maxSize, CONTEST_WEIGHT);
    }

    @Override
    public String limits() {
        return "n up to " + Counts.of(maxEdges) + ", q up to " + Counts.of(maxEdits) + ", weights up to "
                + Counts.of(maxWeight);
    }

    @Override
    public boolean allows(EditScript script) {
        return script.start().length() <= maxEdges
                && script.edits().size() <= maxEdits
                && heaviest(script) <= maxWeight;
    }

    @Override
    public EditScript read(InputStream in) throws IOException {
        return EditStream.script(in, LARGEST);
    }

    @Override
    public StreamProtocol admitting(EditScript script) {
        return new StreamProtocol(
                Math.max(maxEdges, script.start().length()),
                Math.max(maxEdits, script.edits().size()),
                Math.max(maxWeight, heaviest(script)));
    }

    @Override
    public String input(EditScript script) {
        return script.text();
    }

    @Override
    public int[] numbers(EditScript script) {
        return ScriptShrinker.numbers(script);
    }

    @Override
    public String expected(EditScript script) {
        ChangingCycle cycle =
                new ChangingCycle(script.start().toArray(), script.start().length());
        StringBuilder answers = new StringBuilder(cycle.firstPlayerWins() ? "1\n" : "0\n");
        for (Edit edit : script.edits()) {
            edit.applyTo(cycle);
            answers.append(cycle.firstPlayerWins() ? "1\n" : "0\n");
        }
        return answers.toString();
    }

    @Override
    public EditScript upTo(EditScript script, int answer) {
        return answer >= script.edits().size()
                ? script
                : new EditScript(script.start(), script.edits().subList(0, answer));
    }

    @Override
    public Truth truth(EditScript script) {
        List<Integer> weights = new ArrayList<>(script.start().weights());
        script.edits().forEach(edit -> edit.applyTo(weights));
        Cycle cycle = new Cycle(weights);
        return new Truth(
                cycle,
                new Judgement(CycleCriterion.firstPlayerWins(cycle.toArray()), Judgement.Judge.CRITERION),
                CyclePlay.line(cycle));
    }

    /** Every start of up to three edges with weights to 2, and every edit of up to two edges with weights to 1. */
    @Override
    public Stream<EditScript> small() {
        return Stream.concat(
                        Cycles.all(0, 3, 2).map(StreamProtocol::unedited),
                        Cycles.all(0, 2, 1).flatMap(start -> Scripts.all(start, 1, 1)))
                .sorted(Comparator.comparing(this::numbers, RowOrder.SMALLEST_FIRST));
    }

    @Override
    public EditScript random(Random random, double growth) {
        int size = (int) Math.round(4 * Math.pow(LARGEST_RANDOM / 4.0, growth));
        int edits = Math.min(maxEdits, size - random.nextInt(size / 2));
        // Short cycles under many edits meet the most kinds of position.
        int edges = random.nextInt(Math.min(maxEdges, random.nextBoolean() ? size : Math.min(size, 8)) + 1);
        int heaviest = random.nextBoolean() ? maxWeight : 2 + random.nextInt(4);
        return random.nextBoolean()
                ? Scripts.ofSize(random, edges, edits, heaviest)
                : AdversarialScript.values()[random.nextInt(AdversarialScript.values().length)].script(
                        random, edges, edits, heaviest);
    }

    @Override
    public Stream<EditScript> adversarial(Random random) {
        return Stream.of(AdversarialScript.values()).map(kind -> kind.script(random, maxEdges, maxEdits, maxWeight));
    }

    /** An edit makes five numbers at the least, so these are all the inputs of up to three and the lightest of four. */
    @Override
    public List<EditScript> smallestOfAll() {
        return Stream.concat(Cycles.all(0, 1, maxWeight), Cycles.all(2, 2, maxWeight))
                .limit(SMALLEST_LISTED)
                .map(StreamProtocol::unedited)
                .toList();
    }

    @Override
    public void cut(Descent<EditScript> descent) {
        LongScriptCutter.cut(descent);
    }

    @Override
    public Shrinker<EditScript> shrinker() {
        return new ScriptShrinker();
    }

    private static EditScript unedited(Cycle start) {
        return new EditScript(start, List.of());
    }

    private static int heaviest(EditScript script) {
        return IntStream.concat(
                        IntStream.of(script.start().toArray()),
                        script.edits().stream().mapToInt(Edit::weight))
                .reduce(0, Math::max);
    }
}
