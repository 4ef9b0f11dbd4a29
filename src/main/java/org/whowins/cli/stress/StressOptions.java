package org.whowins.cli.stress;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.whowins.cli.command.GameArgument;
import org.whowins.cli.command.OutputFolder;
import org.whowins.cli.command.Words;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.text.BadInput;
import org.whowins.tools.stress.cycle.StreamProtocol;
import org.whowins.tools.stress.game.NumberText;
import org.whowins.tools.stress.game.TestFormat;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of {@code stress}. */
final class StressOptions {
    private static final String TIMEOUT = "2";
    private static final String SHRINK_TIME = "60";
    private static final String PROOF_TIME = "5";
    private static final String ANSWERS = "YES,NO";
    private static final int USUAL_LONGEST = 1000;
    private static final int MOST_EXPORTED = 5000;
    private static final int CASES = 150;
    private static final int MOST_CASES = 1_000_000;

    enum Format {
        STREAM,
        POSITION;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(
            arity = "0..*",
            paramLabel = "COMMAND",
            description =
                    "The program and its arguments, passed on as they are, with no shell. It reads standard input.")
    List<String> command = new ArrayList<>();

    @Option(names = "--game", paramLabel = "GAME", description = "Test against this game: " + GameArgument.HELP)
    String game;

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            description =
                    "With --game: judges the positions beyond the solver, unless the prover or a search refutes it.")
    String rule;

    @Option(
            names = "--proof-time",
            paramLabel = "SECONDS",
            description = "With --rule: the prover's time for it. Default: " + PROOF_TIME + ".")
    private String proofTime = PROOF_TIME;

    @Option(
            names = "--answers",
            paramLabel = "WIN,LOSS",
            description = "With --game: what the program prints. Default: " + ANSWERS + ".")
    private String answers = ANSWERS;

    @Option(names = "--misere", description = GameArgument.MISERE)
    boolean misere;

    @Option(names = "--multi", description = "With --game: a file starts with a count of tests.")
    private boolean multi;

    @Option(
            names = "--length",
            paramLabel = "A..B",
            description = "With --game: the lengths of a list. Default: 1.." + USUAL_LONGEST + ".")
    private String length;

    @Option(
            names = "--protocol",
            paramLabel = "NAME",
            description = "stream, the changing cycle's contest format (default), or position, P1288's format.")
    Format protocol = Format.STREAM;

    @Option(names = "--input", paramLabel = "FILE", description = "Shrink this failing test instead of searching.")
    String input;

    @Option(
            names = "--max-size",
            paramLabel = "N",
            description = "The greatest n and q. Default: the contest's. With --game, the same as --length 1..N.")
    Integer maxSize;

    @Option(
            names = "--given",
            paramLabel = "CONDITION",
            description =
                    "With --game or for position: try only positions on which this Java expression is true. Default for position: 'min == 0'.")
    String given;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "For one run. Default: " + TIMEOUT + ".")
    private String timeout = TIMEOUT;

    @Option(
            names = "--memory",
            paramLabel = "MIB",
            description = "The most memory that a run may hold, on Linux. Default: no limit.")
    Integer memory;

    @Option(
            names = "--export",
            paramLabel = "DIR",
            description = "Write every case as DIR/NAME.in and DIR/NAME.ans. Then COMMAND may be left out.")
    Path export;

    @Option(
            names = "--export-ending",
            paramLabel = "ans|out",
            description = "The answers' ending. oj wants out. Default: ans.")
    String exportEnding = "ans";

    @Option(
            names = "--shrink-time",
            paramLabel = "SECONDS",
            description = "Stop shrinking after so long. Default: " + SHRINK_TIME + ".")
    private String shrinkTime = SHRINK_TIME;

    @Option(names = "--cases", paramLabel = "N", description = "How many random cases to draw. Default: " + CASES + ".")
    int cases = CASES;

    @Option(names = "--seed", paramLabel = "N", description = "Repeat the run that had this seed.")
    long seed = new Random().nextInt(1_000_000);

    @Option(names = "--out", paramLabel = "DIR", description = "Save the case in DIR, and write DIR/index.html.")
    Path out;

    /** Refuses at once what would otherwise fail after minutes of testing. */
    void validate() {
        timeout();
        shrinkTime();
        within("--max-size", contestSize(), 1, StreamProtocol.LARGEST);
        within("--cases", cases, 0, export == null ? MOST_CASES : MOST_EXPORTED);
        within("--memory", memory == null ? 1 : memory, 1, Integer.MAX_VALUE);
        if (command.isEmpty() && export == null) {
            throw new BadInput("the COMMAND is missing. Put your program after --, as in 'stress -- ./solution'");
        }

        if (!exportEnding.matches("ans|out") || export != null && input != null) {
            throw new BadInput("--export writes the cases of a search, not --input, and its ending is ans or out");
        }
        OutputFolder.prepare("--export", export);
        if (given != null && isForAStream()) {
            throw new BadInput("--given is only for --protocol position and --game");
        }
        OutputFolder.prepare(out);
    }

    int contestSize() {
        return maxSize == null ? StreamProtocol.CONTEST_SIZE : maxSize;
    }

    boolean isForAStream() {
        return game == null && protocol == Format.STREAM;
    }

    /** 0 for no limit. */
    long memoryBytes() {
        return memory == null ? 0 : (long) memory << 20;
    }

    TestFormat format(RowGame<?> played) {
        return new TestFormat(multi, played.format().orElseGet(() -> NumberText.of(played.shape(), answers)));
    }

    RowSpace tested(RowGame<?> played) {
        int[] lengths = length != null
                ? Words.range("--length", length)
                : new int[] {1, maxSize == null ? USUAL_LONGEST : maxSize};
        within("--length", lengths[0], 1, StreamProtocol.LARGEST);
        within("--length", lengths[1], 1, StreamProtocol.LARGEST);
        return played.shape().hasAnyLength() ? played.space().ofCounts(lengths[0], lengths[1]) : played.space();
    }

    Duration timeout() {
        return Words.seconds("--timeout", timeout, 1);
    }

    Duration proofTime() {
        return Words.seconds("--proof-time", proofTime, 1);
    }

    Duration shrinkTime() {
        return Words.seconds("--shrink-time", shrinkTime, 0);
    }

    private static void within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInput(option + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
