package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.statistics.Statistics;
import org.whowins.cli.GameFiles;
import org.whowins.cli.Run;

/** Random games with a right rule, or one that is spoilt beyond the small positions that the prover solves before it asks Z3. */
class NoFalseProofCheck {
    private static final int PERIODIC_FROM = 60;
    private static final int SOLVED = 6000;

    @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
    void provedMeansThatASolverAgrees(
            @ForAll @Size(min = 1, max = 3) Set<@IntRange(min = 1, max = 6) Integer> takes,
            @ForAll @IntRange(min = 3000, max = 5000) int far,
            @ForAll boolean moveAddedFarOut,
            @ForAll boolean ruleSpoiltFarOut)
            throws IOException {
        boolean[] plain = solved(takes, SOLVED);
        int period = IntStream.range(1, PERIODIC_FROM)
                .filter(step -> IntStream.range(PERIODIC_FROM, 1000).allMatch(s -> plain[s] == plain[s + step]))
                .findFirst()
                .orElseThrow();
        IntPredicate said = s -> plain[s % period] != (ruleSpoiltFarOut && s == far + 7);
        String rule = IntStream.range(0, period)
                .filter(s -> plain[s])
                .mapToObj(s -> "s % " + period + " == " + s)
                .collect(Collectors.joining(" || ", "(", ruleSpoiltFarOut ? ") != (s == " + (far + 7) + ")" : ")"));
        boolean[] truth = solved(takes, moveAddedFarOut ? far : SOLVED);
        boolean right = IntStream.range(0, SOLVED).allMatch(s -> said.test(s) == truth[s]);
        Path folder = Files.createDirectories(Path.of("target", "random-games"));
        Run run = Run.of(
                "prove",
                GameFiles.write(
                        folder,
                        GameFiles.ONE_NUMBER,
                        takes.stream()
                                        .map(take ->
                                                "if (w[0] >= " + take + ") next.add(new int[] {w[0] - " + take + "});")
                                        .collect(Collectors.joining())
                                + (moveAddedFarOut ? "if (w[0] == " + far + ") next.add(new int[] {0});" : "")),
                rule,
                "--json");
        assertEquals(right ? 0 : 1, run.exit(), run.err());
        if (!right) {
            int position = run.json().get("position").get(0).asInt();
            assertNotEquals(truth[position], said.test(position));
        }
        Statistics.label("proved")
                .collect(right)
                .coverage(seen -> seen.check(true).percentage(share -> share > 15 && share < 85));
    }

    private static boolean[] solved(Set<Integer> takes, int takesAll) {
        boolean[] wins = new boolean[SOLVED];
        IntStream.range(0, SOLVED)
                .forEach(s -> wins[s] = s == takesAll || takes.stream().anyMatch(take -> take <= s && !wins[s - take]));
        return wins;
    }
}
