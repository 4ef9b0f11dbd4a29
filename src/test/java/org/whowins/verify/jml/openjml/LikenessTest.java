package org.whowins.verify.jml.openjml;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LikenessTest {
    private static final String SCRIPT = "(assert (distinct T_a T_b))\n(assert (< |x_5___2| |held1757580354| 7))\n";

    @Test
    void orderAndNumberingAreToldFromOtherWords() {
        assertEquals(Likeness.IDENTICAL, Likeness.of(SCRIPT, SCRIPT));
        assertEquals(
                Likeness.REORDERED,
                Likeness.of(SCRIPT, "(assert (< |x_5___3| |held-913135179| 7))\n(assert (distinct T_b T_a))\n"));
        assertEquals(Likeness.DIFFERENT, Likeness.of(SCRIPT, SCRIPT.replace(" 7", " 8")));
        assertEquals(Likeness.DIFFERENT, Likeness.of(SCRIPT, SCRIPT.replace("<", "<=")));
        assertEquals(Likeness.DIFFERENT, Likeness.of(SCRIPT, SCRIPT + "(assert false)\n"));
        assertEquals(Likeness.DIFFERENT, Likeness.of(SCRIPT, SCRIPT.replace("|x_", "|y_")));
    }

    @ParameterizedTest
    @CsvSource({
        "org.whowins.criterion.Crossing__heap___0-1538737194, org.whowins.criterion.Crossing__heap___0-1538737193",
        "org.whowins.criterion.Crossing__heap___0-1538737194, org.whowins.criterion.Crossing__heap___0602795520",
        "org.whowins.splay.Forest_left_99_9___12_-886514974, org.whowins.splay.Forest_left_99_10___12602795520",
        "org.whowins.splay.MinimumLemmas_minimum.1757580354, org.whowins.splay.MinimumLemmas_minimum.-913",
    })
    void aCutNameMatchesWhateverItsHash(String name, String again) {
        String line = "(declare-fun |%s| () Int)";
        assertEquals(Likeness.REORDERED, Likeness.of(line.formatted(name), line.formatted(again)));
    }

    @ParameterizedTest
    @CsvSource({"a1_5___2, a2_5___2", "BL_405_afterIf_2_source, BL_405_finally_2_source"})
    void namesThatDifferInMoreThanTheirNumberingDoNotMatch(String name, String other) {
        assertEquals(Likeness.DIFFERENT, Likeness.of("|" + name + "|", "|" + other + "|"));
    }
}
