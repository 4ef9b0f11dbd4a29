package org.whowins.tools.user;

import java.lang.reflect.Constructor;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Features;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.LimitReached;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.RowSweep;
import org.whowins.core.shrink.RowShrinker;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.solver.RowSolver;
import org.whowins.core.solver.Watchdog;
import org.whowins.spi.NumberGame;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.source.JavaReader;

/** A user's game. Nothing but the solver knows who wins, so only what it reaches is tried. */
public final class UserGame implements RowGame<NumberRow> {
    private static final long MEMO_BYTES = 256L << 20;
    private static final long WORK_PER_POSITION = 20_000_000;

    /** So much of the solver's work counts as one position of a sweep's budget. */
    private static final int WORK_PER_SWEPT = 200;

    private static final int LENGTHS_NAMED = 6;

    private final String name;
    private final Rules<int[]> rules;
    private final List<String> names;
    private final IntFunction<GameFormula> formula;
    private final RowSpace space;
    private final Features<NumberRow> features;
    private final RowSolver solver;
    private final Reach reach;

    /** By length: the greatest number judged, and the sum below which the sweep left nothing out. */
    private final SortedMap<Integer, Integer> greatest = new TreeMap<>();

    private final Map<Integer, Long> swept = new HashMap<>();
    private final Set<Integer> withGaps = new HashSet<>();
    private long farthest;

    public UserGame(String name, UserRules rules, IntFunction<GameFormula> formula) {
        this(name, rules, rules.space(), rules.names(), formula);
    }

    /** Some starting positions of another game, judged by its moves alone. */
    public UserGame(RowGame<?> game, RowSpace space) {
        this(game.name(), game.rules(), space, game.names(), game::formula);
    }

    private UserGame(
            String name, Rules<int[]> rules, RowSpace space, List<String> names, IntFunction<GameFormula> formula) {
        this.name = name;
        this.rules = rules;
        this.space = space;
        this.names = names;
        this.formula = formula;
        features = NumberFeatures.of(names);
        solver = new RowSolver(rules, MEMO_BYTES, held -> {});
        reach = new Reach(space, rules, solver);
    }

    public static UserGame of(CompiledGame compiled, Watchdog watchdog) {
        return new UserGame(
                compiled.type().getSimpleName(),
                new UserRules(
                        () -> {
                            Constructor<? extends NumberGame> constructor =
                                    compiled.type().getDeclaredConstructor();
                            constructor.setAccessible(true);
                            return constructor.newInstance();
                        },
                        compiled::place,
                        watchdog),
                length -> JavaReader.game(
                                compiled.file(),
                                compiled.text(),
                                compiled.type().getSimpleName())
                        .apply(length));
    }

    /** A game that its own program has made. Nothing limits its time. */
    public static UserGame of(NumberGame game) {
        String outermost = game.getClass().getNestHost().getName();
        return new UserGame(
                game.getClass().getSimpleName(),
                new UserRules(
                        () -> game,
                        thrown -> Arrays.stream(thrown.getStackTrace())
                                .filter(frame -> frame.getClassName().startsWith(outermost))
                                .map(frame -> frame.getFileName() + ", line " + frame.getLineNumber())
                                .findFirst()
                                .orElse(game.getClass().getName()),
                        new Watchdog(Duration.ZERO)),
                length -> {
                    throw new LimitReached("the prover needs the game's source");
                });
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Features<NumberRow> features() {
        return features;
    }

    @Override
    public RowSpace space() {
        return space;
    }

    @Override
    public NumberRow position(int[] row) {
        return NumberRow.of(space.arranged(row.clone()));
    }

    @Override
    public Rules<int[]> rules() {
        return rules;
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public GameFormula formula(int length) {
        return formula.apply(length);
    }

    @Override
    public NumberRow draw(Random random, List<Integer> hints) {
        int[] row = reach.draw(random, hints);
        farthest = Math.max(farthest, space.distance(row));
        return NumberRow.of(row);
    }

    /** No number grows beyond the row's greatest, which could take it out of reach. */
    @Override
    public Shrinker<NumberRow> shrinker() {
        return new RowShrinker(space, space.low()).of(NumberRow::of);
    }

    @Override
    public Optional<Judgement> judge(NumberRow position) {
        int[] row = position.toArray();
        try {
            if (space.distance(row) <= 2 * farthest + 64) {
                solver.allow(WORK_PER_POSITION);
                Judgement judgement = new Judgement(solver.wins(rules.start(row)), Judgement.Judge.SOLVER);
                farthest = Math.max(farthest, space.distance(row));
                greatest.merge(row.length, Arrays.stream(row).max().orElseThrow(), Math::max);
                return Optional.of(judgement);
            }
        } catch (RowSolver.OutOfReach tooHard) {
            farthest /= 2;
        }
        withGaps.add(row.length);
        return Optional.empty();
    }

    @Override
    public boolean sweep(Optional<NumberRow> bound, long budget, Predicate<NumberRow> visitor) {
        withGaps.clear();
        return new RowSweep(space, () -> solver.work() / WORK_PER_SWEPT).run(bound.map(Row::toArray), budget, row -> {
            if (!withGaps.contains(row.length)) {
                swept.put(row.length, RowOrder.sum(row));
            }
            return visitor.test(NumberRow.of(row));
        });
    }

    @Override
    public String range() {
        String named = greatest.entrySet().stream()
                .limit(LENGTHS_NAMED)
                .map(size -> "\n  " + Counts.of(size.getKey(), "number") + ": some positions with a number as large as "
                        + Counts.of(size.getValue())
                        + (swept.containsKey(size.getKey())
                                ? ", and all with a sum below " + Counts.of(swept.get(size.getKey()))
                                : ""))
                .collect(Collectors.joining());
        return "the sizes that the solver reaches" + (named.isEmpty() ? "" : ":") + named
                + (greatest.size() > LENGTHS_NAMED
                        ? "\n  and some positions of up to " + greatest.lastKey() + " numbers"
                        : "");
    }

    @Override
    public List<String> line(NumberRow position) {
        solver.allow(10 * WORK_PER_POSITION);
        try {
            return solver.line(rules.start(position.toArray()));
        } catch (RowSolver.OutOfReach tooHard) {
            return List.of();
        }
    }
}
