package org.whowins.verify.jml;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.jml.store.Manifest;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the stand-ins for OpenJML and the solvers are shell scripts")
class ReplayCheck {
    private static final Map<String, String> NO_TOOLS = Map.of();

    private TinyCheckout checkout;

    @BeforeEach
    void refreshOnce(@TempDir Path folder) throws IOException {
        checkout = new TinyCheckout(folder);
        assertEquals(Outcome.HELD, checkout.refresh().outcome());
    }

    private static void assertSays(ProofCheck check, String id, Outcome outcome, String words) {
        Evidence evidence = TinyCheckout.byId(check.evidence()).get(id);
        assertEquals(outcome, evidence.outcome(), evidence::summary);
        assertTrue(evidence.summary().contains(words), evidence::summary);
    }

    private void assertStale(String words) {
        ProofCheck check = checkout.check(NO_TOOLS);
        assertSays(check, "jml-manifest", Outcome.STALE, words);
        assertFalse(check.stale().isEmpty());
    }

    private void editManifest(String regex, String replacement) throws IOException {
        checkout.write(
                Manifest.FILE, Files.readString(checkout.file(Manifest.FILE)).replaceAll(regex, replacement));
    }

    @Test
    void withoutOpenJmlTheStoredConditionsAreReplayed() {
        ProofCheck check = checkout.check(NO_TOOLS);
        assertEquals(
                List.of(2, 2, 0),
                List.of(check.obligations(), check.proved(), check.stale().size()));
        assertEquals(
                List.of("jml-guards", "jml-manifest", "jml:Sign", "jml-vacuity"),
                check.evidence().stream()
                        .filter(piece -> piece.outcome() == Outcome.HELD)
                        .map(Evidence::check)
                        .toList());
        assertSays(check, "jml:Sign", Outcome.HELD, "OpenJML did not run");
    }

    @Test
    void withOpenJmlTheSourcesAreTranslatedAndTheExportIsCompared() throws IOException {
        ProofCheck same = checkout.check(checkout.withOpenJml());
        assertSays(same, "jml:Sign", Outcome.HELD, "OpenJML 1.0 translated");
        assertSays(same, "jml-manifest", Outcome.HELD, "byte for byte");

        checkout.translateAs("(> x 0)", "(> x 1)");
        ProofCheck forged = checkout.check(checkout.withOpenJml());
        assertSays(forged, "jml:Sign", Outcome.FAILED, "Sign.of/1 is not proved");
        assertSays(forged, "jml-manifest", Outcome.STALE, TinyCheckout.CONDITION + " is stale");
        assertSays(
                checkout.check(new ProofCheck.Options(false, true, checkout.withOpenJml())),
                "jml:Sign",
                Outcome.HELD,
                "replayed");
    }

    @Test
    void anotherOrABrokenOpenJmlIsLeftUnusedAndTheRunSaysSo() throws IOException {
        checkout.version("2.0");
        checkout.transcript("error: no such solver");
        assertSays(checkout.check(checkout.withOpenJml()), "jml:Sign", Outcome.HELD, "replayed");
        assertSays(checkout.check(checkout.withOpenJml()), "jml-manifest", Outcome.HELD, "OpenJML 2.0 was not used");
        checkout.program("openjml", "exit 1");
        assertSays(checkout.check(checkout.withOpenJml()), "jml-manifest", Outcome.HELD, "does not work");
    }

    @Test
    void aFailedTranslationIsNotSaidToBeReplayed() throws IOException {
        checkout.transcript("error: no such solver");
        assertSays(checkout.check(checkout.withOpenJml()), "jml:Sign", Outcome.FAILED, "no such solver");
        assertSays(checkout.check(checkout.withOpenJml()), "jml-manifest", Outcome.HELD, "None of them was proved");
    }

    /** One branch changes a class, and the other adds a theorem about the class as it was. Both refresh. */
    @Test
    void theMergeOfTwoRefreshesIsStaleWhicheverSealItKeeps() throws IOException {
        String base = Files.readString(checkout.file(Manifest.FILE));
        String changed = TinyCheckout.TEXT.replace("x > 0", "x > 2");
        checkout.write(TinyCheckout.SOURCE, changed);
        assertEquals(Outcome.HELD, checkout.refresh().outcome());
        String oneSeal =
                Manifest.parse(Files.readString(checkout.file(Manifest.FILE))).seal();

        checkout.write(TinyCheckout.SOURCE, TinyCheckout.TEXT);
        checkout.addClass("Theorem");
        assertEquals(Outcome.HELD, checkout.refresh().outcome());
        String otherSeal =
                Manifest.parse(Files.readString(checkout.file(Manifest.FILE))).seal();
        assertEquals(
                3,
                Stream.of(Manifest.parse(base).seal(), oneSeal, otherSeal)
                        .distinct()
                        .count(),
                "git sees a conflict");

        checkout.write(TinyCheckout.SOURCE, changed);
        editManifest(Manifest.digest(TinyCheckout.TEXT), Manifest.digest(changed));
        for (String seal : List.of(otherSeal, oneSeal, "")) {
            editManifest("\"seal\": \"\\w*\"", "\"seal\": \"" + seal + "\"");
            assertStale("its seal does not match");
            assertEquals(0, checkout.check(NO_TOOLS).proved());
        }
    }

    @Test
    void aStaleClassLeavesTheProofsThatDoNotRestOnIt() throws IOException {
        checkout.addClass("Other");
        assertEquals(Outcome.HELD, checkout.refresh().outcome());
        checkout.write(TinyCheckout.SOURCE, TinyCheckout.TEXT + "// changed\n");
        assertSays(checkout.check(NO_TOOLS), "jml:Sign", Outcome.STALE, "Neither proved nor refuted");
        assertSays(checkout.check(NO_TOOLS), "jml:Other", Outcome.HELD, "replayed");
    }

    @Test
    void twoConditionsSwappedWithTheirDigestsAreStale() throws IOException {
        unseal();
        Manifest manifest = Manifest.parse(Files.readString(checkout.file(Manifest.FILE)));
        Manifest.Entry one = manifest.conditions().get(0);
        Manifest.Entry other = manifest.conditions().get(1);
        byte[] first = Files.readAllBytes(checkout.file(one.file()));
        Files.copy(checkout.file(other.file()), checkout.file(one.file()), StandardCopyOption.REPLACE_EXISTING);
        Files.write(checkout.file(other.file()), first);
        editManifest("(?s)" + one.sha256() + "(.*)" + other.sha256(), other.sha256() + "$1" + one.sha256());
        assertStale("it is not the condition of Sign.of/1");
    }

    @Test
    void aManifestOfVersionOneOpensAndIsCalledUnsealed() throws IOException {
        unseal();
        assertSays(checkout.check(NO_TOOLS), "jml-manifest", Outcome.HELD, "unsealed");
        assertEquals(2, checkout.check(NO_TOOLS).proved());
    }

    @Test
    void aRefreshShowsAWeakenedStatement() throws IOException {
        assertEquals(List.of(), checkout.refresh().changes());
        checkout.write(TinyCheckout.SOURCE, TinyCheckout.TEXT.replace("ensures \\result", "ensures true"));
        String shown = checkout.refresh().changes().get(0).text(List.of("C1"));
        assertTrue(
                shown.matches(
                        "(?s)The statement Sign.of/1 changed, and bears on C1:.*old \\* .*ensures \\\\result.*new \\* .*ensures true.*"),
                shown);
    }

    private void unseal() throws IOException {
        editManifest("\"formatVersion\": 2,\\s*\"seal\": \"\\w*\"", "\"formatVersion\": 1");
    }

    @Test
    void aStoredConditionThatOpenJmlDidNotRepeatMustHoldItself() throws IOException {
        Path file = checkout.file(TinyCheckout.CONDITION);
        String script;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            script = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        String sameWords = script.replaceFirst("\\(> x 0\\)", "(> 0 x)");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(sameWords.getBytes(StandardCharsets.UTF_8));
        }
        unseal();
        editManifest(Manifest.digest(script), Manifest.digest(sameWords));
        ProofCheck check = checkout.check(checkout.withOpenJml());
        assertSays(check, "jml:Sign", Outcome.HELD, "translated");
        assertSays(check, "jml-manifest", Outcome.STALE, TinyCheckout.CONDITION + " does not hold as stored");
    }

    @Test
    void aChangedSourceIsNamedAndNothingCountsAsProved() throws IOException {
        checkout.write(TinyCheckout.SOURCE, TinyCheckout.TEXT.replace("x >= 1", "x >= 2"));
        ProofCheck check = checkout.check(NO_TOOLS);
        assertSays(check, "jml:Sign", Outcome.STALE, TinyCheckout.SOURCE + " changed");
        assertEquals(List.of(0, 1), List.of(check.proved(), check.stale().size()));
    }

    @Test
    void anAddedAndADeletedSourceAreNamed() throws IOException {
        checkout.write("spec/java/p/Extra.java", "package p; final class Extra { private Extra() {} }");
        assertStale("spec/java/p/Extra.java is stale: it was added");
        Files.delete(checkout.file(TinyCheckout.SOURCE));
        assertStale(TinyCheckout.SOURCE + " is stale: it was deleted");
    }

    @Test
    void aSwappedDamagedDeletedOrAddedConditionIsNamed() throws IOException {
        Path condition = checkout.file(TinyCheckout.CONDITION);
        Files.copy(condition.resolveSibling("new-0.smt2.gz"), condition, StandardCopyOption.REPLACE_EXISTING);
        assertStale(TinyCheckout.CONDITION + " is stale: it does not match");
        Files.writeString(condition, "no gzip");
        assertStale(TinyCheckout.CONDITION + " is stale: it does not match");
        Files.move(condition, condition.resolveSibling("stray.smt2.gz"));
        assertStale(TinyCheckout.CONDITION + " is missing");
        assertStale("stray.smt2.gz is stale: the manifest does not list it");
        assertSays(checkout.check(NO_TOOLS), "jml:Sign", Outcome.STALE, "Sign.of/1 is not proved");
    }

    @Test
    void aMethodDroppedFromTheManifestWithItsFileIsStillMissed() throws IOException {
        unseal();
        editManifest("(?s),\\s*\\{\\s*\"method\": \"Sign.of/1\".*?}", "");
        Files.delete(checkout.file(TinyCheckout.CONDITION));
        assertStale("has no condition for Sign.of/1");
        assertEquals(1, checkout.check(NO_TOOLS).proved());
    }

    @Test
    void anUnreadableManifestIsNamedWithItsCause() throws IOException {
        editManifest("\"sources\"", "\"renamed\"");
        assertStale("sources");
        editManifest("\"formatVersion\": 2", "\"formatVersion\": 3");
        assertStale("formatVersion 3");
        checkout.write(Manifest.FILE, "{\n<<<<<<< HEAD");
        assertStale(Manifest.FILE + ", line 2");
        checkout.write(Manifest.FILE, "");
        assertStale("formatVersion none");
        Files.delete(checkout.file(Manifest.FILE));
        assertStale(Manifest.FILE + " is missing");
    }

    @Test
    void crlfLineEndsNewKeysAndAFileManagersLitterAreNotStale() throws IOException {
        checkout.write(TinyCheckout.SOURCE, TinyCheckout.TEXT.replace("\n", "\r\n"));
        editManifest("\n", "\r\n");
        editManifest("^\\{", "\uFEFF{\"later\": 1,");
        checkout.write("proofs/conditions/.DS_Store", "");
        ProofCheck check = checkout.check(NO_TOOLS);
        assertEquals(List.of(), check.stale());
        assertEquals(2, check.proved());
    }

    @Test
    void aMissingToolIsUndecided() {
        assertSays(checkout.check(Map.of("WHOWINS_Z3", "/no/such/z3")), "jml:Sign", Outcome.UNDECIDED, "WHOWINS_Z3");
        ProofCheck check = checkout.check(Map.of("OPENJML_HOME", "/no/such/folder"));
        assertSays(check, "jml:Sign", Outcome.UNDECIDED, "OPENJML_HOME");
        assertSays(check, "jml-vacuity", Outcome.UNDECIDED, "0 of 2");
    }

    @Test
    void aSolverThatRunsOutOfTimeIsUndecided() throws IOException {
        Path z3 = checkout.program("z3", """
                case $1 in --version) echo 'Z3 version 4.99.0';; -p) echo decompose_patterns;;
                *) printf 'unknown\\n(:reason-unknown "timeout")\\n(:rlimit 7)\\n';; esac""");
        assertSays(checkout.check(Map.of("WHOWINS_Z3", z3.toString())), "jml:Sign", Outcome.UNDECIDED, "timeout");
    }

    @Test
    void aDeepRunCountsWhatCvc5ConfirmsAndFailsIfItDisagrees() throws IOException {
        assertSays(checkout.check(new ProofCheck.Options(true, false, NO_TOOLS)), "cvc5", Outcome.NOT_RUN, "PATH");
        Path cvc5 = checkout.program(
                "cvc5", "if grep -q Sign.of condition.smt2 2>/dev/null; then echo unknown; else echo unsat; fi");
        ProofCheck.Options deep = new ProofCheck.Options(
                true, true, Map.of("PATH", cvc5.getParent().toString()));
        assertSays(checkout.check(deep), "cvc5", Outcome.HELD, "confirms 1 of 2");
        checkout.program("cvc5", "echo sat");
        assertSays(checkout.check(deep), "cvc5", Outcome.FAILED, "Sign.of/1");
    }

    @Test
    void aProofOfOtherCodeThanTheRunningCodeDoesNotCount() {
        List<String> differing = Proofs.differingFromRunningCode(new Sources(checkout.file("")));
        assertTrue(differing.contains(TinyCheckout.SOURCE));
        assertEquals(List.of(), Proofs.differingFromRunningCode(Sources.carried()));
        Evidence sign = TinyCheckout.byId(
                        Proofs.aboutRunningCode(checkout.check(NO_TOOLS).evidence(), differing))
                .get("jml:Sign");
        assertEquals(Outcome.FAILED, sign.outcome());
    }
}
