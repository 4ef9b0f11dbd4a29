package org.whowins.core.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.OptionalInt;

/** Reads whole numbers that white space separates, and knows the line of each. */
public final class Numbers {
    /** What {@link #next} returns at the end of the input. */
    public static final int END = -1;

    private static final int NOT_A_NUMBER = -2;
    private static final int SHOWN = 24;
    private static final char TYPESET_MINUS = '\u2212';
    /** So many digits cannot overflow. */
    private static final int SAFE_DIGITS = 9;

    private final Reader in;
    private final char[] buffer = new char[1 << 14];
    private final char[] word = new char[SHOWN];
    private int wordLength;
    private int at;
    private int filled;
    private long line = 1;
    private long wordLine = 1;
    private int ahead = ' ';

    public Numbers(InputStream in) throws IOException {
        this.in = SavedText.reader(in);
    }

    /** The line of the number that was read last. */
    public long line() {
        return wordLine;
    }

    /**
     * The next number, from 0 to {@link Integer#MAX_VALUE}, or {@link #END}.
     *
     * @param what the number's role, for a message
     */
    public int next(String what) throws IOException {
        // Nearly every number is a few digits between single spaces. A short method is compiled sooner.
        int limit = at + SAFE_DIGITS;
        if (limit >= filled || ahead != ' ' && ahead != '\n') {
            return nextWord(what);
        }
        char[] text = buffer;
        int end = at;
        int value = 0;
        int c = text[end];
        while (c >= '0' && c <= '9' && end < limit) {
            value = value * 10 + c - '0';
            c = text[++end];
        }
        if (end == at || c != ' ' && c != '\n') {
            return nextWord(what);
        }
        line += ahead == '\n' ? 1 : 0;
        wordLine = line;
        ahead = c;
        at = end + 1;
        return value;
    }

    /** The next number, which may be any {@code int}. Empty at the end of the input. */
    public OptionalInt nextSigned(String what) throws IOException {
        return hasNext() ? OptionalInt.of(readWord(what, true)) : OptionalInt.empty();
    }

    private int nextWord(String what) throws IOException {
        return hasNext() ? readWord(what, false) : END;
    }

    private int readWord(String what, boolean signed) throws IOException {
        wordLine = line;
        wordLength = 0;
        boolean negative = signed && (ahead == '-' || ahead == TYPESET_MINUS);
        boolean hasSign = negative || ahead == '+';
        long most = negative ? -(long) Integer.MIN_VALUE : Integer.MAX_VALUE;
        long value = 0;
        int c = ahead;
        while (c >= 0 && !isSpace(c) && (value != NOT_A_NUMBER || wordLength < SHOWN)) {
            if (c >= '0' && c <= '9' && value != NOT_A_NUMBER) {
                value = value * 10 + c - '0';
                value = value > most ? NOT_A_NUMBER : value;
            } else if (!hasSign || wordLength > 0) {
                value = NOT_A_NUMBER;
            }
            if (wordLength < SHOWN) {
                word[wordLength++] = (char) c;
            }
            c = read();
        }
        ahead = c;
        if (value == NOT_A_NUMBER || hasSign && wordLength == 1) {
            throw refusal(what, signed);
        }
        return (int) (negative ? -value : value);
    }

    /** Whether anything but white space is left. */
    public boolean hasNext() throws IOException {
        while (isSpace(ahead)) {
            int passed = ahead;
            ahead = read();
            if (passed == '\n' || passed == '\r' && ahead != '\n') {
                line++;
            }
        }
        return ahead >= 0;
    }

    /** Whether nothing else stands on the line of the last number. It does not wait for the next line. */
    public boolean atLineEnd() throws IOException {
        if (ahead == '\n') {
            return true;
        }
        while (line == wordLine && isSpace(ahead) && ahead != '\n' && ahead != '\r') {
            ahead = read();
        }
        return line != wordLine || ahead < 0 || isSpace(ahead);
    }

    /** The line on which the next word stands. */
    public long nextLine() throws IOException {
        hasNext();
        return line;
    }

    private BadInput refusal(String what, boolean signed) {
        String text = new String(word, 0, wordLength).replaceAll("\\p{C}", "?");
        String shown = "'" + text + (wordLength == SHOWN ? "...'" : "'");
        String cause;
        if (wordLine == 1 && text.matches("(PK)?\\?.*")) {
            cause =
                    " must be a whole number, but this is a compressed file or a workbook, not text; unpack or export it first";
        } else if (text.matches("\\+?[0-9]+")) {
            cause = " is at most " + Integer.MAX_VALUE + ", but found " + shown;
        } else if (text.matches("[-\u2212][0-9]+")) {
            cause = (signed ? " is at least " + Integer.MIN_VALUE : " cannot be negative") + ", but found " + shown;
        } else {
            cause = " must be a whole number, but found " + shown
                    + (text.matches(".*[,;].*") ? "; separate numbers with spaces, and do not group digits" : "");
        }
        return BadInput.atLine(wordLine, what + cause);
    }

    /** Pasted text brings no-break spaces, joined files bring byte order marks, and DOS ends a file with Ctrl-Z. */
    private static boolean isSpace(int c) {
        return c == ' '
                || c >= '\t' && c <= '\r'
                || c == 0x1A
                || c > 0x7F && (Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B);
    }

    private int read() throws IOException {
        if (at == filled) {
            at = 0;
            filled = Math.max(0, in.read(buffer));
            if (filled == 0) {
                return -1;
            }
        }
        return buffer[at++];
    }
}
