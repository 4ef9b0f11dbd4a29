package org.whowins.tools.user;

import java.util.function.IntFunction;
import org.whowins.core.model.Features;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.solver.Solver;
import org.whowins.core.solver.Watchdog;
import org.whowins.spi.HeapGame;
import org.whowins.spi.NumberGame;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.source.JavaReader;

/** A user's game. Nothing but the solver knows who wins, so only what it reaches is tried. */
public final class UserGame implements RowGame<NumberRow> {
    private static final long MEMO_BYTES = 256L << 20;

    private final String name;
    private final Rules<int[]> rules;
    private final IntFunction<GameFormula> formula;
    private final RowSpace space;
    private final Features<NumberRow> features;
    private final Solver solver;

    public UserGame(String name, UserRules rules, IntFunction<GameFormula> formula) {
        this(name, rules, rules.space(), formula);
    }

    /** Some starting positions of another game, judged by its moves alone. */
    public UserGame(RowGame<?> game, RowSpace space) {
        this(game.name(), game.rules(), space, game::formula);
    }

    UserGame(String name, Rules<int[]> rules, RowSpace space, IntFunction<GameFormula> formula) {
        this.name = name;
        this.rules = rules;
        this.space = space;
        this.formula = formula;
        features = NumberFeatures.of(space.shape().names());
        solver = Solver.of(rules, MEMO_BYTES, held -> {});
    }

    public static UserGame of(CompiledGame compiled, Watchdog watchdog) {
        String name = compiled.type().getSimpleName();
        UserCode code = new UserCode(compiled::place, watchdog);
        Object game = code.call("the constructor", null, none -> compiled.instance());
        if (game instanceof HeapGame heaps) {
            return UserHeaps.of(name, heaps, code);
        }
        return new UserGame(
                name,
                new UserRules(() -> (NumberGame) game, compiled::place, watchdog),
                length ->
                        JavaReader.game(compiled.file(), compiled.text(), name).apply(length));
    }

    /** A game that its own program has made. Nothing limits its time. */
    public static UserGame of(NumberGame game) {
        UserCode code = UserCode.running(game);
        return new UserGame(
                game.getClass().getSimpleName(), new UserRules(() -> game, code.place(), code.watchdog()), length -> {
                    throw new Undecided(Undecided.Reason.UNREADABLE, "the prover needs the game's source");
                });
    }

    /** The same for a heap game. */
    public static UserGame of(HeapGame game) {
        return UserHeaps.of(game.getClass().getSimpleName(), game, UserCode.running(game));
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
    public GameFormula formula(int length) {
        return formula.apply(length);
    }

    @Override
    public Sampler<NumberRow> sampler() {
        return new SolvableSampler(space, rules, solver);
    }

    @Override
    public Oracle<NumberRow> oracle() {
        return new SolverOracle(space, rules, solver);
    }
}
