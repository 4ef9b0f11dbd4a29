package org.whowins.verify.claims.fault;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.Scratch;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedSources;

/** Compiles a faulty class, and runs the searches against it in another JVM, where it can hang or crash harmlessly. */
final class SearchJudge implements FaultJudge {
    private static final Duration CONTROL_LIMIT = Duration.ofMinutes(10);
    /** How many times the unchanged code's time a fault gets, before it counts as hanging. */
    private static final int PATIENCE = 3;

    private static final int MOST_CHARACTERS = 160;

    private final JavaCompiler compiler;
    private final String mainClass;
    private final ProvedSources unchanged;
    private final ProvedCode code;
    private final FaultVerdict control;
    private final Duration limit;

    /** @param mainClass runs the searches; it exits with 0 if all hold, and otherwise prints the failure and exits with 1 */
    SearchJudge(JavaCompiler compiler, String mainClass, ProvedSources unchanged, ProvedCode code) {
        this.compiler = compiler;
        this.mainClass = mainClass;
        this.unchanged = unchanged;
        this.code = code;
        long start = System.nanoTime();
        try (Scratch scratch = Scratch.create()) {
            control = compileAndSearch(scratch, unchanged, unchanged.classFiles(), CONTROL_LIMIT);
        }
        limit = Duration.ofNanos(System.nanoTime() - start)
                .multipliedBy(PATIENCE)
                .plusSeconds(10);
    }

    @Override
    public FaultVerdict control() {
        return control;
    }

    @Override
    public FaultVerdict judge(PlantedFault fault, ProvedSources planted) {
        List<String> file = List.of(fault.file(code));
        try (Scratch scratch = Scratch.create()) {
            String name = fault.method(code, fault.in()).owner().qualifiedName().replace('.', '/') + ".class";
            Sources built = new Sources(scratch.folder());
            if (compile(scratch, unchanged, file, "right").isEmpty()
                    && compile(scratch, planted, file, "wrong").isEmpty()
                    && Arrays.equals(built.bytes("right/" + name), built.bytes("wrong/" + name))) {
                return new FaultVerdict(FaultVerdict.Kind.ACCEPTED, "nothing to catch: it compiles to the same code");
            }
            return compileAndSearch(scratch, planted, file, limit);
        }
    }

    private FaultVerdict compileAndSearch(
            Scratch scratch, ProvedSources sources, List<String> files, Duration allowed) {
        String errors = compile(scratch, sources, files, "classes");
        if (!errors.isEmpty()) {
            return new FaultVerdict(FaultVerdict.Kind.BROKEN, "does not compile: " + errors);
        }
        Program java = new Program(Path.of(System.getProperty("java.home"), "bin", "java"));
        Program.Output output = java.run(
                scratch,
                allowed,
                List.of("-Xmx1g", "-XX:+UseSerialGC", "-cp", "classes" + File.pathSeparator + classPath(), mainClass));
        if (output.timedOut()) {
            return new FaultVerdict(FaultVerdict.Kind.REJECTED, "catch it: they hang");
        }
        String said = output.firstLine().replaceAll("\\s+", " ");
        said = said.length() > MOST_CHARACTERS ? said.substring(0, MOST_CHARACTERS) + "..." : said;
        return switch (output.exit()) {
            case 0 -> new FaultVerdict(FaultVerdict.Kind.ACCEPTED, "find nothing");
            case 1 -> new FaultVerdict(FaultVerdict.Kind.REJECTED, "catch it: " + said);
            default ->
                new FaultVerdict(FaultVerdict.Kind.BROKEN, "ended with exit code " + output.exit() + ": " + said);
        };
    }

    /** The compiler's complaint; empty if there is none. */
    private String compile(Scratch scratch, ProvedSources sources, List<String> files, String folder) {
        String target = scratch.folder().resolve(folder).toString();
        Stream<String> options =
                Stream.of("-g:none", "-proc:none", "-encoding", "UTF-8", "-cp", classPath(), "-d", target);
        Stream<String> copies = files.stream()
                .map(file -> scratch.write(file, sources.texts().get(file)).toString());
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int exit = compiler.run(
                null, messages, messages, Stream.concat(options, copies).toArray(String[]::new));
        return exit == 0
                ? ""
                : messages.toString(StandardCharsets.UTF_8).lines().findFirst().orElse("exit code " + exit);
    }

    private static String classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
