package org.whowins.tools.prove.lean.rule;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/** Cites the library's facts about sums and xors. */
record TotalFacts(ListFacts facts, List<Total> totals) {
    private static final Num TWO = Num.of(2);

    /**
     * @param proof that the fold has this value
     * @param each what an index gives to it
     */
    record Total(Op op, String proof, Num value, Num from, Num to, UnaryOperator<Num> each) {
        Truth covers(Num index) {
            return index.inside(from, to);
        }

        private Num share(Num index) {
            return covers(index).choose(each.apply(index), Num.ZERO);
        }

        private Total mirrored() {
            return new Total(
                    op,
                    "(total_mirrored " + proof + ")",
                    value,
                    Num.ONE.minus(to),
                    Num.ONE.minus(from),
                    index -> each.apply(Num.ZERO.minus(index)));
        }

        private boolean reads(ListVariable list) {
            return each.apply(Variable.index()).mentions(list.length());
        }
    }

    void sayOfEach() {
        for (Total total : totals) {
            Num value = total.value;
            keeps("total_zero", total, number -> number.is(Num.ZERO));
            if (total.op == Op.ADD) {
                facts.sayOfSomeAndAll(
                        "le_sum " + total.proof,
                        (negative, any) -> Num.ZERO
                                .atMost(value)
                                .and(total.share(any).atMost(value))
                                .or(total.covers(negative)
                                        .and(total.each.apply(negative).below(Num.ZERO))));
            } else {
                keeps("xor_nonneg", total, Num.ZERO::atMost);
                facts.sayOfSome("xor_top_bit " + total.proof, index -> {
                    Num own = total.each.apply(index);
                    return value.atMost(Num.ZERO)
                            .or(total.covers(index).and(own.apply(Op.XOR, value).below(own)));
                });
            }
        }
    }

    /** A property holds of a total unless it fails at some index. */
    private void keeps(String theorem, Total total, Function<Num, Truth> property) {
        facts.sayOfSome(
                theorem + " " + total.proof,
                index -> property.apply(total.value)
                        .or(total.covers(index)
                                .and(property.apply(total.each.apply(index)).not())));
    }

    private void keep(String theorem, Total one, Total other, BiFunction<Num, Num, Truth> relation) {
        facts.sayOfSome(
                theorem + " " + one.proof + " " + other.proof,
                index -> relation.apply(one.value, other.value)
                        .or(one.covers(index)
                                .and(relation.apply(one.each.apply(index), other.each.apply(index))
                                        .not())));
    }

    /** Compares the totals over one range with each other, and with its length. */
    void sayOfPairs() {
        BiFunction<Num, Num, Truth> sameParity =
                (a, b) -> a.apply(Op.MODULO, TWO).is(b.apply(Op.MODULO, TWO));
        for (Total one : totals) {
            Total length = new Total(
                    Op.ADD, "(sum_ones _ _)", one.to.minus(one.from).max(Num.ZERO), one.from, one.to, any -> Num.ONE);
            for (Total other : Stream.concat(totals.stream().takeWhile(earlier -> earlier != one), Stream.of(length))
                    .toList()) {
                if (one.from != other.from || one.to != other.to) {
                    continue;
                }
                if (one.op == Op.ADD && other.op == Op.ADD) {
                    keep("sums_ordered", one, other, Num::atMost);
                    keep("sums_ordered", other, one, Num::atMost);
                    keep("sums_parity", one, other, sameParity);
                } else if (one.op == other.op) {
                    keep("totals_equal", one, other, Num::is);
                } else {
                    keep(
                            "xor_parity",
                            one.op == Op.XOR ? one : other,
                            one.op == Op.XOR ? other : one,
                            (a, b) -> Num.ZERO.atMost(a).and(sameParity.apply(a, b)));
                }
            }
            if (one.op == Op.XOR) {
                keeps("xor_bit", one, number -> number.within(0, 1));
            }
        }
    }

    /** Compares the totals before a move with those after it. */
    void sayOfEdit(Edit edit) {
        for (Total before : totals) {

            for (Total after : totals) {
                if (before.op == after.op && before.reads(edit.before()) && after.reads(edit.after())) {
                    sayOfEdit(edit, before, after);
                }
            }
        }
    }

    /** Each total is what the edited places give to it, unless another index gives something. */
    void sayOfEditedPlaces(Edit edit) {
        totals.forEach(total -> compareWithNothing(edit, total));
    }

    private void compareWithNothing(Edit edit, Total total) {
        Total empty = new Total(
                total.op, "(fold_empty (f := id) (Int.le_refl 0))", Num.ZERO, Num.ZERO, Num.ZERO, index -> index);
        if (total.reads(edit.before())) {
            sayOfEdit(edit, total, empty);
        } else {
            sayOfEdit(edit, empty, total);
        }
    }

    private void sayOfEdit(Edit edit, Total earlier, Total after) {
        Total before = edit.mirrored() ? earlier.mirrored() : earlier;
        Op op = before.op;
        UnaryOperator<Num> old = index -> before.share(index.plus(edit.shift()));
        Truth once = edit.one().is(edit.other());
        Truth balanced = after.value
                .apply(op, old.apply(edit.one()))
                .apply(op, once.choose(Num.ZERO, old.apply(edit.other())))
                .is(before.value
                        .apply(op, after.share(edit.one()))
                        .apply(op, once.choose(Num.ZERO, after.share(edit.other()))));
        facts.sayOfSome(
                Fact.of(
                                balanced,
                                "total_except " + before.proof + " " + after.proof,
                                edit.shift(),
                                edit.one(),
                                edit.other())
                        .proof(),
                index -> balanced.or(index.is(edit.one())
                        .or(index.is(edit.other()))
                        .or(after.share(index).is(old.apply(index)))
                        .not()));
    }
}
