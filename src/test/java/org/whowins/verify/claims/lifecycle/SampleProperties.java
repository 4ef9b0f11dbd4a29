package org.whowins.verify.claims.lifecycle;

import static net.jqwik.api.GenerationMode.EXHAUSTIVE;
import static net.jqwik.api.GenerationMode.RANDOMIZED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.util.concurrent.Semaphore;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.whowins.core.model.Undecided;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Shrinking;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.Cycles;
import org.whowins.tools.search.cycle.CycleSearch;

/** A property for each way in which a check can end. */
class SampleProperties {
    @Claim(value = "X", check = "holds", subject = "it", count = 64)
    @Property(generation = EXHAUSTIVE)
    void holds(@ForAll("all") Cycle cycle) {
        assertEquals(3, cycle.length());
    }

    @Claim(value = "X", check = "too-few", subject = "it", count = 65)
    @Property(generation = EXHAUSTIVE)
    void tooFew(@ForAll("all") Cycle cycle) {
        assertEquals(3, cycle.length());
    }

    @Claim(value = "X", check = "wrong-figure", subject = "it", count = 64)
    @Property(generation = EXHAUSTIVE)
    void wrongFigure(@ForAll("all") Cycle cycle, Check check) {
        check.count("wins", 1, 63);
    }

    @Claim(value = "X", check = "listed-two", subject = "it", count = 64)
    @Property(generation = EXHAUSTIVE)
    void listedTwo(@ForAll("all") Cycle cycle) {
        Disagreement.unlessEqual("a two", cycle.weights().contains(2), false, "the test");
    }

    @Claim(value = "X", check = "drawn-two", subject = "it")
    @Property(generation = RANDOMIZED, tries = 200)
    void drawnTwo(@ForAll("drawn") Cycle cycle) {
        Disagreement.unlessEqual("a two", cycle.weights().contains(2), false, "the test");
    }

    @Claim(value = "X", check = "block-two", subject = "it", count = 64)
    @Property(generation = EXHAUSTIVE)
    void blockTwo(@ForAll @IntRange(min = 3, max = 4) int edges, Check check) {
        check.each(Cycles.all(edges, edges, 3), this::listedTwo);
    }

    @Claim(value = "X", check = "sweep", subject = "it", count = 64)
    @Property(generation = EXHAUSTIVE)
    void sweep(@ForAll @IntRange(max = 3) int edges, Check check) {
        check.add("", new CycleSearch(edges, edges, 3, (n, min, first, last) -> min > 0).compare(edges, 1, more -> {}));
    }

    @Claim(value = "X", check = "seldom", subject = "it")
    @Property(generation = RANDOMIZED, tries = 200)
    void seldom(@ForAll("drawn") Cycle cycle, Check check) {
        check.coverage().note("short", cycle.length() < 5);
        check.coverage().note("very long", cycle.length() > 50);
    }

    @Claim(value = "X", check = "crashes", subject = "it", count = 64)
    @Property(generation = EXHAUSTIVE)
    void crashes(@ForAll("all") Cycle cycle) {
        assertEquals(0, cycle.weights().get(7));
    }

    @Claim(value = "X", check = "limited", subject = "it", count = 64)
    @Property(generation = EXHAUSTIVE)
    void limited(@ForAll("all") Cycle cycle) {
        throw new Undecided(Undecided.Reason.MEMORY, "full at " + cycle);
    }

    @Claim(value = "X", check = "hangs", subject = "it", count = 64, patience = 1)
    @Property(generation = EXHAUSTIVE)
    void hangs(@ForAll("all") Cycle cycle) throws InterruptedException {
        if (cycle.weights().contains(1)) {
            new Semaphore(0).acquire();
        }
    }

    @Claim(value = "X", check = "silent", subject = "it")
    @Example
    void silent(Check check) {
        assertNotNull(check);
    }

    @Claim(value = "X", check = "broken-generator", subject = "it")
    @Property(generation = RANDOMIZED, tries = 200)
    void brokenGenerator(@ForAll("broken") Cycle cycle) {
        assertNotNull(cycle);
    }

    @Provide
    Arbitrary<Cycle> all() {
        return Arbitraries.of(Cycles.all(3, 3, 3).toList());
    }

    @Provide
    Arbitrary<Cycle> drawn() {
        return Shrinking.arbitrary(random -> Cycles.ofLength(random, 1 + random.nextInt(9), 9), Cycles.shrinker(0));
    }

    @Provide
    Arbitrary<Cycle> broken() {
        return Shrinking.arbitrary(random -> Cycle.of(-1), Cycles.shrinker(0));
    }
}
