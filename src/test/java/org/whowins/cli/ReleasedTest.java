package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.cli.solve.ExampleCommand;
import org.whowins.verify.jml.store.Manifest;
import org.whowins.verify.jml.store.ManifestJson;
import org.whowins.verify.lean.LeanManifest;

/** What was released still answers, and still opens. The fixtures were written by the releases, and are never edited. */
class ReleasedTest {
    private static final Path FIXTURES = Path.of("src/test/resources/org/whowins/released");
    private static final Map<String, String> CHARSETS =
            Map.of("utf-8-sig", "utf-8", "utf-16-le", "utf-16le", "utf-16-be", "utf-16be");

    /** These take seconds, and are left to {@link ReleasedCheck}. */
    static final Set<String> SLOW = Set.of("prove", "discover", "stress");

    static Stream<Arguments> quickCommands() throws IOException {
        return commands(command -> !SLOW.contains(command));
    }

    static Stream<Arguments> commands(Predicate<String> wanted) throws IOException {
        return new ObjectMapper()
                        .readerFor(JsonNode.class)
                        .<JsonNode>readValues(FIXTURES.resolve("commands.jsonl").toFile())
                        .readAll()
                        .stream()
                        .filter(then -> wanted.test(then.at("/args/0").asText()))
                        .map(then -> Arguments.of(then.get("args").toString(), then));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("quickCommands")
    void aCommandKeepsItsExitCodeAndItsKeys(String name, JsonNode then, @TempDir Path folder) throws IOException {
        assertAnswersAsReleased(then, folder);
    }

    /** A value of "*" stands for any. */
    static void assertAnswersAsReleased(JsonNode then, Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(
                then.get("args").valueStream().map(JsonNode::asText).toList());
        assumeFalse(arguments.contains("sh") && OS.WINDOWS.isCurrentOs());
        String saved = Files.writeString(folder.resolve("case.in"), "1 0\n1\n").toString();
        arguments.replaceAll(word -> word.equals("case.in") ? saved : word);
        arguments.replaceAll(word -> word.endsWith(".java") ? ExampleCommand.FOLDER + "/" + word : word);
        arguments.addAll(1, arguments.get(0).equals("stress") ? List.of("--out", folder.toString()) : List.of());
        String encoding = then.get("encoding").asText();
        Run run = Run.withInput(
                ((encoding.endsWith("sig") ? "\uFEFF" : "") + then.get("input").asText())
                        .getBytes(CHARSETS.getOrDefault(encoding, encoding)),
                arguments.toArray(String[]::new));
        List<JsonNode> now = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(run.out())
                .readAll();
        assertEquals(
                List.of(then.get("exit").asInt(), then.get("output").size()),
                List.of(run.exit(), now.size()),
                run.err());
        for (int line = 0; line < now.size(); line++) {
            JsonNode expected = then.get("output").get(line);
            if (now.get(line) instanceof ObjectNode object) {
                object.retain(
                        expected.properties().stream().map(Map.Entry::getKey).toList());
                expected.properties().stream()
                        .filter(key -> key.getValue().asText().equals("*") && object.has(key.getKey()))
                        .forEach(key -> object.put(key.getKey(), "*"));
            }
            assertEquals(expected, now.get(line));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("offeredTypes")
    void anOfferedTypeKeepsItsSignatures(String type, List<String> then) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed);
        ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-cp", "target/classes", type);
        List<String> now = printed.toString().lines().toList();
        assertEquals(
                List.of(), then.stream().filter(line -> !now.contains(line)).toList());
    }

    /** Each type with its lines, as javap printed them. */
    static Stream<Arguments> offeredTypes() throws IOException {
        return Stream.of(Files.readString(FIXTURES.resolve("api.txt")).split("(?m)^(?=public)"))
                .map(type -> Arguments.of(
                        type.replaceFirst("(?s).*?(?:class|interface) (\\S+).*", "$1"),
                        type.lines().toList()));
    }

    @Test
    void aSavedCaseIsReadWholeAndKeepsItsAnswers() throws IOException {
        assertEquals(
                new Run(0, Files.readString(FIXTURES.resolve("case-1.out")), ""),
                Run.of("stream", FIXTURES.resolve("case-1.in").toString()));
    }

    @Test
    void aReportHasTheKeysOfTheReleasedOnesAndReplacesThem(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("report.json"), unzipped("report-latest.json.gz"));
        Run run = Run.of("verify", "--claim", "W3", "--json", "--out", folder.toString());
        assertFalse(run.err().contains("was not written by whowins"), run.err());
        JsonNode now = run.json();
        for (String report : List.of("report-first.json.gz", "report-latest.json.gz")) {
            JsonNode then = new ObjectMapper().readTree(unzipped(report));
            assertEquals(then.get("formatVersion"), now.get("formatVersion"));
            assertKeepsKeys(then, now);
            assertKeepsKeys(
                    then.get("claims")
                            .valueStream()
                            .filter(claim -> claim.get("id").asText().equals("W3"))
                            .findFirst()
                            .orElseThrow(),
                    now.get("claims").get(0));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void bothManifestsOpenWhole(int version) throws IOException {
        String jml = unzipped("jml-manifest-" + version + ".json.gz");
        assertOpensWhole(jml, Manifest.parse(jml));
        String lean = unzipped("lean-manifest-" + version + ".json.gz");
        assertOpensWhole(lean, ManifestJson.parse(LeanManifest.FILE, lean, LeanManifest.class));
    }

    private static void assertOpensWhole(String stored, Object opened) throws IOException {
        JsonNode now = new ObjectMapper().readTree(ManifestJson.text(opened));
        new ObjectMapper().readTree(stored).forEachEntry((key, value) -> assertEquals(value, now.get(key), key));
    }

    private static String unzipped(String fixture) throws IOException {
        try (InputStream stored = new GZIPInputStream(Files.newInputStream(FIXTURES.resolve(fixture)))) {
            return new String(stored.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static void assertKeepsKeys(JsonNode then, JsonNode now) {
        then.forEachEntry((key, value) -> {
            assertEquals(value.getNodeType(), now.path(key).getNodeType(), key);
            if (key.matches("evidence|counterexamples")) {
                assertKeepsKeys(value.get(0), now.get(key).get(0));
            }
        });
    }
}
