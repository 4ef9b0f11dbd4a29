package org.whowins.tools.stress.game;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.row.NamedRow;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowShrinker;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.stress.Protocol;

/** A game on numbers as a contest problem. */
public final class GameProtocol<T extends Row> implements Protocol<TestFile> {
    private static final int MOST_TESTS = 1000;
    private static final int MOST_RANDOM_TESTS = 150;

    /** The longest list of the first random file. From there the lists grow by equal factors. */
    private static final double FIRST_LONGEST = 6;

    /** Even where a file may hold many tests, so many of each kind get a file to themselves. */
    private static final int TRIED_ALONE = 3;

    private final Referee<T> referee;
    private final TestFormat format;
    private final RowSpace space;
    private final GameCases<T> cases;
    private List<TestFile> small;
    private List<TestFile> boundary;

    /** @param hints numbers that are worth trying, beside those of the referee's rule */
    public GameProtocol(Referee<T> referee, TestFormat format, List<Integer> hints, long seed) {
        this(
                referee,
                format,
                new GameCases<>(
                        referee,
                        Stream.concat(referee.hints().stream(), hints.stream()).toList(),
                        seed));
    }

    private GameProtocol(Referee<T> referee, TestFormat format, GameCases<T> cases) {
        this.referee = referee;
        this.format = format;
        this.cases = cases;
        space = referee.space();
    }

    @Override
    public String limits() {
        return (format.multi() ? "up to " + Counts.of(MOST_TESTS) + " tests in a file, " : "") + referee.limits();
    }

    @Override
    public boolean allows(TestFile file) {
        return !file.tests().isEmpty() && file.tests().stream().allMatch(this::isJudged);
    }

    @Override
    public TestFile read(InputStream in) throws IOException {
        return new TestFile(format.read(in, referee));
    }

    @Override
    public Protocol<TestFile> admitting(TestFile file) {
        Referee<T> wider = referee.admitting(file.tests());
        return wider == referee ? this : new GameProtocol<>(wider, format, cases);
    }

    @Override
    public String input(TestFile file) {
        return format.input(file.tests());
    }

    @Override
    public int[] numbers(TestFile file) {
        return format.numbers(file.tests(), space.shape());
    }

    @Override
    public String expected(TestFile file) {
        return file.tests().stream().map(this::answer).collect(Collectors.joining());
    }

    @Override
    public long unprovedAnswers(TestFile file) {
        return file.tests().stream().filter(referee::restsOnAnUnprovedRule).count();
    }

    @Override
    public void crossCheck(Collection<TestFile> files) {
        referee.crossCheck(files.stream().flatMap(file -> file.tests().stream()));
    }

    /** An answer may be several words, and each word counts. */
    @Override
    public TestFile upTo(TestFile file, int answer) {
        int kept = 0;
        for (int words = 0; words <= answer && kept < file.tests().size(); kept++) {
            words += answer(file.tests().get(kept)).strip().split("\\s+").length;
        }
        return new TestFile(file.tests().subList(0, kept));
    }

    @Override
    public Truth truth(TestFile file) {
        return referee.truth(file.tests().get(file.tests().size() - 1));
    }

    @Override
    public Stream<TestFile> small() {
        small = small == null ? files(cases.small()) : small;
        return small.stream();
    }

    @Override
    public Stream<TestFile> boundary() {
        boundary = boundary == null ? files(cases.boundary()) : boundary;
        return boundary.stream();
    }

    @Override
    public TestFile random(Random random, double growth) {
        int tests = format.multi() ? 2 + random.nextInt(2 + (int) (MOST_RANDOM_TESTS * growth)) : 1;
        int grown = (int) (FIRST_LONGEST * Math.pow(space.most() / FIRST_LONGEST, growth));
        int longest = Math.max(1, Math.min(space.most() / tests, grown));
        return filled(Stream.generate(() -> cases.random(random, longest, growth))
                .limit(tests)
                .toList());
    }

    @Override
    public Stream<TestFile> adversarial(Random random) {
        Stream<TestFile> alone = cases.extreme(random).stream().map(row -> file(List.of(row)));
        if (!format.multi()) {
            return alone;
        }
        List<int[]> shortAndHeavy = Stream.generate(() -> cases.random(random, 1, 1))
                .limit(MOST_TESTS)
                .toList();
        return Stream.concat(alone, Stream.of(filled(shortAndHeavy)));
    }

    /** Only files of one test are listed, so with --multi the list stops where a file of two tests could be smaller. */
    @Override
    public List<TestFile> smallestOfAll() {
        boolean stopsEarly = format.multi() && space.shape().hasAnyLength();
        int longest = stopsEarly ? Math.min(space.longest(), space.shortest() + 1) : space.longest();
        return written()
                .ofAnyKind()
                .ofLengths(space.shortest(), longest)
                .rows()
                .limit(cases.affordable(SMALLEST_LISTED))
                .map(row -> new TestFile(List.of(row)))
                .toList();
    }

    @Override
    public Shrinker<TestFile> shrinker() {
        // Gathering numbers into a greater one shortens a list, but may take it beyond the reach of a solver.
        int gathered = referee.game().oracle().hasCriterion() ? space.high() : space.low();
        TestsShrinker tests = new TestsShrinker(new RowShrinker(written().ofAnyKind(), gathered));
        return file -> tests.smaller(file.tests()).map(this::file);
    }

    /** One position is drawn as its game draws it. Not so a multiset, whose order may be just what the program fails on. */
    @Override
    public Case shown(Case test) {
        if (format.multi() || !(test instanceof TestFile file)) {
            return test;
        }
        int[] row = file.tests().get(0);
        if (!space.shape().names().isEmpty()) {
            return NamedRow.of(row, space.shape());
        }
        return space.ascending() ? test : referee.game().position(row);
    }

    /** A file for each row or, with many tests to a file, for the first few and then for as many as fit. */
    private List<TestFile> files(List<int[]> rows) {
        List<int[]> judged = rows.stream().filter(this::isJudged).toList();
        judged.forEach(cases::count);
        List<TestFile> files = new ArrayList<>();
        int from = 0;
        while (from < judged.size()) {
            TestFile file =
                    filled(judged.subList(from, format.multi() && from >= TRIED_ALONE ? judged.size() : from + 1));
            files.add(file);
            from += file.tests().size();
        }
        return files;
    }

    /** The first of these rows that can be judged and fit a file. */
    private TestFile filled(List<int[]> rows) {
        List<int[]> tests = new ArrayList<>();
        long numbers = 0;
        for (int[] row : rows) {
            int count = row.length - space.firstOther();
            if (tests.size() == MOST_TESTS || space.shape().hasAnyLength() && numbers + count > space.most()) {
                break;
            }
            if (isJudged(row)) {
                tests.add(row);
                numbers += count;
            }
        }
        return file(tests);
    }

    private TestFile file(List<int[]> rows) {
        return new TestFile(
                format.isOwn()
                        ? rows.stream().map(row -> space.arranged(row.clone())).toList()
                        : rows);
    }

    /** The rows as a program may get them. */
    private RowSpace written() {
        return format.isOwn() ? space : space.inAnyOrder();
    }

    private boolean isJudged(int[] row) {
        return referee.wins(row).isPresent();
    }

    private String answer(int[] row) {
        return format.text().answer(row, referee.wins(row).orElseThrow());
    }
}
