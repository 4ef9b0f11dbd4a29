package org.whowins.core.smt.term;

import static org.junit.jupiter.api.Assertions.assertEquals;

/** Variables for the tests of terms. They are new in each test, so no test meets a term that another has built. */
public abstract class TermCases {

    protected final Variable a = new Variable("a", Interval.INT);
    protected final Variable b = new Variable("b", Interval.INT);
    protected final Variable c = new Variable("c", Interval.INT);
    protected final Variable digit = new Variable("digit", new Interval(0, 9));
    protected final Variable free = new Variable("free", Interval.ALL);
    protected final ListVariable w =
            new ListVariable("w", new Variable("n", new Interval(0, 100)), new Interval(-9, 9));
    protected final Truth p = a.below(b);
    protected final Truth q = b.is(c);

    protected static Num of(long value) {
        return Num.of(value);
    }

    protected static void assertText(String expected, Object term) {
        assertEquals(expected, term.toString());
    }
}
