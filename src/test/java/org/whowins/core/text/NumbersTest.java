package org.whowins.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    private static final List<String> GAPS = List.of(" ", " ", " ", "\n", "\n", "\r\n", "\r", " \n", "\n\n ", "\t");

    @Property(tries = 5, seed = "1")
    void numbersOfEveryLengthKeepTheirValueAndLineAcrossManyBuffers(@ForAll Random random) throws IOException {

        int[] values = new int[10_000];
        int[] lines = new int[values.length + 1];
        StringBuilder text = new StringBuilder();
        lines[0] = 1;
        for (int i = 0; i < values.length; i++) {
            values[i] = random.nextInt() >>> 1 + random.nextInt(31);
            String gap = GAPS.get(random.nextInt(GAPS.size()));
            text.append(values[i]).append(gap);
            lines[i + 1] = lines[i] + (int) (gap + "x").lines().count() - 1;
        }
        Numbers numbers = of(text.toString());
        for (int i = 0; i < values.length; i++) {
            assertEquals(values[i], numbers.next("a number"));
            assertEquals(lines[i], numbers.line());
            if (i + 1 < values.length && random.nextBoolean()) {
                assertEquals(lines[i + 1] > lines[i], numbers.atLineEnd());
            }
        }
        assertEquals(Numbers.END, numbers.next("a number"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2147483648", "4294967297", "12x", "-1", "1.5", "1:", "1/"})
    void aBadWordInTheMiddleOfALongInputIsNamed(String word) throws IOException {
        Numbers numbers = of("1\n" + word + " 2".repeat(100));
        numbers.next("a number");
        String message =
                assertThrows(BadInput.class, () -> numbers.next("a number")).getMessage();
        assertTrue(message.startsWith("line 2: ") && message.contains("'" + word + "'"), message);
    }

    private static Numbers of(String text) throws IOException {
        return new Numbers(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }
}
