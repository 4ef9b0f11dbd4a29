package org.whowins.cli.command;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.whowins.core.text.Printer;

/**
 * The three standard streams. Results go to {@code out}; progress and messages to {@code err}. Both are UTF-8 whatever
 * the locale, which would otherwise turn the letters of a name into question marks.
 */
public record Terminal(InputStream in, PrintStream out, PrintStream err) implements Printer {
    private static final int FILE_TYPE = 0xF000;
    private static final int DEVICE = 0x2000;

    /** Results did not arrive. */
    static final class OutputLost extends IOException {
        private static final long serialVersionUID = 1L;

        OutputLost() {
            super("stopped, because standard output was closed or its disk is full");
        }
    }

    public Terminal {
        out = new PrintStream(out, true, StandardCharsets.UTF_8);
        err = new PrintStream(err, true, StandardCharsets.UTF_8);
    }

    /** A print stream keeps its faults to itself until it is asked. */
    public void checkOutput() throws OutputLost {
        if (out.checkError()) {
            throw new OutputLost();
        }
    }

    @Override
    public void print(String text) throws IOException {
        out.writeBytes(text.getBytes(StandardCharsets.UTF_8));
        checkOutput();
    }

    /**
     * Whether anything is piped in. It waits for the first byte or the end, so the answer does not depend on how soon either comes.
     *
     * @param buffered standard input, which is left unread
     * @param note is printed if the wait lasts
     */
    public boolean awaitInput(BufferedInputStream buffered, String note) throws IOException {
        if (!isInputRedirected()) {
            return false;
        }
        Future<?> noted = CompletableFuture.runAsync(
                () -> err.println(note), CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS));
        buffered.mark(1);
        boolean piped = buffered.read() >= 0;
        buffered.reset();
        noted.cancel(false);
        return piped;
    }

    /** Whether standard input is a pipe or a file, and not the keyboard. */
    private boolean isInputRedirected() {
        if (in != System.in) {
            return true;
        }
        try {
            return ((Integer) Files.getAttribute(Path.of("/dev/stdin"), "unix:mode") & FILE_TYPE) != DEVICE;
        } catch (IOException | UnsupportedOperationException notUnix) {
            return System.console() == null;
        }
    }
}
