package org.whowins.cli.solve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.Subcommand;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.WholeFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "example",
        description = "List the example games, or write one into the current folder.",
        footer = "%nExample:%n  whowins example Nim && whowins table Nim.java")
public final class ExampleCommand extends Subcommand {
    public static final String FOLDER = "src/examples/java";

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            description = "The game to write as NAME.java. No file is overwritten.")
    private String name;

    @Option(names = "--out", paramLabel = "DIR", description = "Write it there instead.")
    private Path out = Path.of("");

    @Override
    public Integer call() throws IOException {
        Sources carried = Sources.carried();
        Map<String, String> games = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        carried.list(FOLDER)
                .forEach(file -> games.put(file.substring(FOLDER.length() + 1).replace(".java", ""), file));
        if (name == null) {
            games.forEach((game, file) -> terminal()
                    .out()
                    .printf("%-12s %s%n", game, carried.text(file).replaceFirst("(?s).*?/\\*\\* (.*?) \\*/.*", "$1")));
            return Exit.OK;
        }
        String source = games.get(name.replaceFirst("\\.java$", ""));
        if (source == null) {
            throw new BadInput(
                    "there is no example '" + name + "'. There are " + String.join(", ", games.keySet()) + ".");
        }
        Path file = out.resolve(source.substring(FOLDER.length() + 1));
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInput(file + " exists already, and is left as it is");
        }
        terminal().out().println(WholeFile.write(file, carried.text(source)));
        return Exit.OK;
    }
}
