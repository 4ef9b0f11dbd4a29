package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What was released at format version 1 still answers, and still opens. The fixtures were written by that release. */
class ReleasedTest {
    private static final Path FIXTURES = Path.of("src/test/resources/org/whowins/released");
    private static final Map<String, String> CHARSETS =
            Map.of("utf-8-sig", "utf-8", "utf-16-le", "utf-16le", "utf-16-be", "utf-16be");

    static Stream<Arguments> commands() throws IOException {
        return new ObjectMapper()
                        .readerFor(JsonNode.class)
                        .<JsonNode>readValues(FIXTURES.resolve("commands.jsonl").toFile())
                        .readAll()
                        .stream()
                        .map(then -> Arguments.of(then.get("args").toString(), then));
    }

    /** A value of "*" stands for any. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("commands")
    void aCommandKeepsItsExitCodeAndItsKeys(String name, JsonNode then, @TempDir Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(
                then.get("args").valueStream().map(JsonNode::asText).toList());
        assumeFalse(arguments.contains("sh") && OS.WINDOWS.isCurrentOs());
        String saved = Files.writeString(folder.resolve("case.in"), "1 0\n1\n").toString();
        arguments.replaceAll(word -> word.equals("case.in") ? saved : word);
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

    @Test
    void theApiKeepsItsSignatures() throws IOException {
        StringWriter now = new StringWriter();
        PrintWriter out = new PrintWriter(now);
        java.util.spi.ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(
                        out,
                        out,
                        "-cp",
                        "target/classes",
                        "org.whowins.api.WhoWinsAssertions",
                        "org.whowins.api.WeightSequence");
        assertEquals(
                List.of(),
                Files.readAllLines(FIXTURES.resolve("api.txt")).stream()
                        .filter(line -> !now.toString().contains(line))
                        .toList());
    }

    @Test
    void aSavedCaseIsReadWholeAndKeepsItsAnswers() throws IOException {
        assertEquals(
                new Run(0, Files.readString(FIXTURES.resolve("case-1.out")), ""),
                Run.of("stream", FIXTURES.resolve("case-1.in").toString()));
    }

    @Test
    void aReportHasTheKeysOfTheReleasedOne(@TempDir Path folder) throws IOException {
        JsonNode now = Run.of("verify", "--claim", "W3", "--json", "--out", folder.toString())
                .json();
        try (InputStream stored = new GZIPInputStream(Files.newInputStream(FIXTURES.resolve("report.json.gz")))) {
            JsonNode then = new ObjectMapper().readTree(stored);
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

    private static void assertKeepsKeys(JsonNode then, JsonNode now) {
        then.forEachEntry((key, value) -> {
            assertEquals(value.getNodeType(), now.path(key).getNodeType(), key);
            if (key.matches("evidence|counterexamples")) {
                assertKeepsKeys(value.get(0), now.get(key).get(0));
            }
        });
    }
}
