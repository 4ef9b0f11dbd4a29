package org.whowins.tools.stress.game;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.NamedRow;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.Drops;
import org.whowins.core.shrink.Lowerings;
import org.whowins.core.shrink.RowShrinker;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.Numbers;
import org.whowins.tools.stress.Protocol;

/** A game as a contest problem. A list is its length and then its numbers, and a tuple is only its numbers. */
public final class GameProtocol<T extends Row> implements Protocol<TestFile> {
    public static final int MOST_TESTS = 1000;

    private static final int MOST_NUMBERS_READ = 1_000_000;

    /** @param multi whether a file starts with a count of tests; their lengths then add up to no more than the longest list */
    public record Format(boolean multi, String win, String loss) {}

    private final Oracle<T> oracle;
    private final Format format;
    private final List<Integer> hints;
    private final RowSpace space;
    private final GameCases<T> cases;
    private final boolean counted;
    private List<TestFile> small;
    private List<TestFile> boundary;

    /** @param hints the numbers written in the rule */
    public GameProtocol(Oracle<T> oracle, Format format, List<Integer> hints, long seed) {
        this.oracle = oracle;
        this.format = format;
        this.hints = hints;
        space = oracle.space();
        cases = new GameCases<>(oracle, hints, seed);
        counted = oracle.game().shape().hasAnyLength();
    }

    @Override
    public Case shown(Case test) {
        return !counted && !format.multi && test instanceof TestFile file
                ? NamedRow.of(file.tests().get(0), oracle.game().shape())
                : test;
    }

    @Override
    public String limits() {
        return (format.multi ? "up to " + Counts.of(MOST_TESTS) + " tests in a file, " : "")
                + (oracle.reachesTheBounds()
                        ? space.describe()
                        : "only small positions, which the solver can judge; with --rule they go up to the game's bounds");
    }

    @Override
    public boolean allows(TestFile file) {
        return !file.tests().isEmpty()
                && file.tests().stream().allMatch(row -> oracle.wins(row).isPresent());
    }

    @Override
    public TestFile read(InputStream in) throws IOException {
        Numbers numbers = new Numbers(in);
        List<int[]> tests = new ArrayList<>();
        for (int left = format.multi ? count(numbers, "the number of tests") : 1; left > 0; left--) {
            int[] row = new int[counted ? count(numbers, "the length") : space.shortest()];
            for (int place = 0; place < row.length; place++) {
                row[place] = next(numbers, "a number");
            }
            if (!oracle.game().accepted().contains(space.arranged(row.clone()))) {
                throw BadInput.atLine(
                        numbers.line(),
                        "this is no starting position: the game has "
                                + oracle.game().accepted().describe());
            }
            if (!oracle.reachesTheBounds()
                    && oracle.game()
                            .oracle()
                            .judge(oracle.game().position(row), Budget.unlimited())
                            .isEmpty()) {
                throw new Undecided(
                        Undecided.Reason.WORK,
                        "the position that ends on line " + numbers.line()
                                + " is beyond the solver's reach; give a --rule to judge it");
            }
            tests.add(row);
        }
        if (numbers.hasNext()) {
            throw BadInput.atLine(
                    numbers.nextLine(),
                    "there is more input after the last test"
                            + (format.multi ? "" : "; with a count of tests first, say --multi"));
        }
        return new TestFile(tests);
    }

    @Override
    public Protocol<TestFile> admitting(TestFile file) {
        RowSpace wider = space;
        for (int[] row : file.tests()) {
            wider = wider.ofLengths(Math.min(wider.shortest(), row.length), Math.max(wider.longest(), row.length))
                    .between(
                            Arrays.stream(row).reduce(wider.low(), Math::min),
                            Arrays.stream(row).reduce(wider.high(), Math::max));
        }
        return wider.equals(space)
                ? this
                : new GameProtocol<>(new Oracle<>(oracle.game(), oracle.rule(), wider), format, hints, 0);
    }

    @Override
    public String input(TestFile file) {
        return file.tests().stream()
                .map(row -> Arrays.stream(row)
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining(" ", counted ? row.length + "\n" : "", "\n")))
                .collect(Collectors.joining("", format.multi ? file.tests().size() + "\n" : "", ""));
    }

    @Override
    public int[] numbers(TestFile file) {
        return IntStream.concat(
                        IntStream.of(file.tests().size()).filter(count -> format.multi),
                        file.tests().stream()
                                .flatMapToInt(row -> IntStream.concat(
                                        IntStream.of(row.length).filter(length -> counted), IntStream.of(row))))
                .toArray();
    }

    @Override
    public String expected(TestFile file) {
        return file.tests().stream().map(row -> answer(row) + "\n").collect(Collectors.joining());
    }

    /** An answer may be several words, and each word counts. */
    @Override
    public TestFile upTo(TestFile file, int answer) {
        int kept = 0;
        for (int words = 0; words <= answer && kept < file.tests().size(); kept++) {
            words += answer(file.tests().get(kept)).split("\\s+").length;
        }
        return new TestFile(file.tests().subList(0, kept));
    }

    @Override
    public Truth truth(TestFile file) {
        return oracle.truth(file.tests().get(file.tests().size() - 1));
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
        int tests = format.multi ? 2 + random.nextInt(2 + (int) (150 * growth)) : 1;
        int longest =
                Math.max(1, Math.min(space.longest() / tests, (int) (6 * Math.pow(space.longest() / 6.0, growth))));
        return within(Stream.generate(() -> cases.random(random, longest, growth))
                .limit(tests)
                .toList());
    }

    @Override
    public Stream<TestFile> adversarial(Random random) {
        Stream<TestFile> alone = cases.extreme(random).stream().map(row -> new TestFile(List.of(row)));
        return !format.multi
                ? alone
                : Stream.concat(
                        alone,
                        Stream.of(within(Stream.generate(() -> cases.random(random, 1, 1))
                                .limit(MOST_TESTS)
                                .toList())));
    }

    /** Two tests make more numbers than one of the first two lengths does. */
    @Override
    public List<TestFile> smallestOfAll() {
        return space.inAnyOrder()
                .ofAnyKind()
                .ofLengths(
                        space.shortest(),
                        format.multi && counted ? Math.min(space.longest(), space.shortest() + 1) : space.longest())
                .rows()
                .limit(SMALLEST_LISTED)
                .map(row -> new TestFile(List.of(row)))
                .toList();
    }

    /** Fewer tests first, and then each test made smaller. */
    @Override
    public Shrinker<TestFile> shrinker() {
        RowShrinker rows = new RowShrinker(space.inAnyOrder().ofAnyKind(), space.low());
        return file -> {
            List<int[]> tests = file.tests();
            int[] places = IntStream.range(0, tests.size()).toArray();
            Stream<List<int[]>> fewer = Stream.concat(
                            Stream.of(new int[] {tests.size() - 1}),
                            Stream.concat(Drops.wide(places).stream(), Drops.narrow(places).stream()))
                    .map(kept -> Arrays.stream(kept).mapToObj(tests::get).toList());
            return Arrays.stream(places)
                    .mapToObj(place -> rows.smaller(tests.get(place))
                            .map(row -> Arrays.stream(places)
                                    .mapToObj(at -> at == place ? row : tests.get(at))
                                    .toList()))
                    .limit(Drops.SHORT)
                    .reduce(Stream.concat(fewer, loweredTogether(tests)), Stream::concat)
                    .map(TestFile::new);
        };
    }

    /** A file for each row or, with many tests to a file, for the first few and then for as many as fit. */
    private List<TestFile> files(List<int[]> rows) {
        List<int[]> judged =
                rows.stream().filter(row -> oracle.wins(row).isPresent()).toList();
        judged.forEach(cases::count);
        List<TestFile> files = new ArrayList<>();
        for (int from = 0;
                from < judged.size();
                from += files.get(files.size() - 1).tests().size()) {
            files.add(within(judged.subList(from, format.multi && from > 2 ? judged.size() : from + 1)));
        }
        return files;
    }

    /** The first of these tests that can be judged and fit a file. */
    private TestFile within(List<int[]> tests) {
        long[] numbers = {0};
        return new TestFile(tests.stream()
                .filter(row -> oracle.wins(row).isPresent())
                .limit(MOST_TESTS)
                .takeWhile(row -> !counted || (numbers[0] += row.length) <= space.longest())
                .toList());
    }

    private String answer(int[] row) {
        return oracle.wins(row).orElseThrow() ? format.win : format.loss;
    }

    private static int count(Numbers numbers, String what) throws IOException {
        int count = next(numbers, what);
        if (count < 1 || count > MOST_NUMBERS_READ) {
            throw BadInput.atLine(numbers.line(), what + " must be from 1 to " + MOST_NUMBERS_READ + ", not " + count);
        }
        return count;
    }

    private static int next(Numbers numbers, String what) throws IOException {
        return numbers.nextSigned(what)
                .orElseThrow(() -> BadInput.atLine(numbers.line(), "the input ends before " + what));
    }

    /** A fault that one test leaves for the next may need equal numbers in both. */
    private Stream<List<int[]>> loweredTogether(List<int[]> tests) {
        return Lowerings.together(tests.stream().flatMapToInt(IntStream::of).toArray()).stream()
                .map(all -> {
                    PrimitiveIterator.OfInt next = IntStream.of(all).iterator();
                    return tests.stream()
                            .map(row ->
                                    IntStream.of(row).map(old -> next.nextInt()).toArray())
                            .toList();
                });
    }
}
