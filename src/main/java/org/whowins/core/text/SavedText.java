package org.whowins.core.text;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Text as people save it: in a Unicode encoding, with or without a byte order mark, or else in Windows-1252. */
public final class SavedText {
    /** ICU gives this much to UTF-16 on any text with one stray NUL. */
    private static final int NO_EVIDENCE = 20;

    private static final int HEAD = 64;

    private SavedText() {}

    private static Charset charset(byte[] bytes) {
        for (CharsetMatch match : new CharsetDetector().setText(bytes).detectAll()) {
            if (match.getName().equals("UTF-8")
                    || match.getName().startsWith("UTF") && match.getConfidence() > NO_EVIDENCE) {
                return Charset.forName(match.getName());
            }
        }
        return Charset.forName("windows-1252");
    }

    /** The detector passes over a character that is cut off at the end, so it gets spaces after the last. */
    public static Charset charsetOfWhole(byte[] bytes) {
        byte[] padded = Arrays.copyOf(bytes, bytes.length + 4);
        Arrays.fill(padded, bytes.length, padded.length, (byte) ' ');
        return charset(padded);
    }

    public static String of(byte[] bytes) {
        return new String(bytes, charsetOfWhole(bytes)).replace("\uFEFF", "");
    }

    /** Goes by the bytes that have arrived, so that a slow pipe is not waited for. A byte order mark stays in the text. */
    public static Reader reader(InputStream in) throws IOException {

        byte[] head = new byte[HEAD];
        head = Arrays.copyOf(head, Math.max(0, in.read(head)));

        // The detector takes 20 ms to load, which a contest's input of digits should not pay.
        boolean ascii = true;
        for (byte one : head) {
            ascii &= one > 0;
        }
        return new InputStreamReader(
                new SequenceInputStream(new ByteArrayInputStream(head), in),
                ascii ? StandardCharsets.UTF_8 : charset(head));
    }

    /** With LF line ends, and without the invisible characters that pasting and old editors leave. */
    public static String tidy(String text) {
        return text.replaceAll("\r\n?", "\n")
                .replaceAll("[\\uFEFF\\u200B\\x1A]", "")
                .replace('\u00A0', ' ');
    }
}
