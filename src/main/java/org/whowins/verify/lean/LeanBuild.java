package org.whowins.verify.lean;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.Scratch;

/** A build in a scratch folder, so that nothing compiled earlier is believed and the copy in a jar can be checked. */
record LeanBuild(Program lake, Scratch scratch, Duration limit) {
    private static final Duration LIMIT = Duration.ofMinutes(15);
    private static final Pattern VERSION = Pattern.compile("Lean version ([^\\s,)]+)");
    private static final Pattern PROVED = Pattern.compile(
            "^info: \\S*(?:Audit|WhoWins)\\.lean:\\d+:\\d+: proved (\\w+) from \\[(.*?)](?: stated in \\[(.*)])?$",
            Pattern.MULTILINE);
    private static final int KILLED = 137;
    private static final Pattern STARVED =
            Pattern.compile("exited with code " + KILLED + "|out of memory|No space left");
    private static final int LINES_SHOWN = 12;

    /** Looks in LEAN_HOME if that is set, and otherwise on the PATH. */
    static Optional<Program> findLake(Map<String, String> environment) throws NotProved {
        String home = environment.getOrDefault("LEAN_HOME", "");
        if (home.isBlank()) {
            return Program.onPath("lake", environment);
        }
        return Optional.of(Program.at(String.join(File.separator, home, "bin", "lake"))
                .orElseThrow(() -> NotProved.undecided("LEAN_HOME is " + home + ", which has no bin/lake.")));
    }

    static LeanBuild of(LeanProject project, Program lake, Scratch scratch) {
        project.files().forEach(scratch::write);
        return new LeanBuild(lake, scratch, LIMIT);
    }

    /** Asked inside the copy, where elan reads the pinned toolchain. */
    String leanVersion() throws NotProved {
        Program.Output output = run("--version");
        Matcher version = VERSION.matcher(output.text());
        if (output.exit() != 0 || !version.find()) {
            // So it is with an elan that cannot fetch the toolchain.
            throw NotProved.absent("Lean is not installed: " + lake.file() + " did not give its version, but said '"
                    + errors(output).lines().findFirst().orElse("") + "'.");
        }
        return version.group(1);
    }

    /** Checks every proof, and records what the audit found under each statement. */
    Built prove(String version, LeanProject project) throws NotProved {
        SortedMap<String, List<String>> axioms = new TreeMap<>();
        SortedMap<String, List<String>> statements = new TreeMap<>();
        Matcher proved = PROVED.matcher(succeed("Lean rejects the proofs", "build"));
        while (proved.find()) {
            axioms.put(
                    proved.group(1),
                    proved.group(2).isEmpty()
                            ? List.of()
                            : List.of(proved.group(2).split(", ")));
            statements.put(proved.group(1), project.lines(Objects.requireNonNullElse(proved.group(3), "")));
        }
        String table = succeed("Lean cannot print the table", "env", "lean", "--run", "Table.lean");
        return new Built(LeanManifest.of(version, axioms, statements, project, table), table);
    }

    record Built(LeanManifest manifest, String table) {}

    private String succeed(String otherwise, String... arguments) throws NotProved {
        Program.Output output = run(arguments);
        if (output.exit() == KILLED || STARVED.matcher(output.text()).find()) {
            throw NotProved.undecided("Lean was killed, or ran out of memory or disk:\n" + errors(output));
        }
        if (output.exit() != 0) {
            throw NotProved.failed(otherwise + ":\n" + errors(output));
        }
        return output.text();
    }

    private Program.Output run(String... arguments) throws NotProved {
        Program.Output output = lake.run(scratch, limit, List.of(arguments));
        if (output.timedOut()) {
            throw NotProved.undecided(
                    "'lake " + String.join(" ", arguments) + "' did not finish within " + limit.toSeconds() + " s.");
        }
        return output;
    }

    private static String errors(Program.Output output) {
        boolean marked = output.text().contains("error");
        return output.text()
                .lines()
                .dropWhile(line -> marked && !line.contains("error"))
                .limit(LINES_SHOWN)
                .collect(Collectors.joining("\n"));
    }
}
