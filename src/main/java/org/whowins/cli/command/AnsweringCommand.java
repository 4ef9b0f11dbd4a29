package org.whowins.cli.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Map;
import org.whowins.core.report.Json;
import org.whowins.core.report.Pages;
import org.whowins.core.report.evidence.Evidence;
import picocli.CommandLine.Option;

/** A command whose answer is text for people or, with {@code --json}, an object for programs. */
public abstract class AnsweringCommand extends Subcommand {
    @Option(names = "--json", description = "Print the answer as JSON.")
    protected boolean json;

    protected final void answer(ObjectNode object, String text) {
        terminal().out().println(json ? Json.oneLine(object) : text.stripTrailing());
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
