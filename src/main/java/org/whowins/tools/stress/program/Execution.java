package org.whowins.tools.stress.program;

import java.time.Duration;

/**
 * One run of a program.
 *
 * @param exit the exit code, which means something only if the program ended by itself
 * @param errors the start and the end of what it wrote to standard error
 */
public record Execution(Ending ending, int exit, String output, String errors, Duration time) {
    public enum Ending {
        EXITED,
        OUT_OF_TIME,
        TOO_MUCH_OUTPUT,
        TOO_MUCH_MEMORY
    }
}
