package org.whowins.verify.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.whowins.core.report.Browser;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.findings.ClaimsFile;
import org.whowins.verify.findings.Finding;
import org.whowins.verify.findings.Origin;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.findings.Verification;

/** The real claims' page as someone uses it who wants to cite one, on a desk and on a telephone. */
class CitingCheck {
    private static final String CLAIMS = "B1,T1,T3,A1";

    @TempDir
    Path folder;

    private ChromeDriver browser;

    @AfterEach
    void close() {
        browser.quit();
    }

    @ParameterizedTest
    @ValueSource(ints = {390, 1280})
    void aCitationIsWholeOnTheScreenSaysWhatWasProvedAndIsCopied(int width) {
        open(width, check -> Outcome.HELD);
        Map.of("B1", "from its centre", "T3", "for a model of the tree", "A1", "by tests, not by proof")
                .forEach((id, words) -> {
                    WebElement claim = browser.findElement(By.id(id));
                    claim.findElement(By.xpath(".//summary[starts-with(., 'A sentence')]"))
                            .click();
                    WebElement sentence = claim.findElement(By.xpath(".//pre[starts-with(., 'Claim')]"));
                    assertTrue(sentence.getText().contains(words), sentence.getText());
                    sentence.findElement(By.xpath("../button")).click();
                    assertEquals(sentence.getText(), browser.executeScript("return getSelection().toString().trim()"));
                });
        assertEquals(
                0L,
                browser.executeScript("return [document.documentElement, ...document.querySelectorAll('.copy pre')]"
                        + ".filter(box => box.scrollWidth > box.clientWidth).length"));
    }

    @Test
    void aModelsProofAndAnAuditAreNotLabelledProved() {
        open(1280, check -> Outcome.HELD);
        assertEquals(
                List.of(true, false, false),
                Stream.of("B1", "T3", "A1")
                        .map(id -> badges(id).contains("proved"))
                        .toList());
        assertTrue(badges("T3").contains("proved for a model"));
        assertTrue(browser.findElement(By.id("model"))
                .getDomProperty("textContent")
                .contains("petal is a cycle"));
    }

    @Test
    void aStaleClaimHasNoProvedLabelAndNoCitationAndThePageSaysWhatToDo() {
        open(390, check -> check.equals("jml:Forest") ? Outcome.STALE : Outcome.HELD);
        assertEquals(Set.of("stale", "passed"), badges("T1"));
        assertFalse(browser.findElement(By.id("T1")).getText().contains("BibTeX for T1"));
        String header = browser.findElement(By.tagName("header")).getText();
        assertTrue(header.contains("proofs refresh") && header.contains("the jar carries"), header);
        assertEquals(
                "whowins verify --claim=" + CLAIMS + " --seed=1",
                browser.findElement(By.cssSelector("header .copy pre")).getText());
    }

    /** In the table of claims and in the claim's own section. */
    private Set<String> badges(String id) {
        String badge = "//span[contains(@class, 'badge')]";
        return browser
                .findElements(By.xpath("//tr[th = '" + id + "']" + badge + " | //section[@id = '" + id + "']" + badge))
                .stream()
                .map(WebElement::getText)
                .collect(Collectors.toSet());
    }

    private void open(int width, Function<String, Outcome> outcome) {
        List<StatedClaim> claims = ClaimsFile.choose(Sources.carried(), CLAIMS);
        List<Finding> findings = claims.stream()
                .map(claim -> new Finding(
                        claim,
                        claim.checks().stream()
                                .map(check -> Evidence.of(
                                        check,
                                        check.contains(":") ? Kind.PROVED : Kind.AUDIT,
                                        outcome.apply(check),
                                        "Done."))
                                .toList()))
                .toList();
        Verification run =
                new Verification("1", Origin.JAR_ALONE, new Settings(1, false, false, false, claims), 1, 1, findings);
        browser = Browser.open(Report.write(folder, run, Sources.carried(), note -> {}));
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    }
}
