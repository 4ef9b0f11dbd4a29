package org.whowins.core.report.evidence;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A numbered statement of spec/claims.yaml.
 *
 * @param id stable across releases, so that it can be cited
 * @param source whose result it is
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
        List<String> formal,
        List<String> trusts,
        List<String> checks,
        List<String> deepChecks) {
    public StatedClaim {
        title = Objects.requireNonNull(title, "'title' is missing");
        statement = Objects.requireNonNull(statement, "'statement' is missing").strip();
        id = Objects.requireNonNull(id, "'id' is missing");
        source = Objects.requireNonNull(source, "'source' is missing");
        formal = Objects.requireNonNullElse(formal, List.of());
        trusts = Objects.requireNonNullElse(trusts, List.of());
        checks = Objects.requireNonNullElse(checks, List.of());
        deepChecks = Objects.requireNonNullElse(deepChecks, List.of());
    }

    public List<String> checksOfARun(boolean deep) {
        return deep ? Stream.concat(checks.stream(), deepChecks.stream()).toList() : checks;
    }
}
