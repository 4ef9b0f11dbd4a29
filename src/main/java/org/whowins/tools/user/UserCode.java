package org.whowins.tools.user;

import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;

/**
 * Runs a user's code. Whatever goes wrong in it becomes a message with its place and position.
 *
 * @param place names where in the user's code something was thrown
 */
public record UserCode(Function<Throwable, String> place, Watchdog watchdog) {
    interface Call<R> {
        R on(int[] row) throws Exception;
    }

    /** For a game that its own program has made. Nothing limits its time. */
    static UserCode running(Object game) {
        String outermost = game.getClass().getNestHost().getName();
        return new UserCode(
                thrown -> Arrays.stream(thrown.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith(outermost))
                        .map(frame -> frame.getFileName() + ", line " + frame.getLineNumber())
                        .findFirst()
                        .orElse(game.getClass().getName()),
                new Watchdog(Duration.ZERO));
    }

    /** @param row null if the code works on no position; otherwise the code gets a copy */
    <R> R call(String role, int[] row, Call<R> code) {
        return watchdog.call(role, row, () -> {
            try {
                return Objects.requireNonNull(code.on(row == null ? null : row.clone()), "it returned null");
            } catch (BadInput | Undecided worded) {
                throw worded;
            } catch (OutOfMemoryError full) {
                throw new Undecided(
                        Undecided.Reason.MEMORY,
                        role + " filled Java's "
                                + Counts.of(Runtime.getRuntime().maxMemory() >> 20) + " MiB of memory" + on(row));
            } catch (Exception | Error thrown) {
                Throwable cause =
                        thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError
                                ? thrown.getCause()
                                : thrown;
                BadInput fault = new BadInput(place.apply(cause) + ": " + role + " failed" + on(row) + ": " + cause);
                fault.initCause(cause);
                throw fault;
            }
        });
    }

    /** To be asked before each call of the method that the check watches. */
    void requireSteady(String role, RepeatCheck check, int[] row) {
        check.contradiction(row).ifPresent(varying -> {
            throw new BadInput(place.apply(new Throwable()) + ": " + role + " gave two different answers" + on(varying)
                    + ". It must depend on its argument alone, and not on chance or on earlier calls.");
        });
    }

    static String on(int[] row) {
        return row == null ? "" : " on " + Case.brief(Row.text(row));
    }
}
