package org.whowins.cli.command;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Lets a command answer Ctrl-C or SIGTERM by winding up: the JVM stays until it has, and ends with its exit code. */
public final class CtrlC {
    private static final int PATIENCE_SECONDS = 20;

    private CtrlC() {}

    public static int during(Callable<Integer> command, Runnable windUp, Terminal terminal) {
        CompletableFuture<Integer> exit = new CompletableFuture<>();
        Thread hook = new Thread(() -> {
            windUp.run();
            Runtime.getRuntime()
                    .halt(exit.completeOnTimeout(Exit.UNDECIDED, PATIENCE_SECONDS, TimeUnit.SECONDS)
                            .join());
        });
        Runtime.getRuntime().addShutdownHook(hook);
        int code = Exit.UNDECIDED;
        try {
            code = command.call();
            terminal.checkOutput();
        } catch (Exception | Error fault) {
            // The JVM may halt as soon as the code is known, so the message cannot be left to the caller.
            code = Exit.explain(fault, terminal);
        } finally {
            terminal.out().flush();
            exit.complete(code);
            withdraw(hook);
        }
        return code;
    }

    private static boolean withdraw(Thread hook) {
        try {
            return Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyRunning) {
            return false;
        }
    }
}
