package org.whowins.verify.findings;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.BadInput;

/** Reads spec/claims.yaml. */
public final class ClaimsFile {
    public static final String FILE = "spec/claims.yaml";

    private ClaimsFile() {}

    public static List<StatedClaim> read(Sources sources) {
        List<StatedClaim> claims = YamlList.read(sources, FILE, StatedClaim.class);
        Set<String> ids = new HashSet<>();
        for (StatedClaim claim : claims) {
            if (!ids.add(claim.id())) {
                throw new BadInput(FILE + ": the id " + claim.id() + " is taken twice");
            }
        }
        return claims;
    }

    /** The claims that a user named, as in {@code C1,t1}, in the file's order. */
    public static List<StatedClaim> choose(Sources sources, String ids) {
        List<StatedClaim> claims = read(sources);
        List<String> wanted = List.of(ids.strip().toUpperCase(Locale.ROOT).split("\\s*[,\\s]\\s*", -1));
        for (String id : wanted) {
            if (claims.stream().noneMatch(claim -> claim.id().equals(id))) {
                throw new BadInput("there is no claim '" + id + "'. The claims are:"
                        + claims.stream()
                                .map(claim -> System.lineSeparator() + "  " + claim.id() + "  " + claim.title())
                                .collect(Collectors.joining()));
            }
        }
        return claims.stream().filter(claim -> wanted.contains(claim.id())).toList();
    }
}
