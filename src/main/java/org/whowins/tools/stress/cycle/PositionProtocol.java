package org.whowins.tools.stress.cycle;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Shrinker;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.Numbers;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.cycle.Cycles;
import org.whowins.tools.stress.Protocol;

/** One position in the format of Luogu P1288: {@code n}, the weights, and {@code YES} or {@code NO}. */
public record PositionProtocol(int maxEdges, int maxWeight, Given given) implements Protocol<Cycle> {
    private static final int CONTEST_EDGES = 20;
    private static final int CONTEST_WEIGHT = 30;
    private static final int DRAWS_FOR_A_CASE = 2000;
    private static final CycleGame FAR_REACHING = new CycleGame();

    /** @param hints the numbers in the text, near which the positions that meet it may lie */
    public record Given(String text, Predicate<Cycle> holds, List<Integer> hints) {
        /** P1288's promise. It needs no compiler. */
        public static final Given A_ZERO =
                new Given("min == 0", cycle -> cycle.weights().contains(0), List.of());

        boolean isMetBy(Cycle cycle) {
            try {
                return holds.test(cycle);
            } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
                throw new BadInput("--given threw on " + cycle + ": " + thrown);
            }
        }
    }

    public PositionProtocol(int maxSize, Given given) {
        this(Math.min(maxSize, CONTEST_EDGES), CONTEST_WEIGHT, given);
    }

    @Override
    public String limits() {
        return "n up to " + maxEdges + ", weights up to " + maxWeight + ", given " + given.text();
    }

    @Override
    public boolean allows(Cycle cycle) {
        return cycle.length() >= 1
                && cycle.length() <= maxEdges
                && heaviest(cycle) <= maxWeight
                && given.isMetBy(cycle);
    }

    @Override
    public Cycle read(InputStream in) throws IOException {
        Numbers numbers = new Numbers(in);
        int edges = numbers.next("the number of edges");
        if (edges == Numbers.END) {
            throw BadInput.atLine(1, "the input is empty; it starts with n, the number of edges");
        }
        String promised = " the " + edges + " weights that line " + numbers.line() + " announces";
        if (edges < 1 || edges > StreamProtocol.LARGEST) {
            throw BadInput.atLine(
                    numbers.line(),
                    "the number of edges must be from 1 to " + StreamProtocol.LARGEST + ", not " + edges);
        }
        int[] weights = new int[edges];
        for (int edge = 0; edge < edges; edge++) {
            weights[edge] = numbers.next("a weight");
            if (weights[edge] == Numbers.END) {
                throw BadInput.atLine(numbers.line(), "the input ends after " + edge + " of" + promised);
            }
        }
        if (numbers.hasNext()) {
            throw BadInput.atLine(numbers.nextLine(), "there is more input after" + promised);
        }
        Cycle cycle = Cycle.of(weights);
        if (!given.isMetBy(cycle)) {
            throw new BadInput(
                    "the position does not meet --given '" + given.text() + "'; lift that with --given true");
        }
        return cycle;
    }

    @Override
    public PositionProtocol admitting(Cycle cycle) {
        return new PositionProtocol(Math.max(maxEdges, cycle.length()), Math.max(maxWeight, heaviest(cycle)), given);
    }

    @Override
    public String input(Cycle cycle) {
        return cycle.weights().stream()
                .map(String::valueOf)
                .collect(Collectors.joining(" ", cycle.length() + "\n", "\n"));
    }

    @Override
    public int[] numbers(Cycle cycle) {
        return IntStream.concat(IntStream.of(cycle.length()), IntStream.of(cycle.toArray()))
                .toArray();
    }

    @Override
    public String expected(Cycle cycle) {
        return CycleCriterion.firstPlayerWins(cycle.toArray()) ? "YES\n" : "NO\n";
    }

    @Override
    public Cycle upTo(Cycle cycle, int answer) {
        return cycle;
    }

    @Override
    public Truth truth(Cycle cycle) {
        return StreamProtocol.truthAbout(cycle);
    }

    @Override
    public Stream<Cycle> small() {
        return Stream.concat(Cycles.all(1, 3, 3), Cycles.all(4, 4, 2));
    }

    /** Draws until the condition is met, or gives up and returns a case that is not allowed. */
    @Override
    public Cycle random(Random random, double growth) {
        Cycle cycle = draw(random, Math.min(maxEdges, 6 + (int) (2 * growth * maxEdges)));
        for (int draws = 1; draws < DRAWS_FOR_A_CASE && !allows(cycle); draws++) {
            cycle = draw(random, maxEdges);
        }
        return cycle;
    }

    /** Both parities of the greatest length, as heavy as can be: a search of the game tree never ends on these. */
    @Override
    public Stream<Cycle> adversarial(Random random) {
        List<Cycle> cases = new ArrayList<>();
        for (int edges = maxEdges; edges >= Math.max(1, maxEdges - 1); edges--) {
            for (int minimum : new int[] {0, maxWeight - 1}) {
                for (int place : new int[] {0, 1, edges / 2, edges / 2 + 1, edges - 2, edges - 1}) {
                    int[] weights = new int[edges];
                    Arrays.fill(weights, maxWeight);
                    weights[Math.floorMod(place, edges)] = minimum;
                    cases.add(Cycle.of(weights));
                    weights[random.nextInt(edges)] = minimum;
                    cases.add(Cycle.of(weights));
                }
            }
            cases.add(Cycle.of(new int[edges]));
            cases.add(Cycle.of(IntStream.generate(() -> maxWeight).limit(edges).toArray()));
        }
        return cases.stream();
    }

    @Override
    public List<Cycle> smallestOfAll() {
        return Cycles.all(1, maxEdges, maxWeight).limit(SMALLEST_LISTED).toList();
    }

    @Override
    public Shrinker<Cycle> shrinker() {
        return Cycles.shrinker(maxWeight);
    }

    private Cycle draw(Random random, int mostEdges) {
        if (random.nextInt(3) > 0) {
            return Cycles.upTo(random, mostEdges, random.nextBoolean() ? maxWeight : 4);
        }
        return Cycle.of(IntStream.of(FAR_REACHING
                        .sampler()
                        .draw(random, given.hints(), Budget.unlimited())
                        .toArray())
                .limit(mostEdges)
                .map(weight -> Math.min(weight, maxWeight))
                .toArray());
    }

    private static int heaviest(Cycle cycle) {
        return IntStream.of(cycle.toArray()).reduce(0, Math::max);
    }
}
