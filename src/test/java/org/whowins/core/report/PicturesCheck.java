package org.whowins.core.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.chrome.ChromeDriver;
import org.whowins.core.model.Case;
import org.whowins.core.model.row.NamedRow;
import org.whowins.core.model.row.Shape;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.tools.stress.game.TestFile;
import org.whowins.tools.user.NumberRow;

class PicturesCheck {
    @Test
    void noNumberCoversAnotherOrLeavesItsPicture(@TempDir Path folder) {
        Evidence evidence = Evidence.of("sample", Kind.REFUTED, Outcome.FAILED, "");
        Random random = new Random(1);
        for (int length : new int[] {1, 3, 9, 24, 60, 300}) {
            for (int bound : new int[] {9, 999, Integer.MAX_VALUE}) {
                int[] numbers = random.ints(length, 1, bound).toArray();
                Shape tuple = new Shape.Tuple(IntStream.range(0, length)
                        .mapToObj(place -> "stonesInHeapNumber" + place)
                        .toList());
                for (Case shown : List.of(
                        Cycle.of(numbers),
                        Bouquet.of(numbers),
                        NumberRow.of(
                                Arrays.stream(numbers).map(number -> -number).toArray()),
                        NamedRow.of(numbers, tuple),
                        new TestFile(List.of(numbers, numbers)),
                        new EditScript(Cycle.of(numbers), List.of(Edit.insert(length, bound), Edit.delete(1))))) {
                    evidence = evidence.with(Samples.found(shown));
                }
            }
        }
        ChromeDriver browser = Browser.open(Samples.single(folder, "Pictures", evidence));
        try {
            Browser.resize(browser, 390);
            assertEquals(List.of(), Browser.overprinted(browser));
            assertEquals(List.of(), Browser.cutOff(browser));
        } finally {
            browser.quit();
        }
    }
}
