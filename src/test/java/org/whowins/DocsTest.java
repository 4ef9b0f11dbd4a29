package org.whowins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.findings.ClaimsFile;
import org.whowins.verify.findings.StatedClaim;

/** What the claims and the manual point to is there. */
class DocsTest {
    private static final Sources CHECKOUT = new Sources(Path.of("").toAbsolutePath());
    private static final Pattern LINK = Pattern.compile("]\\((?!https:|#)([^)#]+)");

    @Test
    void eachClaimsFormalStatementExists() {
        for (StatedClaim claim : ClaimsFile.read(CHECKOUT)) {
            for (String place : claim.formal()) {
                String[] fileAndName = place.split("#");
                assertTrue(CHECKOUT.has(fileAndName[0]), place);
                assertTrue(
                        fileAndName.length == 1 || CHECKOUT.text(fileAndName[0]).contains(" " + fileAndName[1]), place);
            }
        }
    }

    @Test
    void theReadmeListsEveryClaim() {
        String readme = CHECKOUT.text("README.md");
        for (StatedClaim claim : ClaimsFile.read(CHECKOUT)) {
            assertTrue(readme.contains("| " + claim.id() + " |"), claim.id());
        }
    }

    @Test
    void everyLinkLeadsToAFile() {
        List<Path> targets = Stream.concat(
                        Stream.of("README.md"),
                        Stream.of("src/site", "spec", "proofs").flatMap(folder -> CHECKOUT.list(folder).stream()))
                .filter(page -> page.endsWith(".md"))
                .flatMap(page -> LINK.matcher(CHECKOUT.text(page))
                        .results()
                        .map(link -> Path.of(page).resolveSibling(link.group(1)).normalize()))
                .toList();
        assertFalse(targets.isEmpty());
        assertEquals(List.of(), targets.stream().filter(Files::notExists).toList());
    }
}
