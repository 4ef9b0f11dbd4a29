package org.whowins.verify.claims;

import static net.jqwik.api.GenerationMode.EXHAUSTIVE;
import static net.jqwik.api.GenerationMode.RANDOMIZED;

import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.whowins.core.shrink.Shrinking;
import org.whowins.games.cycle.Cycles;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.ScriptShrinker;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.verify.claims.cost.AmortizedBound;
import org.whowins.verify.claims.lifecycle.Check;
import org.whowins.verify.claims.lifecycle.Claim;
import org.whowins.verify.claims.tree.TreeJudge;

/** The splay tree and the changing cycle against a plain list, and the tree's cost against its bound. */
public class TreeClaims {
    /** Enough that the coverage checks raise no false alarm. */
    static final int TRIES = 300;

    private static final String SUBJECT = "the splay tree";

    @Claim(
            value = {"T1", "T2"},
            check = "tree-small",
            subject = SUBJECT,
            cases =
                    "up to 3 edits on up to 3 edges of weight 0 to 2, and up to 2 edits on 4 to 7 edges of weight 0 or 1",
            count = 910_806)
    @Property(generation = EXHAUSTIVE)
    void theTreeIsAListUnderEveryShortScript(@ForAll @IntRange(max = 3) int edits, Check check) {
        Stream<EditScript> scripts = Stream.concat(Cycles.all(0, 3, 2), Cycles.all(4, edits < 3 ? 7 : 3, 1))
                .flatMap(start -> Scripts.all(start, edits, start.length() <= 3 ? 2 : 1));
        check.each(scripts, script -> TreeJudge.examine(script, check.coverage()));
    }

    @Claim(
            value = {"T1", "T2"},
            check = "tree-random",
            subject = SUBJECT,
            cases = "random scripts (to 1,000 edits on to 150 edges)")
    @Property(generation = RANDOMIZED, tries = TRIES)
    void theTreeIsAListUnderRandomScripts(@ForAll("randomScripts") EditScript script, Check check) {
        TreeJudge.examine(script, check.coverage());
    }

    @Claim(value = "T3", check = "amortized-bound", patience = 600)
    @Example
    void adversarialEditsStayWithinTheAmortizedBound(Check check) {
        check.report(
                AmortizedBound.check(check.run().settings().seed(), check.run().progress()));
    }

    @Provide
    Arbitrary<EditScript> randomScripts() {
        return Shrinking.arbitrary(TreeClaims::script, new ScriptShrinker());
    }

    /** Small trees are emptied and refilled often. Weights go to 3, where they tie, or to the greatest int. */
    static EditScript script(Random random) {
        return Scripts.upTo(random, random.nextBoolean() ? 8 : 150, 1000, random.nextBoolean() ? 3 : Integer.MAX_VALUE);
    }
}
