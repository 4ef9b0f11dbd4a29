package org.whowins.tools.user.bytecode;

import static org.whowins.tools.user.bytecode.LoopTest.one;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.whowins.tools.user.bytecode.LoopTest.Tally;

/** Loops that no formula sums up, and that are therefore unrolled or refused. */
class UnsummarisedLoopTest {
    @Test
    void whatDependsOnEarlierRoundsHasNoSummary() {
        String why = "k depends on the rounds before";
        Snippet.number(w -> {
                    int k = 0;
                    for (int number : w) {
                        k = 2 * k + number;
                    }
                    return k;
                })
                .isExact()
                .isRefusedAtAnyLength(why);
        Snippet.number(w -> {
                    int k = 0;
                    for (int number : w) {
                        k = number - k;
                    }
                    return k;
                })
                .isRefusedAtAnyLength(why);
        Snippet.number(w -> {
                    int k = 0;
                    for (int number : w) {
                        k += k > number ? 1 : 2;
                    }
                    return k;
                })
                .isRefusedAtAnyLength(why);
        Snippet.number(w -> {
                    int k = 0;
                    int sum = 0;
                    for (int number : w) {
                        sum += number;
                        k += sum;
                    }
                    return k;
                })
                .isRefusedAtAnyLength(why);
        Snippet.number(w -> {
                    int k = 0;
                    for (int at = 0; at < w.length; at++) {
                        k = w[at] > w[k] + 1 ? at : k;
                    }
                    return k;
                })
                .isRefusedAtAnyLength(why);
        Snippet.number(w -> {
                    int k = 0;
                    for (int at = 0; at < w.length; at++) {
                        k = w[at] == w[k] ? at : k;
                    }
                    return k;
                })
                .isRefusedAtAnyLength(why);
        why = "an array in it depends on the rounds before";
        Snippet.row(w -> {
                    for (int at = 1; at < w.length; at++) {
                        w[at] = w[at - 1];
                    }
                    return w;
                })
                .isRefusedAtAnyLength(why);
        Snippet.row(w -> {
                    for (int at = 1; at < w.length; at++) {
                        w[0] += at;
                    }
                    return w;
                })
                .isRefusedAtAnyLength(why);
        Snippet.row(w -> {
                    for (int at = 0; at < w.length; at++) {
                        w[w[0]] = at;
                    }
                    return w;
                })
                .isRefusedAtAnyLength(why);
        Snippet.row(w -> {
                    for (int at = 1; at < w.length; at++) {
                        w[at] = 1;
                        w[0] = at;
                    }
                    return w;
                })
                .isRefusedAtAnyLength(why);
        Snippet.row(w -> {
                    int[] v = w.clone();
                    for (int at = 0; at < w.length; at++) {
                        v[at] = w[0];
                        w[at] = at;
                    }
                    return v;
                })
                .isRefusedAtAnyLength(why);
    }

    @Test
    void objectsThatOutliveARoundHaveNoSummary() {
        String why = "it passes an object from round to round";
        Snippet.row(w -> {
                    int[] v = w;
                    for (int at = 0; at < w.length; at++) {
                        v = one(at);
                    }
                    return v;
                })
                .isRefusedAtAnyLength(why);
        Snippet.row(w -> {
                    Tally tally = new Tally();
                    for (int number : w) {
                        tally.last = one(number);
                    }
                    return tally.last;
                })
                .isRefusedAtAnyLength(why);
        Snippet.row(w -> {
                    int[][] v = {w};
                    for (int number : w) {
                        v[0] = one(number);
                    }
                    return v[0];
                })
                .isRefusedAtAnyLength("it stores objects in an array");
        Snippet.row(w -> {
                    int[] v = w;
                    for (int number : w) {
                        v = number > 0 ? one(1) : v;
                    }
                    return v;
                })
                .isRefusedAtAnyLength("its paths hold different objects");
        Snippet.adding((next, w) -> {
                    for (int at = 0; at < w.length; at++) {
                        next.add(one(next.size()));
                    }
                })
                .isRefusedAtAnyLength("it looks into a list that it adds to");
        Snippet.adding((next, w) -> {
                    int[] v;
                    int at = 0;
                    do {
                        v = one(at);
                        next.add(v);
                    } while (++at < w.length);
                    v[0] = -1;
                })
                .isRefusedAtAnyLength("an object that it makes is used after it");
        Snippet.adding((next, w) -> {
                    for (int at = 0; ; at++) {
                        int[] v = one(at);
                        next.add(v);
                        if (at >= w.length) {
                            return;
                        }
                        v[0] = -1;
                    }
                })
                .isRefusedAtAnyLength("its last round is unlike the others");
        Snippet.adding((next, w) -> {
                    next.add(one(next.size()));
                    for (int at = 0; at < w.length; at++) {
                        next.add(one(at));
                    }
                })
                .isExactAtAnyLength();
    }

    @Test
    void withoutASummaryALoopIsFollowedOnlySoFar() {
        Snippet.number(w -> {
                    int digits = 0;
                    for (int rest = w[0]; rest > 0; rest /= 2) {
                        digits++;
                    }
                    return digits;
                })
                .isExactAt(Integer.MAX_VALUE);
        Snippet.number(w -> {
                    int sum = 0;
                    for (int k = 0; k < w[0]; k++) {
                        sum += k;
                    }
                    return sum;
                })
                .isExactAt(64)
                .faults(
                        "a loop goes on for over 64 rounds, and is not read further since it adds up numbers that vary",
                        65);
        Snippet.number(w -> {
                    int k = 0;
                    while (k * k < w[0]) {
                        k++;
                    }
                    return k;
                })
                .isExactAt(50)
                .isExactAtAnyLength();
        Snippet.number(w -> {
                    int k = 1;
                    while (k < w.length) {
                        k *= 2;
                    }
                    return k;
                })
                .isRefusedAtAnyLength("no number in it changes by a fixed step");
        IntFunction<Snippet> upTo = most -> Snippet.number(w -> {
            int k = 1;
            for (int at = 0; at < most && at < w.length; at++) {
                k = 2 * k + w[at] % 2;
            }
            return k;
        });
        upTo.apply(15).isExactAtAnyLength();
        upTo.apply(16).isRefusedAtAnyLength("k depends on the rounds before");
    }
}
