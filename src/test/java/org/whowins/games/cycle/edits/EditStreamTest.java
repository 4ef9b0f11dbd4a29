package org.whowins.games.cycle.edits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whowins.core.text.BadInput;
import org.whowins.games.cycle.Cycle;

class EditStreamTest {
    @Test
    void aScriptMayBeAsLongAsTheLimit() throws IOException {
        assertEquals(
                new EditScript(
                        Cycle.of(4, 5), List.of(new Edit(Edit.Kind.INSERT, 3, 7), new Edit(Edit.Kind.DELETE, 1, 0))),
                ofAtMostTwo("2 2\n4 5\n2 3 7\n3 1\n"));
    }

    @Test
    void oneEdgeOrEditMoreIsRefusedByItsHeader() {
        for (String header : List.of("3 2\n", "2 3\n")) {
            String message =
                    assertThrows(BadInput.class, () -> ofAtMostTwo(header)).getMessage();
            assertTrue(message.contains("at most 2 edges"), message);
        }
    }

    private static EditScript ofAtMostTwo(String text) throws IOException {
        return EditStream.script(new ByteArrayInputStream(text.getBytes(UTF_8)), 2);
    }
}
