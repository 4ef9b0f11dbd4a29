package org.whowins.tools.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedCaseTest {
    @Test
    void noFileIsOverwrittenAndNoCaseIsSavedTwice(@TempDir Path folder) throws IOException {
        Path usersOwn = Files.writeString(folder.resolve("case-1.out"), "mine");
        SavedCase saved = SavedCase.in(folder, "0 0\n", "0\n");
        assertEquals(new SavedCase(folder.resolve("case-2.in"), folder.resolve("case-2.out")), saved);
        assertEquals(
                folder.resolve("case-3.in"),
                SavedCase.in(folder, "1 0\n0\n", "0\n").input());
        assertEquals(saved, SavedCase.in(folder, "0 0\n", "0\n"));
        assertEquals(
                "0 0\n0\nmine",
                Files.readString(saved.input()) + Files.readString(saved.expected()) + Files.readString(usersOwn));
    }
}
