package org.whowins.cli.stress;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.whowins.cli.command.OutputFolder;
import org.whowins.cli.command.Words;
import org.whowins.format.BadInput;
import org.whowins.games.cycle.contest.StreamProtocol;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of {@code stress}. */
final class StressOptions {
    private static final String TIMEOUT = "2";
    private static final String SHRINK_TIME = "60";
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
            arity = "1..*",
            paramLabel = "COMMAND",
            description =
                    "The program and its arguments, passed on as they are, with no shell. It reads standard input.")
    List<String> command;

    @Option(
            names = "--protocol",
            paramLabel = "NAME",
            description = "stream, the changing cycle's contest format (default), or position, P1288's format.")
    Format protocol = Format.STREAM;

    @Option(names = "--input", paramLabel = "FILE", description = "Shrink this failing test instead of searching.")
    String input;

    @Option(names = "--max-size", paramLabel = "N", description = "The greatest n and q. Default: the contest's.")
    int maxSize = StreamProtocol.CONTEST_SIZE;

    @Option(
            names = "--given",
            paramLabel = "CONDITION",
            description =
                    "For position: try only positions on which this Java expression is true. Default: 'min == 0'.")
    String given;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "For one run. Default: " + TIMEOUT + ".")
    private String timeout = TIMEOUT;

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
        within("--max-size", maxSize, 1, StreamProtocol.LARGEST);
        within("--cases", cases, 0, MOST_CASES);
        if (given != null && protocol != Format.POSITION) {
            throw new BadInput("--given is only for --protocol position");
        }
        OutputFolder.prepare(out);
    }

    Duration timeout() {
        return Words.seconds("--timeout", timeout, 1);
    }

    Duration shrinkTime() {
        return Words.seconds("--shrink-time", shrinkTime, 0);
    }

    /** The arguments that make the same run again. */
    List<String> repeated() {
        List<String> words = new ArrayList<>(List.of("stress"));
        addUnless(words, "--protocol", protocol, Format.STREAM);
        addUnless(words, "--input", input, null);
        addUnless(words, "--max-size", maxSize, StreamProtocol.CONTEST_SIZE);
        addUnless(words, "--given", given, null);
        addUnless(words, "--timeout", timeout, TIMEOUT);
        addUnless(words, "--shrink-time", shrinkTime, SHRINK_TIME);
        addUnless(words, "--cases", cases, CASES);
        addUnless(words, "--seed", input == null ? seed : null, null);
        words.add("--");
        words.addAll(command);
        return words;
    }

    private static void addUnless(List<String> words, String option, Object value, Object usual) {
        if (value != null && !value.equals(usual)) {
            words.addAll(List.of(option, value.toString()));
        }
    }

    private static void within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInput(option + " must be from " + least + " to " + most + ", not " + value);
        }
    }


}
