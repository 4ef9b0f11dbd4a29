package org.whowins.evidence;

import java.util.List;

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
        List<String> deepChecks) {}
