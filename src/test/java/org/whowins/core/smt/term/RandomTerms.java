package org.whowins.core.smt.term;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Seeded random terms over two variables, each with what it means in plain Java. */
public final class RandomTerms {

    private static final int LEAST = -3;
    private static final int MOST = 4;

    public final Variable x = new Variable("x", new Interval(LEAST, MOST));
    public final Variable y = new Variable("y", new Interval(0, MOST));
    private final Random random = new Random(1);

    /** A number, and its value at the values of x, y and the indices around it. */
    public record Valued(Num term, ToLongFunction<long[]> meaning) {}

    /** A truth, and whether it holds at those values. */
    public record Tested(Truth term, Predicate<long[]> meaning) {}

    /** Written without {@link Op#apply}, which it checks. */
    public static LongBinaryOperator meaning(Op op) {
        return switch (op) {
            case ADD -> (a, b) -> a + b;
            case SUBTRACT -> (a, b) -> a - b;
            case MULTIPLY -> (a, b) -> a * b;
            case DIVIDE -> (a, b) -> b == 0 ? 0 : a / b;
            case REMAINDER -> (a, b) -> b == 0 ? 0 : a % b;
            case FLOOR_DIVIDE -> (a, b) -> b == 0 ? 0 : Math.floorDiv(a, b);
            case MODULO -> (a, b) -> b == 0 ? 0 : Math.floorMod(a, b);
            case MIN -> Math::min;
            case MAX -> Math::max;
            case XOR -> (a, b) -> a ^ b;
            case AND -> (a, b) -> a & b;
            case OR -> (a, b) -> a | b;
        };
    }

    /** All values of x and y. */
    public static List<long[]> places() {
        return LongStream.rangeClosed(LEAST, MOST)
                .boxed()
                .flatMap(a -> LongStream.rangeClosed(0, MOST).mapToObj(b -> new long[] {a, b}))
                .toList();
    }

    public Point moved(Point point, long[] place) {
        return point.set(x, place[0]).set(y, place[1]);
    }

    public Valued number(int depth) {
        return number(depth, List.of(x, y));
    }

    public Tested truth(int depth) {
        return truth(depth, List.of(x, y));
    }

    private Valued number(int depth, List<Num> scope) {
        if (depth == 0) {
            int at = random.nextInt(scope.size() + 1);
            long constant = random.nextInt(-2, 5);
            return at == scope.size()
                    ? new Valued(Num.of(constant), place -> constant)
                    : new Valued(scope.get(at), place -> place[at]);
        }
        Valued a = number(random.nextInt(depth), scope);
        Valued b = number(random.nextInt(depth), scope);
        if (random.nextInt(4) == 0) {
            Tested test = truth(depth - 1, scope);
            return new Valued(
                    test.term.choose(a.term, b.term),
                    place -> (test.meaning.test(place) ? a : b).meaning.applyAsLong(place));
        }
        Op op = Op.values()[random.nextInt(random.nextBoolean() ? 3 : Op.values().length)];
        return new Valued(
                a.term.apply(op, b.term),
                place -> meaning(op).applyAsLong(a.meaning.applyAsLong(place), b.meaning.applyAsLong(place)));
    }

    private Tested truth(int depth, List<Num> scope) {
        if (depth == 0 || random.nextBoolean()) {
            Valued a = number(depth, scope);
            Valued b = number(random.nextInt(depth + 1), scope);
            ToLongFunction<long[]> gap = place -> a.meaning.applyAsLong(place) - b.meaning.applyAsLong(place);
            return switch (random.nextInt(3)) {
                case 0 -> new Tested(a.term.is(b.term), place -> gap.applyAsLong(place) == 0);
                case 1 -> new Tested(a.term.below(b.term), place -> gap.applyAsLong(place) < 0);
                default -> new Tested(a.term.atMost(b.term), place -> gap.applyAsLong(place) <= 0);
            };
        }
        Tested p = truth(depth - 1, scope);
        Tested q = truth(random.nextInt(depth), scope);
        return switch (random.nextInt(5)) {
            case 0 -> new Tested(p.term.and(q.term), p.meaning.and(q.meaning));
            case 1 -> new Tested(p.term.or(q.term), p.meaning.or(q.meaning));
            case 2 -> new Tested(p.term.implies(q.term), p.meaning.negate().or(q.meaning));
            case 3 -> new Tested(p.term.iff(q.term), place -> p.meaning.test(place) == q.meaning.test(place));
            default -> new Tested(p.term.not(), p.meaning.negate());
        };
    }

    /** Folds and searches within each other, whose ends and bodies may use the indices around them. */
    public Valued loop(int nesting) {
        return loop(nesting, List.of(x, y));
    }

    private Valued loop(int nesting, List<Num> scope) {
        if (nesting == 0) {
            return number(1, scope);
        }
        Valued from = number(0, scope);
        Valued to = number(0, scope);
        Valued start = number(0, scope);
        Variable index = Variable.index();
        Valued body = loop(
                nesting - 1, Stream.concat(scope.stream(), Stream.of(index)).toList());
        Function<long[], LongStream> indices =
                place -> LongStream.range(from.meaning.applyAsLong(place), to.meaning.applyAsLong(place));
        if (random.nextInt(3) == 0) {
            return new Valued(
                    Num.first(from.term, to.term, at -> start.term.below(body.term.with(index, at))),
                    place -> indices.apply(place)
                            .filter(at -> start.meaning.applyAsLong(place) < body.meaning.applyAsLong(with(place, at)))
                            .findFirst()
                            .orElse(Math.max(from.meaning.applyAsLong(place), to.meaning.applyAsLong(place))));
        }
        Op op = List.of(Op.ADD, Op.XOR, Op.MIN, Op.MAX).get(random.nextInt(4));
        return new Valued(
                Num.fold(op, start.term, from.term, to.term, at -> body.term.with(index, at)),
                place -> indices.apply(place)
                        .map(at -> body.meaning.applyAsLong(with(place, at)))
                        .reduce(start.meaning.applyAsLong(place), meaning(op)));
    }

    private static long[] with(long[] place, long index) {
        return LongStream.concat(Arrays.stream(place), LongStream.of(index)).toArray();
    }
}
