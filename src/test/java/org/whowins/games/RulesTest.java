package org.whowins.games;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.bouquet.Bouquet;

class RulesTest {
    @Test
    void aCycleMoveLowersEitherEdgeToAnySmallerWeight() {
        assertEquals(
                List.of(Cycle.of(5, 1, 0), Cycle.of(5, 1, 1), Cycle.of(0, 2, 5)),
                Cycle.of(2, 5, 1).successors());
        assertEquals(List.of(), Cycle.of(0, 5, 0).successors());
        assertThrows(IllegalArgumentException.class, () -> Cycle.of(2).after(new Cycle.Move(true, 2)));
    }

    @Test
    void aBouquetsCyclesShareOnlyTheRoot() {
        assertEquals(
                "[0-0, 0-1, 1-0, 0-2, 2-3, 3-0] rooted at 0",
                Bouquet.of(3, 1, 2).graph().toString());
    }

    @Test
    void eachPlayerMovesTheirOwnTokenAndNoEdgeIsUsedTwice() {
        Geography triangle = new Geography(Bouquet.of(3).graph().graph());
        Geography.Position second = triangle.after(Geography.Position.start(0), 0);
        assertEquals(List.of(0, 1), List.of(second.mover(), second.opponent()));
        assertEquals(List.of(triangle.after(second, 2)), triangle.successors(second));
        assertThrows(IllegalArgumentException.class, () -> triangle.after(second, 1));
    }

    @Test
    void aScriptRefusesARankThatIsGoneByItsTurn() {
        assertThrows(
                IllegalArgumentException.class,
                () -> new EditScript(Cycle.of(1, 1), List.of(Edit.delete(1), Edit.change(2, 0))));
    }
}
