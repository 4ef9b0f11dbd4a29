package org.whowins.tools.user.formula;

/** Says at which places an int that overflows, or a cast that loses bits, is read as wrapping around. Elsewhere it is a fault. */
public interface Overflow {
    /** The terms are then the plain ones that the author meant. */
    Overflow IS_A_FAULT = place -> false;

    /** The terms then say what Java computes, and are harder to prove anything of. */
    Overflow WRAPS = place -> true;

    boolean wrapsAt(String place);
}
