package org.whowins.tools.stress;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Players;
import org.whowins.core.model.Standing;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Counterexample.Note;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;

/** The findings in words: as plain text, and as evidence for a page. */
public record StressReport<T extends Case>(Protocol<T> protocol, StressResult<T> findings, Duration timeout) {
    private static final int MOST_NUMBERS_PLAYED = 2000;
    private static final int MOST_NUMBERS_NAMED = 24;
    private static final int SIGNALLED = 128;
    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV");

    /** @param closing what follows the findings, such as the command that repeats the run */
    public String text(List<Note> closing) {
        StringBuilder text = new StringBuilder(summary()).append("\n\n");
        List<Note> notes = new ArrayList<>(findings.failure().map(this::streams).orElse(List.of()));
        notes.addAll(closing);
        notes.forEach(text::append);
        return text.toString();
    }

    public ObjectNode json(long seed, Optional<SavedCase> saved) {
        ObjectNode object = Json.object()
                .put("verdict", findings.verdict().name())
                .put("seed", seed)
                .put("cases", findings.caseCount())
                .put("unprovedAnswers", findings.unprovedAnswers());
        findings.failure()
                .ifPresent(failure -> object.put("input", failure.attempt().input())
                        .put("expected", failure.attempt().expected())
                        .put("actual", failure.attempt().actual())
                        .put("minimal", failure.standing() == Standing.SMALLEST));
        saved.ifPresent(files -> object.put("inputFile", files.input().toString())
                .put("expectedFile", files.expected().toString()));
        return object;
    }

    public Evidence evidence(String command, List<Note> closing) {
        if (findings.failure().isEmpty()) {
            return Evidence.of("stress", Kind.RANDOM, Outcome.HELD, summary());
        }
        StressResult.Shrunk<T> failure = findings.failure().get();
        JudgedRun<T> attempt = failure.attempt();
        List<Note> notes = new ArrayList<>(streams(failure));
        notes.addAll(closing);
        return Evidence.of("stress", Kind.REFUTED, Outcome.FAILED, summary())
                .with(new Counterexample(
                                command,
                                attempt.test(),
                                failure.standing(),
                                fault(attempt),
                                truth(attempt).orElse("The expected output is below. "),
                                disputed(attempt).map(Protocol.Truth::line).orElse(List.of()),
                                List.copyOf(failure.trace()),
                                notes)
                        .shownAs(protocol::shown));
    }

    private String summary() {
        return findings.verdict().spelledOut() + ". "
                + findings.failure().map(this::failed).orElseGet(this::passed)
                + (findings.unprovedAnswers() == 0 ? "" : "\n" + unproved(findings.unprovedAnswers()));
    }

    static String unproved(long answers) {
        return Counts.of(answers, "expected answer rests", "expected answers rest") + " on a rule that is not proved.";
    }

    private String passed() {
        String slowest = String.format(
                Locale.ROOT,
                "The slowest run took %.2f s of the %s allowed.",
                findings.slowest().toMillis() / 1000.0,
                seconds());
        if (findings.cases().containsKey(Stress.USERS_OWN)) {
            return "The program answers this input rightly, so there is nothing to shrink.\n" + slowest
                    + "\nIt got the file's numbers in a clean layout, and no other input. Leave out --input to search.";
        }
        String kinds = findings.cases().entrySet().stream()
                .map(kind -> kind.getValue() + " " + kind.getKey())
                .collect(Collectors.joining(", "));
        return "No failure in " + Counts.of(findings.caseCount(), "case") + ": " + kinds
                + ". That is no proof.\nLimits: " + protocol.limits() + ".\n" + slowest;
    }

    private String failed(StressResult.Shrunk<T> failure) {
        JudgedRun<T> attempt = failure.attempt();
        List<String> lines = new ArrayList<>();
        if (failure.verdicts().stream().distinct().count() > 1) {
            String verdicts = failure.verdicts().stream().map(Verdict::name).collect(Collectors.joining(", "));
            lines.add("The runs on one input gave " + verdicts
                    + (failure.verdict() == Verdict.FLAKY ? "." : ", so it is close to the timeout."));
        }
        lines.add(fault(attempt));
        truth(attempt).ifPresent(lines::add);
        int first = protocol.numbers(failure.trace().get(0)).length;
        String origin = findings.cases().containsKey(Stress.USERS_OWN)
                ? "Your input"
                : "Case " + findings.caseCount() + " failed first, and";
        lines.add(origin + " had " + Counts.of(first, "number")
                + (failure.trace().size() == 1
                        ? ""
                        : "; after " + Counts.of(failure.runs(), "run") + " it has "
                                + Counts.of(protocol.numbers(attempt.test()).length))
                + " (" + failure.standing() + ").");
        return String.join("\n", lines);
    }

    private String fault(JudgedRun<T> attempt) {
        int exit = attempt.execution().exit();
        return switch (attempt.verdict()) {
            case TLE -> "The program was still running after " + seconds() + ".";
            case MLE -> "The program held more memory than --memory allows.";
            case OLE ->
                "The program printed far more than the "
                        + Counts.of(attempt.comparison().wantedCount(), "answer") + " expected.";
            case RE ->
                "The program ended with exit code " + exit
                        + (SIGNALS.containsKey(exit - SIGNALLED) ? ", as after " + SIGNALS.get(exit - SIGNALLED) : "")
                        + ".";
            default -> difference(attempt.comparison());
        };
    }

    private static String difference(Comparison comparison) {
        if (comparison.given() == null || comparison.wanted() == null) {
            return "The program gave " + Counts.of(comparison.givenCount(), "answer") + " instead of "
                    + comparison.wantedCount() + ".";
        }
        return (comparison.wantedCount() == 1 ? "The answer" : "Answer " + (comparison.agreed() + 1)) + " is '"
                + Excerpt.word(comparison.given()) + "', and should be '" + comparison.wanted() + "'.";
    }

    private Optional<String> truth(JudgedRun<T> attempt) {
        return disputed(attempt)
                .map(truth -> "By " + truth.judgement().judge() + ", "
                        + Players.winner(truth.judgement().firstPlayerWins())
                        + (truth.position().words().size() <= MOST_NUMBERS_NAMED
                                ? " " + truth.position() + "."
                                : " there."));
    }

    /** The position of the first wrong answer. */
    private Optional<Protocol.Truth> disputed(JudgedRun<T> attempt) {
        Comparison comparison = attempt.comparison();
        if (attempt.verdict() != Verdict.WA
                || comparison.wanted() == null
                || comparison.given() == null
                || protocol.numbers(attempt.test()).length > MOST_NUMBERS_PLAYED) {
            return Optional.empty();
        }
        return Optional.of(protocol.truth(protocol.upTo(attempt.test(), comparison.agreed())));
    }

    private List<Note> streams(StressResult.Shrunk<T> failure) {
        JudgedRun<T> attempt = failure.attempt();
        List<Note> notes = new ArrayList<>(List.of(
                new Note("Input", Excerpt.of(attempt.input())),
                new Note("Expected output", Excerpt.of(attempt.expected())),
                new Note("The program's output", Excerpt.of(attempt.actual()))));
        if (!attempt.execution().errors().isBlank()) {
            notes.add(new Note(
                    "Its standard error", Excerpt.of(attempt.execution().errors())));
        }
        return notes;
    }

    private String seconds() {
        return BigDecimal.valueOf(timeout.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}
