package org.whowins.core.smt.solver;

import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.Scratch;
import org.whowins.core.smt.tool.ToolTrouble;

/** An installed z3, for systems on which the library does not load. */
final class Z3Program {
    private Z3Program() {}

    static Z3 open(Program program) {
        try (Scratch scratch = Scratch.create()) {
            Duration limit = Duration.ofSeconds(30);
            String banner = program.run(scratch, limit, List.of("--version")).firstLine();
            Matcher version = Pattern.compile("Z3 version (\\S+)").matcher(banner);
            if (!version.find()) {
                throw new ToolTrouble(program.file() + " is not z3: asked for its version, it said '" + banner + "'.");
            }
            if (!program.run(scratch, limit, List.of("-p")).text().contains("decompose_patterns")) {
                throw new ToolTrouble(program.file() + " is z3 " + version.group(1)
                        + ", which lacks an option that the conditions need. Set " + Z3.VARIABLE
                        + " to z3 4.14 or later.");
            }
            return new Z3(version.group(1), script -> interpret(program, script));
        }
    }

    private static String interpret(Program program, String script) {
        try (Scratch scratch = Scratch.create()) {
            scratch.write("condition.smt2", script);
            Program.Output output = program.run(scratch, Z3.PATIENCE, List.of("warning=false", "condition.smt2"));
            return output.timedOut() ? "error: no answer in " + Z3.PATIENCE.toMinutes() + " minutes" : output.text();
        }
    }
}
