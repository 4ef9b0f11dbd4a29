package org.whowins.theorem;

/*@ model import org.whowins.criterion.BouquetCriterion; @*/
/*@ model import org.whowins.criterion.Petals; @*/

/** What the prover needs to be told on its way to {@link BouquetTheorem}. A loop here is an induction. */
final class BouquetLemmas {
    /*@ private normal_behavior
    @   assignable \nothing;
    @*/
    private BouquetLemmas() {}

    /** Opening a petal lowers the count by one if the petal is odd, and otherwise keeps it. */
    /*@ private normal_behavior
    @   requires 0 <= move < petals.length & BouquetRules.isWithout(petals, move, rest);
    @   ensures Petals.countOdd(rest) == Petals.countOdd(petals) - (petals[move] % 2 != 0 ? 1 : 0);
    @   assignable \nothing;
    @*/
    private static void openingUncounts(int[] petals, int move, int[] rest) {
        talliesShift(petals, move, rest, OddCount.oddLengths(petals), OddCount.oddLengths(rest));
    }

    /** The tallies agree before the opened petal, and differ by that petal after it. */
    /*@ private normal_behavior
    @   requires 0 <= move < petals.length & BouquetRules.isWithout(petals, move, rest);
    @   requires Petals.isTally(petals, before) & Petals.isTally(rest, after);
    @   requires before != petals & before != rest & after != petals & after != rest;
    @   ensures (rest.length == 0 ? 0 : after[rest.length - 1])
    @       == before[rest.length] - (petals[move] % 2 != 0 ? 1 : 0);
    @   assignable \nothing;
    @*/
    private static void talliesShift(int[] petals, int move, int[] rest, int[] before, int[] after) {
        /*@ maintaining 0 <= k <= rest.length;
        @ maintaining k <= move ==> (k == 0 ? 0 : after[k - 1]) == (k == 0 ? 0 : before[k - 1]);
        @ maintaining k > move ==> after[k - 1] == before[k] - (petals[move] % 2 != 0 ? 1 : 0);
        @ loop_assigns k;
        @ decreases rest.length - k;
        @*/
        for (int k = 0; k < rest.length; k++) {
            /*@ assert rest[k] == petals[k < move ? k : k + 1]; @*/
        }
    }

    /**
     * With y even, opening a shortest odd petal d wins a won defense. If d is less than y, the opener is home first
     * with an odd lead. If not, the opponent is, with an even lead, an even count and no odd petal short enough.
     */
    /*@ normal_behavior
    @   requires move >= 0 ==> y >= 0 & y % 2 == 0 & BouquetCriterion.defense(petals, y);
    @   requires move >= 0 ==> move == Petals.shortestOdd(petals) && petals[move] >= 1;
    @   requires move >= 0 ==> BouquetRules.isWithout(petals, move, rest);
    @   ensures move >= 0 ==> (y < petals[move]
    @       ? !BouquetCriterion.defense(rest, petals[move] - 1 - y)
    @       : BouquetCriterion.defense(rest, y - petals[move]));
    @   assignable \nothing;
    @*/
    static void shortestOddOpeningWins(int[] petals, int y, int move, int[] rest) {
        if (move >= 0) {
            openingUncounts(petals, move, rest);
        }
    }

    /**
     * Every opening loses a lost defense. An even petal either gives the opponent an odd lead or leaves the opener a
     * lost defense again. An odd petal is longer than y, and leaves the opponent an odd count.
     */
    /*@ normal_behavior
    @   requires move >= 0 ==> y >= 0 && move < petals.length && petals[move] >= 1;
    @   requires move >= 0 ==> BouquetRules.isWithout(petals, move, rest);
    @   ensures move >= 0 & !BouquetCriterion.defense(petals, y) ==> (y < petals[move]
    @       ? BouquetCriterion.defense(rest, petals[move] - 1 - y)
    @       : !BouquetCriterion.defense(rest, y - petals[move]));
    @   assignable \nothing;
    @*/
    static void everyOpeningLoses(int[] petals, int y, int move, int[] rest) {
        if (move >= 0) {
            openingUncounts(petals, move, rest);
        }
    }
}
