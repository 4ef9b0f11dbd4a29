package org.whowins.tools.stress;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.EditStream;
import org.whowins.tools.stress.cycle.StreamProtocol;
import org.whowins.tools.stress.program.Execution;
import org.whowins.tools.stress.program.Subject;

/** Programs that run inside the test. They work on a plain list, and share no code with the judge. */
public final class Fakes {
    private Fakes() {}

    /** The answers of a program that misreads each edit in this way. */
    public static String answers(EditScript script, UnaryOperator<Edit> misreading) {
        List<Integer> weights = new ArrayList<>(script.start().weights());
        StringBuilder answers = new StringBuilder(wins(weights) ? "1\n" : "0\n");
        for (Edit edit : script.edits()) {
            misreading.apply(edit).applyTo(weights);
            answers.append(wins(weights) ? "1\n" : "0\n");
        }
        return answers.toString();
    }

    static boolean wins(List<Integer> weights) {
        if (weights.isEmpty()) {
            return false;
        }
        int min = Collections.min(weights);
        return min > 0 && weights.size() % 2 == 1
                || weights.indexOf(min) % 2 == 1
                || (weights.size() - 1 - weights.lastIndexOf(min)) % 2 == 1;
    }

    static Subject misreading(UnaryOperator<Edit> misreading) {
        return (input, timeout, mostBytes) -> printed(answers(script(input), misreading));
    }

    static Subject right() {
        return misreading(edit -> edit);
    }

    static Subject crashingOn(Predicate<EditScript> fatal) {
        return (input, timeout, mostBytes) -> {
            EditScript script = script(input);
            return fatal.test(script) ? crashed() : printed(new StreamProtocol(1).expected(script));
        };
    }

    static Execution printed(String output) {
        return new Execution(Execution.Ending.EXITED, 0, output, "", Duration.ofMillis(1));
    }

    static Execution crashed() {
        return new Execution(Execution.Ending.EXITED, 139, "", "oops", Duration.ofMillis(1));
    }

    static Execution timedOut(Duration timeout) {
        return new Execution(Execution.Ending.OUT_OF_TIME, 0, "", "", timeout);
    }

    static EditScript script(String input) {
        try {
            return EditStream.script(
                    new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), Integer.MAX_VALUE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
