package org.whowins.tools.prove.theorem;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.core.model.Undecided;
import org.whowins.tools.prove.Conclusion;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Trial;
import org.whowins.tools.prove.Widening;
import org.whowins.tools.prove.lean.LeanVerdict;

class TheoremCheck {
    private static final Trial PILES = Trial.of("lists(0, 1000)", Trial.TAKE_ONE);
    private static final String ODD = "sum % 2 == 1";

    @TempDir
    Path out;

    private static Theorem ofLengths(Proof proof, Proof.Lengths lengths) {
        return new Theorem(new Proof(
                proof.statement(),
                lengths,
                proof.openings(),
                proof.parts(),
                proof.conditions(),
                proof.compared(),
                proof.overflows()));
    }

    private static String json(Theorem theorem) {
        return theorem.addTo(new ObjectMapper().createObjectNode())
                .without(List.of("theorem", "conditions"))
                .toString()
                .replace('"', '\'');
    }

    @Test
    void aTheoremNamesEachHypothesis() {
        Trial narrowed = Trial.of("tuples(0, 99, \"s\").where(w -> w[0] != 7)", Trial.TAKE_THREE)
                .given("s > 2");
        assertEquals(
                "In Game the first player wins exactly when s % 4 != 0, on every starting position with s from 0 to 99 where (w[0] != 7) and (s > 2).",
                new Theorem(narrowed.proves("s % 4 != 0")).words());
        assertEquals(
                Set.of("sum", "max"),
                new Theorem(PILES.given("max > 2", 1, 1).proves(ODD)).names().keySet());
    }

    @Test
    void onlyAMillionNumbersCountAsEveryLength() {
        Proof proof = PILES.ofLengths(1, 1).proves(ODD);
        assertEquals("{'lengths':'1..1','strategy':['(w[0] - 1)']}", json(new Theorem(proof)));
        assertEquals(
                "{'lengths':'all','longest':1000000,'strategy':[]}",
                json(ofLengths(proof, new Proof.Lengths.Every(1_000_000, false))));
        assertEquals(
                "{'lengths':'1..999999','longest':999999,'strategy':[]}",
                json(ofLengths(proof, new Proof.Lengths.Every(999_999, false))));
        assertEquals(
                "{'lengths':'1..1','notEveryLength':'It is not proved for every length: it is late.','strategy':['(w[0] - 1)']}",
                json(ofLengths(
                        proof,
                        new Proof.Lengths.Given(
                                Optional.of(new Conclusion.Open(Undecided.Reason.TIME, "it is late"))))));
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(out)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    @Test
    void aFolderLosesOnlyTheUnchangedFilesOfItsTheorem() throws IOException {
        ProofFolder folder = new ProofFolder(out, Path.of("Game.java"), note -> {});
        Files.writeString(out.resolve("won-1.smt2"), "mine");
        String page = Files.readString(folder.write(
                new Theorem(PILES.ofLengths(1, 1).proves(ODD)),
                "4",
                LeanVerdict.none("none was asked for"),
                Optional.empty()));
        assertTrue(page.contains("@misc{whowins-Game-") && page.contains("The game is defined in Game.java."));
        assertTrue(Files.readString(out.resolve("theorem.txt")).contains("\nsum is "));
        assertTrue(Files.readString(out.resolve("won-1.smt2")).contains("; It says that a won position"));
        Files.writeString(out.resolve("Game.java"), "changed");
        assertEquals(out.resolve("index.html"), folder.withoutTheorem("No theorem", "It is false."));
        assertEquals(List.of("Game.java", "index.html", "won-1-kept-1.smt2"), files());
    }

    @Test
    void aListOfDigestsThatIsNotOursRemovesNothing() throws IOException {
        Files.writeString(out.resolve("data.txt"), "mine");
        Files.writeString(out.resolve("SHA256SUMS"), DigestUtils.sha256Hex("mine") + "  data.txt\n");
        new ProofFolder(out, Path.of("Game.java"), note -> {}).withoutTheorem("No theorem", "It is false.");
        assertEquals(List.of("SHA256SUMS", "data.txt", "index.html"), files());
    }

    @Test
    void aStrategyWithALongFormulaIsNotPrinted() {
        String remainders =
                IntStream.range(2, 50).mapToObj(by -> "w[1] % " + by).collect(Collectors.joining(" + "));
        Trial longMove = Trial.of(
                "tuples(0, 9999, \"a\", \"b\")", "if (w[0] > 0) next.add(new int[] {w[0] - 1, " + remainders + "});");
        assertEquals("", Trial.advice(longMove.with(null, "a", Widening.NONE).proves("a % 2 == 1")));
        Trial longRule = Trial.of("lists(1, 99)", Trial.TAKE_ONE.replace("w[i] - 1", "0"))
                .ofLengths(4, 4);
        assertEquals("", Trial.advice(longRule.proves("n % 2 == 1 && sum > 0 && max >= min")));
    }

    @Test
    void theUsersOwnGameStaysInTheFolder() throws IOException {
        Path game = Files.writeString(out.resolve("Game.java"), "the game");
        ProofFolder folder = new ProofFolder(out, game, note -> {});
        folder.write(
                new Theorem(PILES.ofLengths(1, 1).proves(ODD)),
                "4",
                LeanVerdict.none("none was asked for"),
                Optional.empty());
        assertTrue(Files.readString(out.resolve("SHA256SUMS")).contains("  ./Game.java\n"));
        Files.delete(out.resolve("SHA256SUMS"));
        folder.withoutTheorem("No theorem", "It is false.");
        assertEquals(List.of("Game.java", "index.html", "theorem.txt"), files());
        assertEquals("the game", Files.readString(game));
    }
}
