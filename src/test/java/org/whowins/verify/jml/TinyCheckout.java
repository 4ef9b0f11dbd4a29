package org.whowins.verify.jml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.jml.store.Manifest;

/** A checkout with one proved class, and a stand-in for OpenJML that prints whatever conditions a test chooses. */
public final class TinyCheckout {
    public static final String SOURCE = "spec/java/p/Sign.java";
    static final String TEXT = """
            package p;
            final class Sign {
                private Sign() {}
                /*@ normal_behavior requires x > 0; ensures \\result;
                  @ also exceptional_behavior requires x <= 0; signals_only IllegalArgumentException; pure @*/
                static boolean of(int x) {
                    if (x <= 0) { throw new IllegalArgumentException("not positive"); }
                    return x >= 1;
                }
            }
            """;
    static final String CONDITION = "proofs/conditions/Sign/of-1.smt2.gz";

    private final Path root;
    private final Path home;

    public TinyCheckout(Path folder) throws IOException {
        root = Files.createDirectories(folder.resolve("check out"));
        home = Files.createDirectories(folder.resolve("open jml"));
        write(SOURCE, TEXT);
        program("openjml", """
                if [ "$1" = --version ]; then cat "$(dirname "$0")/version"; else cat "$(dirname "$0")/transcript"; exit 1; fi""");
        version("1.0");
        translateAs("(> x 0)", "(>= x 1)");
    }

    /** A condition shaped like OpenJML's, in which the first case requires and ensures the given terms. */
    static String script(String signature, String requires, String ensures) {
        return """

                --------------------------------------

                SMT TRANSLATION OF %s
                (
                (declare-fun x () Int)
                (declare-fun |__JML_FeasCheck_| () Int)
                (declare-fun |Pre_1_10_5___1| () Bool)
                (declare-fun |Pre_2_20_15___2| () Bool)
                (assert (= |Pre_1_10_5___1| %s))
                (assert (= |Pre_2_20_15___2| (<= x 0)))
                (assert (not (and (distinct |__JML_FeasCheck_| 1) (=> |Pre_1_10_5___1| %s))))
                (push 1)
                (assert (= __JML_FeasCheck_ 0))
                (push 1)
                (check-sat)
                )

                error: Failed to start process ./translate-only
                """.formatted(signature, requires, ensures);
    }

    void translateAs(String requires, String ensures) throws IOException {
        transcript(
                script("p.Sign.Sign()", "true", "true") + script("p.Sign.of(int)", requires, ensures) + "2 errors\n");
    }

    void transcript(String text) throws IOException {
        Files.writeString(home.resolve("transcript"), text);
    }

    void version(String version) throws IOException {
        Files.writeString(home.resolve("version"), "openjml " + version + "\n");
    }

    /** Puts a shell script beside the stand-in. */
    Path program(String name, String body) throws IOException {
        Path file = Files.writeString(home.resolve(name), "#!/bin/sh\n" + body + "\n");
        if (!file.toFile().setExecutable(true)) {
            throw new IOException("cannot make " + file + " executable");
        }
        return file;
    }

    public void write(String name, String text) throws IOException {
        Files.createDirectories(file(name).getParent());
        Files.writeString(file(name), text);
    }

    Path file(String name) {
        return root.resolve(name);
    }

    Map<String, String> withOpenJml() {
        return Map.of("OPENJML_HOME", home.toString());
    }

    public Refresh refresh() {
        return refresh(withOpenJml());
    }

    Refresh refresh(Map<String, String> environment) {
        return Refresh.run(root, environment, Progress.SILENT);
    }

    public ProofCheck check(Map<String, String> environment) {
        return check(new ProofCheck.Options(false, false, environment));
    }

    ProofCheck check(ProofCheck.Options options) {
        return ProofCheck.run(new Sources(root), options, Progress.SILENT);
    }

    /** A digest of the very bytes of each file under proofs/. */
    Map<String, String> storedFiles() {
        Sources sources = new Sources(root);
        Map<String, String> digests = new TreeMap<>();
        sources.list("proofs")
                .forEach(name -> digests.put(name, Manifest.digest(Arrays.toString(sources.bytes(name)))));
        return digests;
    }

    static Map<String, Evidence> byId(List<Evidence> evidence) {
        return evidence.stream().collect(Collectors.toMap(Evidence::check, piece -> piece));
    }

    /** A second class, with nothing but its constructor. */
    void addClass(String name) throws IOException {
        write(
                "spec/java/p/" + name + ".java",
                "package p;\nfinal class " + name + " {\n private " + name + "() {}\n}\n");
        transcript(
                script("p." + name + "." + name + "()", "true", "true") + Files.readString(home.resolve("transcript")));
    }
}
