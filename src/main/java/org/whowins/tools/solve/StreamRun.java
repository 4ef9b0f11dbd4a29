package org.whowins.tools.solve;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.whowins.core.text.InputFile;
import org.whowins.core.text.Printer;
import org.whowins.criterion.ChangingCycle;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditStream;

/** Says who wins a changing cycle before its edits and after each. It starts without any library. */
public final class StreamRun {
    /** Edits are read this many at a time, so that the tree can fetch their paths together. */
    private static final int BATCH = 16;

    /** Up to so many edges, fetching ahead costs more than it saves. */
    private static final int FITS_THE_CACHE = 400_000;

    private final Edit.Kind[] kinds = new Edit.Kind[BATCH];
    private final int[] ranks = new int[BATCH];
    private final int[] weights = new int[BATCH];
    private int batched;

    private final Printer printer;
    private final byte[] answers = new byte[1 << 14];
    private int filled;

    private StreamRun(Printer printer) {
        this.printer = printer;
    }

    /** @param file null or {@code -} for {@code standardInput} */
    public static void answer(String file, InputStream standardInput, Printer printer) throws IOException {
        StreamRun run = new StreamRun(printer);
        try (InputStream in = InputFile.open(file, standardInput)) {
            run.answerAll(new EditStream(in));
        } finally {
            run.flush();
        }
    }

    private void answerAll(EditStream stream) throws IOException {
        ChangingCycle cycle = start(stream.weights());
        say(cycle.firstPlayerWins());
        do {
            try {
                readBatch(stream);
            } finally {
                // The edits before a bad line are answered too.
                answerBatch(cycle);
            }
        } while (batched == BATCH);
    }

    private void readBatch(EditStream stream) throws IOException {
        for (batched = 0; batched < BATCH && stream.next(); batched++) {
            kinds[batched] = stream.kind();
            ranks[batched] = stream.rank() - 1;
            weights[batched] = stream.weight();
        }
    }

    private void answerBatch(ChangingCycle cycle) throws IOException {
        if (cycle.length() > FITS_THE_CACHE) {
            cycle.expect(ranks);
        }
        for (int i = 0; i < batched; i++) {
            if (kinds[i] == Edit.Kind.CHANGE) {
                cycle.change(ranks[i], weights[i]);
            } else if (kinds[i] == Edit.Kind.INSERT) {
                cycle.insert(ranks[i], weights[i]);
            } else {
                cycle.delete(ranks[i]);
            }
            say(cycle.firstPlayerWins());
        }
    }

    private static ChangingCycle start(int[] weights) {
        return new ChangingCycle(weights, weights.length);
    }

    private void say(boolean wins) throws IOException {
        if (filled == answers.length) {
            flush();
        }
        answers[filled++] = (byte) (wins ? '1' : '0');
        answers[filled++] = '\n';
    }

    private void flush() throws IOException {
        String text = new String(answers, 0, filled, StandardCharsets.ISO_8859_1);
        filled = 0;
        printer.print(text);
    }
}
