package org.whowins.tools.stress;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.Json;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.SavedText;
import org.whowins.core.text.WholeFile;

/**
 * Tests that were written into a folder, as {@code 0001.in} and its answer.
 *
 * @param unprovedAnswers how many of their answers rest on a rule that is not proved
 */
public record Export(Path folder, String limits, int cases, long unprovedAnswers) {
    private static final Pattern INPUT = Pattern.compile("[0-9]{4,}\\.in");
    private static final String UNPROVED = "whowins-unproved.txt";

    /**
     * Adds each allowed case that the folder lacks. No test is overwritten.
     *
     * @param ending of the answers' files
     * @throws BadInput before anything is written, if the folder's tests are of another problem
     */
    public static <T> Export to(Path folder, String ending, Protocol<T> protocol, List<Batch<T>> batches)
            throws IOException {
        Map<String, T> wanted = new LinkedHashMap<>();
        batches.stream()
                .flatMap(batch -> batch.tests().get())
                .filter(protocol::allows)
                .forEachOrdered(
                        test -> wanted.merge(protocol.input(test), test, (one, other) -> alike(one, other, protocol)));
        SortedMap<String, T> held = earlierTests(folder, ending, protocol, wanted);
        Set<String> inputs = held.values().stream().map(protocol::input).collect(Collectors.toCollection(HashSet::new));
        protocol.crossCheck(wanted.values());
        Iterator<SavedCase> free = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> SavedCase.named(folder, String.format(Locale.ROOT, "%04d", number), ending))
                .filter(SavedCase::isFree)
                .iterator();
        for (Map.Entry<String, T> test : wanted.entrySet()) {
            if (!inputs.contains(test.getKey())) {
                SavedCase files = free.next().write(test.getKey(), protocol.expected(test.getValue()));
                held.put(files.input().getFileName().toString(), test.getValue());
            }
        }
        listUnproved(folder, held, protocol);
        return new Export(
                folder,
                protocol.limits(),
                wanted.size(),
                wanted.values().stream().mapToLong(protocol::unprovedAnswers).sum());
    }

    public String text() {
        return "Exported " + Counts.of(cases, "case") + " to " + folder + ". Limits: " + limits + "."
                + (unprovedAnswers == 0
                        ? ""
                        : "\n" + StressReport.unproved(unprovedAnswers) + " " + folder.resolve(UNPROVED)
                                + " lists the tests.");
    }

    public ObjectNode json(long seed) {
        return Json.object().put("seed", seed).put("cases", cases).put("unprovedAnswers", unprovedAnswers);
    }

    /** Of two cases with one input. A user's format may leave out a number that matters. */
    private static <T> T alike(T one, T other, Protocol<T> protocol) {
        if (!protocol.expected(one).equals(protocol.expected(other))) {
            throw new BadInput(Case.brief(one) + " and " + Case.brief(other)
                    + " are written as the same input, but have different answers, so nothing was exported");
        }
        return one;
    }

    /** By their files' names. They may stay only if each is a test of this problem, with this problem's answer. */
    private static <T> SortedMap<String, T> earlierTests(
            Path folder, String ending, Protocol<T> protocol, Map<String, T> byInput) throws IOException {
        SortedMap<String, T> tests = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (String name : files.map(file -> file.getFileName().toString())
                    .filter(INPUT.asMatchPredicate())
                    .sorted()
                    .toList()) {
                SavedCase earlier = SavedCase.named(folder, FilenameUtils.removeExtension(name), ending);
                tests.put(
                        name,
                        testIn(earlier, protocol, byInput)
                                .orElseThrow(() -> new BadInput("--export: " + earlier.input() + " and "
                                        + earlier.expected().getFileName()
                                        + " cannot be read as a test of this problem with its answer, so nothing was exported."
                                        + " Choose another folder, or remove the earlier tests")));
            }
        }
        return tests;
    }

    private static <T> Optional<T> testIn(SavedCase files, Protocol<T> protocol, Map<String, T> byInput)
            throws IOException {
        if (!Files.isRegularFile(files.expected())) {
            return Optional.empty();
        }
        try {
            byte[] input = Files.readAllBytes(files.input());
            // Not every format can be read back, but a text that this run writes is known.
            T known = byInput.get(new String(input, StandardCharsets.UTF_8));
            T test = known == null ? protocol.read(new ByteArrayInputStream(input)) : known;
            String answer = SavedText.of(Files.readAllBytes(files.expected()));
            return Optional.of(test)
                    .filter(read -> Comparison.of(protocol.admitting(read).expected(read), answer)
                            .matches());
        } catch (BadInput | Undecided notOfThisProblem) {
            return Optional.empty();
        }
    }

    private static <T> void listUnproved(Path folder, SortedMap<String, T> tests, Protocol<T> protocol)
            throws IOException {
        long answers =
                tests.values().stream().mapToLong(protocol::unprovedAnswers).sum();
        if (answers == 0) {
            Files.deleteIfExists(folder.resolve(UNPROVED));
            return;
        }
        String names = tests.keySet().stream()
                .filter(name -> protocol.unprovedAnswers(tests.get(name)) > 0)
                .collect(Collectors.joining("\n", "", "\n"));
        WholeFile.write(
                folder.resolve(UNPROVED), StressReport.unproved(answers) + " They belong to these tests:\n" + names);
    }
}
