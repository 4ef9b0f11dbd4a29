package org.whowins.verify.jml.openjml;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.whowins.core.smt.solver.Condition;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.Scratch;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.verify.jml.source.ProvedMethod;
import org.whowins.verify.jml.source.ProvedSources;

/**
 * An installed OpenJML, used as a translator.
 *
 * <p>It is told to print each method's script, and is given no solver. A solver under OpenJML would be limited in
 * seconds and could not be given the options that the conditions need, and its answers would change the order of the
 * later scripts. So a translation repeats byte for byte, and every verdict comes from {@code smt.Z3}.
 */
public record OpenJml(Program program) {
    public static final String HOME = "OPENJML_HOME";

    public static final List<String> OPTIONS = List.of(
            "--esc",
            "--code-math=safe",
            "--spec-math=bigint",
            "--check-feasibility=exit",
            "--show=smt",
            "--prover=z3_4_3",
            "--exec=" + Transcript.NO_SOLVER);

    /** The user's openjml.properties, language and encoding must not reach the conditions. */
    private static final List<String> ISOLATION = List.of(
            "-J-Duser.home=.",
            "-J-Duser.language=en",
            "-encoding",
            "UTF-8",
            "-Xmaxerrs",
            "100000",
            "-implicit:none",
            "-classpath",
            "sources",
            "-sourcepath",
            "sources");

    private static final Duration LIMIT = Duration.ofMinutes(30);

    /** Which OpenJML this is. A commit that the installation does not record is empty text. */
    public record Build(String version, String commit, String specsCommit) {}

    /** Looks in OPENJML_HOME if that is set, and otherwise on the PATH. */
    public static Optional<OpenJml> find(Map<String, String> environment) {
        String home = environment.getOrDefault(HOME, "");
        if (home.isBlank()) {
            return Program.onPath("openjml", environment).map(OpenJml::new);
        }
        File launcher = new File(home, "openjml");
        Optional<Program> program = Program.at(launcher.getPath());
        // A release's launcher is a shell script, which Windows cannot start. That is no mistake of the user's.
        if (program.isEmpty() && !launcher.canExecute()) {
            throw new ToolTrouble(HOME + " is " + home + ", which holds no program named openjml.");
        }
        return program.map(OpenJml::new);
    }

    public Build build() {
        try (Scratch scratch = Scratch.create()) {
            Program.Output output = program.run(scratch, Duration.ofMinutes(2), List.of("--version"));
            if (output.exit() != 0 || !output.firstLine().startsWith("openjml ")) {
                throw new ToolTrouble(program.file() + " does not work: asked for its version, it said '"
                        + output.firstLine() + "'.");
            }
            Path record = program.file().toRealPath().resolveSibling("version-info.txt");
            List<String> lines = Files.isRegularFile(record) ? Files.readAllLines(record) : List.of();
            return new Build(
                    output.firstLine().substring("openjml ".length()),
                    commit(lines, "OpenJML "),
                    commit(lines, "Specs "));
        } catch (IOException e) {
            throw new ToolTrouble("Cannot read the version of " + program.file() + ": " + e, e);
        }
    }

    private static String commit(List<String> lines, String label) {
        return lines.stream()
                .filter(line -> line.startsWith(label))
                .map(line -> line.substring(label.length()).strip())
                .findFirst()
                .orElse("");
    }

    /**
     * One condition for each of the methods, in their order.
     *
     * @throws NotTranslated if OpenJML says anything else, even a warning, or leaves a method out
     */
    public List<Condition> translate(ProvedSources sources, List<ProvedMethod> methods) {
        List<String> arguments = new ArrayList<>(OPTIONS);
        arguments.addAll(ISOLATION);
        boolean wholeClasses = methods.stream()
                .allMatch(method -> methods.containsAll(method.owner().methods()));
        if (!wholeClasses) {
            arguments.add("--method=" + methods.stream().map(OpenJml::pattern).collect(Collectors.joining(",")));
        }
        methods.stream().map(method -> copyOf(method.owner().file())).distinct().forEach(arguments::add);
        try (Scratch scratch = Scratch.create()) {
            sources.classFiles()
                    .forEach(file -> scratch.write(copyOf(file), sources.texts().get(file)));
            // A release may refuse a solver that is no executable file. This one is, and still cannot start.
            scratch.write(Transcript.NO_SOLVER, "#!/no/such/interpreter\n")
                    .toFile()
                    .setExecutable(true);
            Program.Output output = program.run(scratch, LIMIT, arguments);
            if (output.timedOut()) {
                throw new ToolTrouble("OpenJML did not finish within " + LIMIT.toMinutes() + " minutes.");
            }
            return new Transcript(output.text())
                    .conditions(methods.stream().map(ProvedMethod::id).toList());
        }
    }

    private static String pattern(ProvedMethod method) {
        return Pattern.quote(
                method.owner().qualifiedName() + "." + method.declaration().getNameAsString());
    }

    /** The two source roots become one. */
    private static String copyOf(String file) {
        return "sources/" + file.substring(file.indexOf("/java/") + "/java/".length());
    }
}
