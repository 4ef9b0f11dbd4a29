package org.whowins.cli.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.IntSupplier;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.Json;
import org.whowins.core.report.Pages;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.text.BadInput;
import picocli.CommandLine.Option;

/** A command whose answer is text for people or, with {@code --json}, an object for programs. */
public abstract class AnsweringCommand extends Subcommand {
    @Option(names = "--json", description = "Print the answer as JSON.")
    protected boolean json;

    protected final void answer(ObjectNode object, String text) {
        terminal().out().println(json ? Json.oneLine(object) : text.stripTrailing());
    }

    /**
     * Runs a job that ends by writing its page. If it stops before, the page says why, since an earlier run's would pass for this run's.
     *
     * @param out null if no page is wanted
     */
    protected final int keepingThePageTrue(Path out, String job, OptionalLong seed, IntSupplier run) {
        try {
            return run.getAsInt();
        } catch (BadInput | Undecided | OutOfMemoryError stop) {
            if (out != null && (!(stop instanceof BadInput) || Pages.hasOurPage(out))) {
                writePage(
                        out,
                        "Undecided: this run of " + job + " has no result",
                        Evidence.of(job, Kind.RANDOM, Outcome.UNDECIDED, "The run stopped: " + stop.getMessage()),
                        repeatCommand(seed));
            }
            throw stop;
        }
    }

    /** @param repeat the command that makes the run again */
    protected final void writePage(Path out, String title, Evidence evidence, String repeat) {
        writePage(out, "single.ftlh", Map.of("title", title, "evidence", evidence, "repeat", repeat));
    }

    protected final void writePage(Path out, String template, Map<String, Object> model) {
        terminal()
                .err()
                .println("Page: " + Pages.write(out, template, model, terminal().err()::println));
    }
}
