package org.whowins.core.smt.term;

/**
 * An unknown list of numbers. Outside its length it has entries too, of which nothing is known but their range.
 *
 * @param entries the range of each entry
 */
public record ListVariable(String name, Variable length, Interval entries) {
    /** One index serves all lists, so that a whole list is equal to itself. */
    private static final Variable PLACE = Variable.index();

    public Num at(Num index) {
        return Num.of(new Num.Entry(this, index));
    }

    public RowTerm.Open whole() {
        return new RowTerm.Open(length, PLACE, at(PLACE));
    }
}
