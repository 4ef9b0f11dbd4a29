package org.whowins.core.smt.term;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row of numbers, as terms. */
public sealed interface RowTerm {
    Num length();

    /** Outside the row it is some number, which depends on the value of the index alone. */
    Num at(Num index);

    RowTerm rewritten(Rewriter rewriter);

    /** The same length, with each entry made from its index and its old value. */
    RowTerm mapped(BinaryOperator<Num> change);

    /** The start, combined with what a function makes of each index and its entry. */
    Num fold(Op op, Num start, BinaryOperator<Num> each);

    /** That a test holds of each entry. */
    Truth all(Function<Num, Truth> test);

    default Num sum(BinaryOperator<Num> each) {
        return fold(Op.ADD, Num.ZERO, each);
    }

    /** Everything that it is made of. */
    List<Term> terms();

    /** A row whose length is known. */
    record Fixed(List<Num> numbers) implements RowTerm {
        public Fixed {
            numbers = List.copyOf(numbers);
        }

        @Override
        public Num length() {
            return Num.of(numbers.size());
        }

        @Override
        public Num at(Num index) {
            // Outside the row it is the last number, on either side.
            long highest =
                    index.range().low() < 0 ? Long.MAX_VALUE : index.range().high();
            int last = (int) Math.min(numbers.size() - 1, highest);
            Num value = numbers.isEmpty() ? Num.ZERO : numbers.get(last);
            for (int place = last - 1; place >= Math.max(0, index.range().low()); place--) {
                value = index.is(Num.of(place)).choose(numbers.get(place), value);
            }
            return value;
        }

        @Override
        public Fixed rewritten(Rewriter rewriter) {
            return new Fixed(numbers.stream().map(rewriter::of).toList());
        }

        @Override
        public List<Term> terms() {
            return List.copyOf(numbers);
        }

        @Override
        public Fixed mapped(BinaryOperator<Num> change) {
            return new Fixed(IntStream.range(0, numbers.size())
                    .mapToObj(at -> change.apply(Num.of(at), numbers.get(at)))
                    .toList());
        }

        @Override
        public Num fold(Op op, Num start, BinaryOperator<Num> each) {
            return mapped(each).numbers.stream().reduce(start, (total, number) -> total.apply(op, number));
        }

        @Override
        public Truth all(Function<Num, Truth> test) {
            return Truth.all(numbers.stream().map(test));
        }

        public Truth isSameAs(RowTerm other) {
            return other.length()
                    .is(length())
                    .and(Truth.all(IntStream.range(0, numbers.size())
                            .mapToObj(at -> other.at(Num.of(at)).is(numbers.get(at)))));
        }

        /** Its numbers from a place on. */
        public Fixed from(int place) {
            return new Fixed(numbers.subList(Math.min(place, numbers.size()), numbers.size()));
        }

        /** With some numbers put before its own. */
        public Fixed behind(List<Num> leading) {
            return new Fixed(Stream.concat(leading.stream(), numbers.stream()).toList());
        }

        /** In ascending order from a place on. */
        public Fixed sortedFrom(int place) {
            return from(place).sorted().behind(numbers.subList(0, Math.min(place, numbers.size())));
        }

        /** In ascending order. */
        public Fixed sorted() {
            Num[] row = numbers.toArray(Num[]::new);
            for (int end = 1; end < row.length; end++) {
                for (int at = end; at > 0; at--) {
                    Num lower = row[at - 1].min(row[at]);
                    row[at] = row[at - 1].max(row[at]);
                    row[at - 1] = lower;
                }
            }
            return new Fixed(List.of(row));
        }
    }

    /** A row of any length, with one formula for the entry at each index. */
    record Open(Num length, Variable index, Num entry) implements RowTerm {
        public static Open of(Num length, UnaryOperator<Num> entry) {
            Variable index = Variable.index();
            return new Open(length, index, entry.apply(index));
        }

        @Override
        public Num at(Num place) {
            return entry.with(index, place);
        }

        @Override
        public Open rewritten(Rewriter rewriter) {
            return new Open(rewriter.of(length), index, rewriter.of(entry));
        }

        @Override
        public List<Term> terms() {
            return List.of(length, entry);
        }

        @Override
        public Open mapped(BinaryOperator<Num> change) {
            return new Open(length, index, change.apply(index, entry));
        }

        @Override
        public Num fold(Op op, Num start, BinaryOperator<Num> each) {
            return Num.fold(op, start, Num.ZERO, length, place -> each.apply(place, at(place)));
        }

        @Override
        public Truth all(Function<Num, Truth> test) {
            return length.atMost(
                    Num.first(Num.ZERO, length, place -> test.apply(at(place)).not()));
        }
    }

    /** Those entries of a row that meet a test, which speaks of that row's index. */
    record Filtered(Open whole, Truth kept) implements RowTerm {
        public Truth keeps(Num place) {
            return kept.with(whole.index, place);
        }

        @Override
        public Num length() {
            return keptBefore(whole.length);
        }

        /** Few solvers could use this term. It is the entry at the first place up to which more than so many are kept. */
        @Override
        public Num at(Num index) {
            return whole.at(Num.first(Num.ZERO, whole.length, end -> index.below(keptBefore(end.plus(1)))));
        }

        @Override
        public Open mapped(BinaryOperator<Num> change) {
            return Open.of(length(), this::at).mapped(change);
        }

        @Override
        public Num fold(Op op, Num start, BinaryOperator<Num> each) {
            Num neutral = op == Op.ADD || op == Op.XOR ? Num.ZERO : start;
            return whole.fold(
                    op, start, (place, entry) -> keeps(place).choose(each.apply(keptBefore(place), entry), neutral));
        }

        @Override
        public Truth all(Function<Num, Truth> test) {
            return whole.length.atMost(Num.first(
                    Num.ZERO,
                    whole.length,
                    place -> keeps(place).and(test.apply(whole.at(place)).not())));
        }

        private Num keptBefore(Num end) {
            return Num.fold(
                    Op.ADD, Num.ZERO, Num.ZERO, end, place -> keeps(place).bit());
        }

        @Override
        public Filtered rewritten(Rewriter rewriter) {
            return new Filtered(whole.rewritten(rewriter), rewriter.of(kept));
        }

        @Override
        public List<Term> terms() {
            return List.of(whole.length, whole.entry, kept);
        }
    }
}
