package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;
import org.whowins.spi.NumberGame;
import org.whowins.tools.user.formula.Event;

class LoopTest {
    static final class Tally {
        int count;
        long total;
        int[] last;
    }

    static int[] one(int number) {
        return new int[] {number};
    }

    @Test
    void anOuterLoopMayEndWithinAnInnerOne() {
        Snippet.adding((next, w) -> {
                    int rounds = 0;
                    int total = 0;
                    while (rounds < 3) {
                        int inner = rounds++;
                        while (inner-- > 0) {
                            total += w[0] > inner ? 1 : 2;
                        }
                    }
                    next.add(one(total));
                })
                .isExact();
    }

    @Test
    void aCounterBecomesTheParameterOfAMove() {
        Snippet.adding((next, w) -> {
                    for (int take = 1; take <= w[0]; take++) {
                        next.add(one(w[0] - take));
                    }
                })
                .isExact()
                .reads("take >= 1 && take < Math.max(w0 + 1, 1) -> [w0 - take]");
        Snippet.adding((next, w) -> {
                    int k = w[0];
                    for (; k > w[1]; k -= 2) {
                        next.add(one(k));
                    }
                    next.add(one(-k));
                })
                .isExact()
                .isExactAt(500, 0);
        Snippet.adding((next, w) -> {
                    for (long k = w[1]; k < w[0]; k++) {
                        next.add(one((int) k));
                    }
                })
                .isExact();
        Snippet.adding((next, w) -> {
                    for (long k = w[0]; k > 0; k -= 1) {
                        next.add(one((int) k));
                    }
                })
                .isExact();
        Snippet.adding((next, w) -> {
                    int k = 0;
                    do {
                        next.add(one(k));
                    } while (++k < w[0]);
                })
                .isExact();
        Snippet.adding((next, w) -> {
                    for (int i = 0; i < w.length; i++) {
                        for (int k = 0; k < w[i] % 9; k++) {
                            next.add(NumberGame.with(w, i, k));
                        }
                    }
                })
                .isExact()
                .isExactAtAnyLength();
        Snippet.adding((next, w) -> {
                    for (int low = 0, high = w[0]; low < high; low++, high--) {
                        next.add(new int[] {low, high});
                    }
                })
                .isExact()
                .isExactAt(301);
    }

    @Test
    void aShortLoopIsUnrolled() {
        for (int rounds : new int[] {16, 17}) {
            Snippet loop = Snippet.adding((next, w) -> {
                for (int k = 0; k < rounds; k++) {
                    next.add(one(k));
                }
            });
            assertEquals(
                    rounds == 16 ? rounds : 1,
                    loop.isExactAt(0).reading().result().size());
        }
        for (int rounds : new int[] {4, 5}) {
            Snippet loop = Snippet.adding((next, w) -> {
                for (int k = 0; k < rounds && k < w[0]; k++) {
                    next.add(one(k));
                }
            });
            assertEquals(
                    rounds == 4 ? rounds : 1, loop.isExact().reading().result().size());
        }
    }

    @Test
    void eachWayOutHasItsOwnResult() {
        Snippet.adding((next, w) -> {
                    for (int k = 0; k < w[0]; k++) {
                        if (k > w[1]) {
                            next.add(one(-k));
                            return;
                        }
                        if (k == w[2]) {
                            continue;
                        }
                        next.add(one(k));
                    }
                    next.add(w);
                })
                .isExact();
        Snippet.row(w -> {
                    for (int at = 0; at < w.length; at++) {
                        if (w[at] == 3) {
                            return new int[] {at, 1};
                        }
                        if (w[at] < 0) {
                            break;
                        }
                    }
                    return w;
                })
                .isExact()
                .isExactAtAnyLength();
        Snippet.number(w -> {
                    int at = 0;
                    while (w[at] > 0) {
                        at++;
                    }
                    return at;
                })
                .isExactAtAnyLength();
        Snippet.number(w -> {
                    int k = w[0];
                    while (k >= 2 && k < w.length && w[k] > 0) {
                        k++;
                    }
                    return k;
                })
                .isExactAtAnyLength();
        Snippet.adding((next, w) -> {
                    outer:
                    for (int i = 0; i < 3; i++) {
                        for (int k = 0; ; k++) {
                            if (k > w[i] % 4) {
                                continue outer;
                            }
                            next.add(new int[] {i, k});
                        }
                    }
                })
                .isExact();
        Snippet.number(w -> {
                    IntSupplier found = () -> -1;
                    for (int at = 0; at < w.length; at++) {
                        int[] box = {at};
                        if (w[at] == 1) {
                            found = () -> box[0];
                            break;
                        }
                    }
                    return found.getAsInt();
                })
                .isExactAtAnyLength();
        Snippet.number(w -> {
                    Tally tally = new Tally();
                    tally.last = w;
                    for (int at = 0; at < w.length; at++) {
                        if (w[at] == 1) {
                            tally.last = one(at);
                            break;
                        }
                    }
                    return tally.last[0];
                })
                .isExactAtAnyLength();
    }

    @Test
    void aFaultInALoopCountsOnlyInTheRoundsThatAreReached() {
        Snippet.adding((next, w) -> {
                    if (w[2] > 0) {
                        for (int k = 0; k < w[0]; k++) {
                            next.add(one(100 / (k - w[1])));
                        }
                    }
                })
                .isExact();
        Snippet.adding((next, w) -> {
                    for (int k = 0; k * k < w[0]; k++) {
                        next.add(one(100 / (k - w[1])));
                    }
                })
                .isExactAt(9, 3)
                .isExactAt(10, 3)
                .isExactAt(0, 0)
                .faults("an int overflows", Integer.MAX_VALUE, -1);
        Snippet.adding((next, w) -> {
                    for (int k = 0; k < 99 && k != w[0]; k++) {
                        next.add(one(k));
                    }
                })
                .isExactAt(-1)
                .faults("a loop's test does not describe a range", 5);
        Snippet.adding((next, w) -> {
                    for (int k = 0; k < w[0]; k += w[1]) {
                        next.add(one(k));
                    }
                })
                .faults("a loop may never end", 1, 0);
        Snippet.number(w -> {
                    int k = 0;
                    while (true) {
                        k = k + 1;
                    }
                })
                .faults("an int overflows", 0);
        assertEquals(
                List.of("take >= 1 && take < Math.max(w0 + 1, 1)"),
                Snippet.adding((next, w) -> {
                            for (int take = 1; take <= w[0]; take++) {
                                next.add(w);
                            }
                        })
                        .reading()
                        .events()
                        .stream()
                        .filter(event -> event.kind() == Event.Kind.ROUND)
                        .map(event -> event.when().toString())
                        .toList());
    }

    @Test
    void whatALoopAddsUpIsAFold() {
        Snippet.row(w -> {
                    int sum = 3;
                    int xor = 1;
                    int least = 4;
                    int most = 0;
                    int last = -7;
                    for (int number : w) {
                        sum = number + sum - 1;
                        xor ^= number;
                        least = Math.min(least, number);
                        if (number > 1) {
                            most = Math.max(number % 4, most);
                            xor = 8 ^ xor;
                        } else {
                            sum -= 2;
                        }
                        last = number;
                    }
                    return new int[] {sum, xor, least, most, last};
                })
                .isExactAtAnyLength();
        Snippet.number(w -> {
                    int least = 9;
                    for (int number : w) {
                        least = Math.min(Math.min(least, number), 2 - number);
                    }
                    return least;
                })
                .isExactAtAnyLength();
        Snippet.number(w -> {
                    int most = 0;
                    for (int number : w) {
                        most = Math.max(most, number - 1);
                    }
                    return most;
                })
                .readsAtAnyLength("[IntStream.range(0, n).map(j -> w[j] - 1).reduce(0, Math::max)]");
        Snippet.wide(w -> {
                    Tally tally = new Tally();
                    long[] sums = {5, 1L << 40};
                    long own = 1L << 35;
                    for (int number : w) {
                        tally.count += 2;
                        tally.total += 3_000_000_000L * number;
                        sums[1] += number;
                        own += number;
                    }
                    return tally.count + tally.total + sums[0] + 3 * sums[1] + own;
                })
                .isExactAtAnyLength();
        Snippet.number(w -> {
                    boolean any = false;
                    boolean all = w[0] != 1;
                    for (int number : w) {
                        any |= number == 3;
                        all &= number > 0;
                    }
                    return (any ? 1 : 0) + (all ? 2 : 0);
                })
                .isExactAtAnyLength();
    }

    @Test
    void theBestIndexIsTheFirstOrLastOfEquals() {
        Snippet.row(w -> {
                    int a = 0;
                    int b = 0;
                    int c = 0;
                    int d = 0;
                    for (int at = 0; at < w.length; at++) {
                        a = w[at] > w[a] ? at : a;
                        b = w[at] < w[b] ? at : b;
                        c = w[at] >= w[c] ? at : c;
                        d = w[at] <= w[d] ? at : d;
                    }
                    return new int[] {a, b, c, d};
                })
                .isExactAtAnyLength();
        Snippet.row(w -> {
                    int a = w.length - 1;
                    int b = 0;
                    for (int at = 1; at < w.length; at++) {
                        a = w[at] > w[a] ? at : a;
                        b = w[at] >= w[b] ? at : b;
                    }
                    return new int[] {a, b};
                })
                .isExactAtAnyLength();
    }

    @Test
    void anArrayOfAnyLengthIsFilled() {
        Snippet.row(w -> {
                    int[] v = new int[w.length + 1];
                    for (int at = 1; at < w.length; at++) {
                        v[w.length - at] = w[at] + at;
                    }
                    return v;
                })
                .isExactAtAnyLength();
        Snippet.row(w -> {
                    for (int at = 0; at < w.length; at++) {
                        w[at] *= 2;
                    }
                    return w;
                })
                .isExactAtAnyLength();
        Snippet.row(w -> {
                    int[] v = w.clone();
                    for (int at = 1; at < w.length; at++) {
                        v[0] = w[at] - 1;
                    }
                    return v;
                })
                .isExactAtAnyLength();
        Snippet.wide(w -> {
                    long[] v = new long[w.length];
                    for (int at = 0; at < w.length; at++) {
                        v[at] = 1L << 40;
                    }
                    for (int at = 0; at < w.length; at++) {
                        v[at] = Math.min(v[at], 1L << 35);
                    }
                    return v[0];
                })
                .isExactAtAnyLength();
    }

    @Test
    void aCounterRunsAsFarAsItsTypeAllows() {
        Snippet.adding((next, w) -> {
                    for (long k = 1L << 40; k < (1L << 40) + w[0]; k++) {
                        if (k > Integer.MAX_VALUE) {
                            next.add(one((int) (k % 99)));
                        }
                    }
                })
                .isExact();
        Snippet.adding((next, w) -> {
                    for (long k = 0; k < (long) w[0] << 34; k += 2) {
                        next.add(one((int) (1 / (k - (1L << 34)))));
                    }
                })
                .faults("it divides by zero", 2);
        Snippet.adding((next, w) -> {
                    for (int k = w[0]; k > w[1]; k--) {
                        next.add(one(k));
                    }
                })
                .isExactAt(Integer.MAX_VALUE, Integer.MAX_VALUE - 9);
        Snippet.number(w -> {
                    int k = w[0];
                    while (k > w[1]) {
                        k++;
                    }
                    return k;
                })
                .faultsAtAnyLength("an int overflows", Integer.MAX_VALUE - 3, 0);
        Snippet.number(w -> {
                    int sum = 0;
                    for (long k = 1L << 40; k < (1L << 40) + w.length; k++) {
                        sum += w[(int) (k - (1L << 40))];
                    }
                    return sum;
                })
                .isRefusedAtAnyLength("sum depends on the rounds before");
    }

    @Test
    void onlyASumMayHaveSomethingTakenFromIt() {
        Snippet.number(w -> {
                    int k = 0;
                    for (int number : w) {
                        k -= number;
                    }
                    return k;
                })
                .isExactAtAnyLength();
        Snippet.number(w -> {
                    int k = 0;
                    for (int number : w) {
                        k = Math.min(k, number) - number;
                    }
                    return k;
                })
                .isRefusedAtAnyLength("k depends on the rounds before");
    }

    @Test
    void anOuterLoopMayEndInAnInnerOne() {
        Snippet.adding((next, w) -> {
                    int i = 0;
                    int k = 0;
                    while (i++ < w[0] % 3) {
                        while (k < 2 * i) {
                            next.add(new int[] {i, k++});
                        }
                    }
                })
                .isExact();
    }

    @Test
    void aReadingThatTakesTooLongIsRefused() {
        Snippet.number(w -> {
                    int k = 1;
                    while (true) {
                        k = 1 - k;
                    }
                })
                .isRefused("it takes too many steps");
    }

    @Test
    void aFaultBeforeALoopIsKept() {
        Snippet.adding((next, w) -> {
                    int share = 6 / w[1];
                    for (int k = 0; k < w[0]; k++) {
                        next.add(one(k + share));
                    }
                })
                .isExact();
    }

    @Test
    void aLongInAFieldOrAnArrayStaysALong() {
        Snippet.adding((next, w) -> {
                    Tally tally = new Tally();
                    tally.total = 1L << 40;
                    long[] sums = {1L << 40};
                    for (int k = 0; k < w[0]; k++) {
                        if (tally.total++ > Integer.MAX_VALUE & sums[0]++ > Integer.MAX_VALUE) {
                            next.add(one(k));
                        }
                    }
                })
                .isExact();
    }

    @Test
    void aListThatTheLastRoundMakesHoldsThatRoundsNumbers() {
        Snippet.rows(w -> {
                    for (int at = 0; at < w.length; at++) {
                        if (w[at] == 1) {
                            return List.of(one(at));
                        }
                    }
                    return List.of();
                })
                .isExactAtAnyLength();
    }
}
