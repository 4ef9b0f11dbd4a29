package org.whowins.cli.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.whowins.report.Json;
import picocli.CommandLine.Option;

/** A command whose answer is text for people or, with {@code --json}, an object for programs. */
public abstract class AnsweringCommand extends Subcommand {
    @Option(names = "--json", description = "Print the answer as JSON.")
    protected boolean json;

    protected final void answer(ObjectNode object, String text) {
        terminal().out().println(json ? Json.oneLine(object) : text.stripTrailing());
    }
}
