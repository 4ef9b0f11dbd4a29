package org.whowins.games.geography.format;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whowins.format.BadInput;
import org.whowins.format.SavedText;

/**
 * The lines of an input, with a look ahead. Unless the input is UTF-16, a line holds one character for each byte, since
 * only the whole text tells its encoding.
 */
final class GraphText {
    private static final Pattern DECLARED = Pattern.compile("\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"'](\\w[\\w.-]*)");

    private final BufferedReader reader;
    private final boolean raw;
    private final List<String> ahead = new ArrayList<>();
    private int taken;

    GraphText(InputStream in) throws IOException {
        SavedText saved = new SavedText(in);
        raw = saved.charset().equals(StandardCharsets.UTF_8);
        reader = new BufferedReader(
                new InputStreamReader(saved.bytes(), raw ? StandardCharsets.ISO_8859_1 : saved.charset()));
    }

    /** The line with this index, or null if there are fewer. Only before the first {@link #nextLine}. */
    String peek(int index) throws IOException {
        while (ahead.size() <= index) {
            String line = reader.readLine();
            if (line == null) {
                return null;
            }
            ahead.add(line);
        }
        return ahead.get(index);
    }

    String nextLine() throws IOException {
        return taken < ahead.size() ? ahead.set(taken++, null) : reader.readLine();
    }

    /** All the text, with a line feed after each line. What is not UTF-8 is Windows-1252, unless XML says otherwise. */
    String whole() throws IOException {
        StringBuilder text = new StringBuilder();
        long number = 1;
        for (String line = nextLine(); line != null; line = nextLine(), number++) {
            if (line.indexOf(0) >= 0) {
                throw BadInput.atLine(number, "this is binary data, not text; export the graph as CSV or graph6");
            }
            text.append(line).append('\n');
        }
        return (raw ? decode(text.toString()) : text.toString()).replaceAll("[\\uFEFF\\u200B\\x1A]", "");
    }

    private static String decode(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            Matcher declared = DECLARED.matcher(text);
            boolean named = declared.lookingAt()
                    && !declared.group(1).matches("(?i)utf.*")
                    && declared.group(1).charAt(0) != '_'
                    && Charset.isSupported(declared.group(1));
            return new String(bytes, Charset.forName(named ? declared.group(1) : "windows-1252"));
        }
    }
}
