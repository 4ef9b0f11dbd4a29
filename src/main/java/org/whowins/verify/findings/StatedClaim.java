package org.whowins.verify.findings;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A numbered statement of spec/claims.yaml.
 *
 * @param id stable across releases, so that it can be cited
 * @param source whose result it is
 * @param proved how and for what, as a citation goes on after "has a machine-checked proof"; empty if the claim is only tested or audited
 * @param modelOnly whether the proof is of a model, which only tests tie to the code
 * @param formal where it is stated formally, as {@code path} or {@code path#name}
 * @param trusts what must be right for the evidence to mean what it says
 * @param checks the ids of the checks that must all support it
 * @param deepChecks the ids of further checks that only a deep run makes
 */
public record StatedClaim(
        String id,
        String title,
        String statement,
        String source,
        String proved,
        boolean modelOnly,
        List<String> formal,
        List<String> trusts,
        List<String> checks,
        List<String> deepChecks) {
    public StatedClaim {
        title = Objects.requireNonNull(title, "'title' is missing");
        statement = Objects.requireNonNull(statement, "'statement' is missing").strip();
        id = Objects.requireNonNull(id, "'id' is missing");
        source = Objects.requireNonNull(source, "'source' is missing");
        proved = Objects.requireNonNullElse(proved, "").strip();
        formal = Objects.requireNonNullElse(formal, List.of());
        trusts = Objects.requireNonNullElse(trusts, List.of());
        checks = Objects.requireNonNullElse(checks, List.of());
        deepChecks = Objects.requireNonNullElse(deepChecks, List.of());
    }

    /** A claim that the run makes itself, and that no file states. */
    public static StatedClaim unlisted(String id, String title, String statement, List<String> checks) {
        return new StatedClaim(
                id, title, statement, "This project.", "", false, List.of(), List.of(), checks, List.of());
    }

    public List<String> checksOfARun(boolean deep) {
        return deep ? Stream.concat(checks.stream(), deepChecks.stream()).toList() : checks;
    }
}
