package org.whowins.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShellWordsTest {
    @Test
    void eachShellGetsItsOwnQuotes() {
        List<String> words = List.of("refute", "n % 2 == 1", "it's \"so\"", "C:\\my dir\\");
        assertEquals("refute 'n % 2 == 1' 'it'\\''s \"so\"' 'C:\\my dir\\'", ShellWords.join(words, false));
        assertEquals("refute \"n % 2 == 1\" \"it's \"\"so\"\"\" \"C:\\my dir\\\\\"", ShellWords.join(words, true));
    }
}
