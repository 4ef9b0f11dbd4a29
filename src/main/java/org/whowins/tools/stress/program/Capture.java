package org.whowins.tools.stress.program;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Empties a pipe without ever waiting on it, and keeps a bounded start and end of what came through. */
final class Capture {
    private final InputStream pipe;
    private final int headSize;
    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private final byte[] tail;
    private final byte[] buffer = new byte[1 << 16];
    private int tailFilled;
    private long total;

    Capture(InputStream pipe, int headSize, int tailSize) {
        this.pipe = pipe;
        this.headSize = headSize;
        tail = new byte[tailSize];
    }

    /** Reads once, and tells whether there was anything. */
    boolean poll() throws IOException {
        int ready = Math.min(pipe.available(), buffer.length);
        int count = ready == 0 ? 0 : Math.max(0, pipe.read(buffer, 0, ready));
        int toHead = Math.min(count, headSize - head.size());
        head.write(buffer, 0, toHead);
        int toTail = Math.min(count - toHead, tail.length);
        int kept = Math.min(tailFilled, tail.length - toTail);
        System.arraycopy(tail, tailFilled - kept, tail, 0, kept);
        System.arraycopy(buffer, count - toTail, tail, kept, toTail);
        tailFilled = kept + toTail;
        total += count;
        return count > 0;
    }

    boolean overflowed() {
        return total > headSize;
    }

    String text() {
        long lost = total - head.size() - tailFilled;
        return head.toString(StandardCharsets.UTF_8)
                + (lost > 0 && tail.length > 0 ? "\n... " + lost + " more bytes ...\n" : "")
                + new String(tail, 0, tailFilled, StandardCharsets.UTF_8);
    }
}
