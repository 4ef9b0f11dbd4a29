package org.whowins.tools.prove.lean;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.Scratch;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.tools.prove.lean.LeanVerdict.Status;

/**
 * One theorem about any game, as a file that stock Lean checks.
 *
 * @param statement Lean text that defines {@code Claim : Prop}, and all that a reader needs to understand it
 * @param proof Lean text that proves {@code theorem proof : Claim}
 */
public record TheoremFile(String statement, String proof) {
    public static final String NAME = "Theorem.lean";

    /** Excluded middle rests on all three axioms, so with it every proof has the same list. */
    private static final String ENDING = """
            /-! # The theorem, which may rest on Lean's three standard axioms and on nothing else -/

            theorem claim : Claim := (Classical.em True).elim (fun _ => proof) (fun _ => proof)

            /-- info: 'claim' depends on axioms: [propext, Classical.choice, Quot.sound] -/
            #guard_msgs in #print axioms claim
            """;

    private static final Duration LIMIT = Duration.ofMinutes(5);
    private static final Pattern COMPLAINT = Pattern.compile(Pattern.quote(NAME) + ":\\d+:\\d+: error");
    private static final Pattern STARVED = Pattern.compile("out of memory|excessive memory|deep recursion");
    private static final int LINES_SHOWN = 6;

    /** A user's words for a comment. They can neither end it nor open another. */
    public static String inComment(String words) {
        return words.replaceAll("\\R|\\p{Cntrl}", " ").replace("-/", "- /").replace("/-", "/ -");
    }

    public String text() {
        return String.join("\n", statement, "/-! # The proof -/\n", proof, ENDING);
    }

    /** Has Lean check it, where the project's version of Lean is in LEAN_HOME or on the PATH. */
    public LeanVerdict judge(Map<String, String> environment) {
        String home = environment.getOrDefault("LEAN_HOME", "");
        Optional<Program> lean = home.isBlank()
                ? Program.onPath("lean", environment)
                : Program.at(String.join(File.separator, home, "bin", "lean"));
        if (lean.isEmpty()) {
            return unchecked(
                    home.isBlank() ? "Lean is not installed" : "LEAN_HOME is " + home + ", which has no bin/lean");
        }
        try (Scratch scratch = Scratch.create()) {
            // If the program is elan's, this file chooses the version.
            scratch.write("lean-toolchain", LeanLibrary.toolchain());
            scratch.write(NAME, text());
            String version =
                    lean.get().run(scratch, LIMIT, List.of("--version")).text();
            return version.contains("version " + LeanLibrary.version() + ",")
                    ? verdictOn(lean.get().run(scratch, LIMIT, List.of(NAME)))
                    : unchecked(lean.get().file() + " is not Lean " + LeanLibrary.version());
        } catch (ToolTrouble trouble) {
            return unchecked("Lean could not be run (" + trouble.getMessage() + ")");
        }
    }

    private static LeanVerdict verdictOn(Program.Output output) {
        if (!output.timedOut() && output.exit() == 0) {
            return new LeanVerdict(Status.CHECKED, NAME + " was checked by Lean " + LeanLibrary.version() + ".");
        }
        if (!COMPLAINT.matcher(output.text()).find()
                || STARVED.matcher(output.text()).find()) {
            return unchecked(
                    output.timedOut()
                            ? "Lean did not finish within " + LIMIT.toMinutes() + " minutes"
                            : "Lean was stopped or ran out of memory");
        }
        String complaint = output.text()
                .lines()
                .dropWhile(line -> !COMPLAINT.matcher(line).find())
                .limit(LINES_SHOWN)
                .collect(Collectors.joining("\n"));
        return new LeanVerdict(Status.REJECTED, "Lean rejected " + NAME + ", so it was not written:\n" + complaint);
    }

    private static LeanVerdict unchecked(String reason) {
        return new LeanVerdict(
                Status.WRITTEN,
                NAME + " was written and not checked, since " + reason + ". To check it, run 'lean " + NAME
                        + "' with Lean " + LeanLibrary.version() + ".");
    }
}
