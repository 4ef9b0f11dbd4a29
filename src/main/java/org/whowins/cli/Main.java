package org.whowins.cli;

import java.io.IOException;
import java.util.Arrays;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.Terminal;
import org.whowins.cli.solve.PositionRun;
import org.whowins.core.text.BadInput;
import org.whowins.tools.solve.StreamRun;

/** The entry point. It turns every way of failing into a message and an exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Terminal terminal = new Terminal(System.in, System.out, System.err);
        // Standard output is for the result, whatever a user's rule or game prints.
        System.setOut(System.err);
        System.exit(run(args, terminal));
    }

    static int run(String[] args, Terminal terminal) {
        try {
            refuseUndecoded(args);
            // A contest's inputs are answered in less time than picocli takes to start.
            if (args.length > 0
                    && args[0].equals("stream")
                    && (args.length == 1 || args.length == 2 && !args[1].startsWith("-"))) {
                StreamRun.answer(args.length == 1 ? null : args[1], terminal.in(), terminal);
                return Exit.OK;
            }
            int exit = isAPlainPosition(args) ? answer(args, terminal) : WhoWins.execute(args, terminal);
            if (exit == Exit.OK || exit == Exit.FAILED) {
                terminal.checkOutput();
            }
            return exit;
        } catch (IOException | RuntimeException | Error fault) {
            return Exit.explain(fault, terminal);
        } finally {
            terminal.out().flush();
        }
    }

    /** Java has already replaced what the locale cannot spell, so such a word names no file, vertex or program. */
    private static void refuseUndecoded(String[] args) {
        for (String word : args) {
            if (word.indexOf('\uFFFD') >= 0) {
                throw new BadInput("Java cannot read '" + word + "' in this locale; set one such as LC_ALL=C.UTF-8");
            }
        }
    }

    /** So is one position, unless it comes with an option that picocli must look at. */
    private static boolean isAPlainPosition(String[] args) {
        boolean plain = args.length > 0 && (args[0].equals("cycle") || args[0].equals("bouquet"));
        for (int index = 1; index < args.length; index++) {
            plain &= !args[index].startsWith("-") || args[index].equals("--json") && index == args.length - 1;
        }
        return plain;
    }

    private static int answer(String[] args, Terminal terminal) {
        boolean json = args[args.length - 1].equals("--json");
        return PositionRun.answer(
                args[0], Arrays.asList(args).subList(1, args.length - (json ? 1 : 0)), json, terminal);
    }
}
