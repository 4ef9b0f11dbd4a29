package org.whowins.tools.stress.program;

import java.time.Duration;

/** What is under test: it turns an input into an output. */
@FunctionalInterface
public interface Subject {
    /** @throws Interruption.Noticed if the user asked to stop, whatever the run had come to */
    Execution run(String input, Duration timeout, int mostBytes);
}
