package org.whowins.tools.user;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.whowins.core.model.Features;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.row.Feature;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.solver.Solver;
import org.whowins.core.solver.Watchdog;
import org.whowins.spi.ContestFormat;
import org.whowins.spi.HeapGame;
import org.whowins.spi.NumberGame;
import org.whowins.spi.PartizanGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.formula.GameTerms;
import org.whowins.tools.user.formula.GameText;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Unreadable;
import org.whowins.tools.user.pddl.PddlGame;

/** A user's game. Nothing but the solver knows who wins, so only what it reaches is tried. */
public final class UserGame implements RowGame<NumberRow> {
    private static final long MEMO_BYTES = 256L << 20;

    private final String name;
    private final Rules<int[]> rules;
    private final Origin origin;
    private final Optional<ContestFormat> format;
    private final RowSpace space;
    private final List<Feature> vocabulary;
    private final Features<NumberRow> features;
    private final Solver solver;

    /** Some starting positions of another game, judged by its moves alone. */
    public UserGame(RowGame<?> game, RowSpace space) {
        this(game, space, game.format());
    }

    private UserGame(RowGame<?> game, RowSpace space, Optional<ContestFormat> format) {
        this(game.name(), game.rules(), space, game.vocabulary(), Origin.of(game), format);
    }

    UserGame(String name, Rules<int[]> rules, RowSpace space, Origin origin) {
        this(name, rules, space, Feature.of(space.shape()), origin, Optional.empty());
    }

    private UserGame(
            String name,
            Rules<int[]> rules,
            RowSpace space,
            List<Feature> vocabulary,
            Origin origin,
            Optional<ContestFormat> format) {
        this.format = format;
        this.name = name;
        this.rules = rules;
        this.space = space;
        this.vocabulary = vocabulary;
        this.origin = origin;
        features = Feature.forRules(vocabulary);
        solver = Solver.of(rules, MEMO_BYTES, held -> {});
    }

    public static UserGame of(CompiledGame compiled, Watchdog watchdog) {

        UserCode code = new UserCode(compiled::place, watchdog);
        Object game = code.call("the constructor", null, none -> compiled.instance());
        UserGame loaded = ofItsKind(compiled, game, code);
        code.call("a static initializer", null, none -> compiled.initialized());
        return game instanceof ContestFormat own
                ? new UserGame(loaded, loaded.space, Optional.of(new UserFormat(compiled.file(), own, code)))
                : loaded;
    }

    private static UserGame ofItsKind(CompiledGame compiled, Object game, UserCode code) {
        if (game instanceof HeapGame heaps) {
            return UserHeaps.of(compiled, heaps, code);
        }
        if (game instanceof PartizanGame partizan) {
            return UserPartizan.of(
                    partizan,
                    code,
                    terms -> Origin.of(compiled, overflow -> terms.apply(Origin.reader(compiled, overflow))));
        }
        NumberGame plain = (NumberGame) game;
        return of(compiled.type().getSimpleName(), plain, code, positions -> Origin.of(compiled, plain, positions));
    }

    public static UserGame of(String name, PddlGame game, Watchdog watchdog) {
        UserCode code = new UserCode(thrown -> game.text().file(), watchdog);
        return of(name, game, code, positions -> new Origin(Optional.of(game.text()), overflow -> game));
    }

    /** A game that its own program has made. Nothing limits its time. */
    public static UserGame of(NumberGame game) {
        return of(
                game.getClass().getSimpleName(),
                game,
                UserCode.running(game),
                positions -> Origin.unread(Origin.NO_SOURCE));
    }

    /** The same for a heap game. */
    public static UserGame of(HeapGame game) {
        return UserHeaps.of(game);
    }

    /** The same for a partizan game. */
    public static UserGame of(PartizanGame game) {
        return UserPartizan.of(game, UserCode.running(game), terms -> Origin.unread(Origin.NO_SOURCE));
    }

    private static UserGame of(String name, NumberGame game, UserCode code, Function<Positions, Origin> origin) {
        Positions positions = code.call("positions()", null, none -> game.positions());
        return new UserGame(
                name,
                new UserRules(game, positions, code, ""),
                UserRules.space(positions, code),
                origin.apply(positions));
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
    public Optional<ContestFormat> format() {
        return format;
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
    public List<Feature> vocabulary() {
        return vocabulary;
    }

    /** The names for a position in the middle of play, as the solver keeps it. */
    public List<Feature> vocabularyInPlay() {
        return isPartizan() ? Feature.withTurn(shape()) : vocabulary;
    }

    Origin origin() {
        return origin;
    }

    /** What the user wrote, if the game came from a file. */
    public Optional<GameText> text() {
        return origin.text();
    }

    /** @throws Unreadable if the prover cannot read this kind of game */
    public GameTerms terms(Overflow overflow) {
        return origin.terms().apply(overflow);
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
