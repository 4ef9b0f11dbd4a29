package org.whowins.core.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.whowins.core.report.evidence.Outcome;

class ReportPageCheck {
    private static ChromeDriver browser;

    @BeforeAll
    static void open(@TempDir Path folder) {
        browser = Browser.open(Samples.report(folder, Samples.evidence(Outcome.FAILED)));
    }

    @AfterAll
    static void close() {
        browser.quit();
    }

    @Test
    void theControlStepsThroughTheTraceAndMarksTheChange() {
        WebElement stepper = browser.findElement(By.className("stepper"));
        assertEquals("3", shown(stepper).findElement(By.tagName("ins")).getText());
        assertEquals("true", stepper.findElement(By.className("forward")).getDomAttribute("aria-disabled"));
        stepper.findElement(By.className("back")).click();
        assertEquals("7 7", shown(stepper).findElement(By.tagName("del")).getText());
        stepper.findElement(By.tagName("input")).sendKeys(Keys.HOME);
        assertEquals(
                "The first failure\n9 4 7 7 2",
                shown(stepper).findElement(By.tagName("figcaption")).getText());
    }

    @Test
    void markupIsShownAsTextAndNothingIsLoaded() {
        assertEquals(
                Samples.MARKUP, browser.findElement(By.className("subject")).getText());
        assertEquals(List.of(), browser.findElements(By.cssSelector("img, [src], link:not([href^='data:'])")));
        assertTrue(browser.getTitle().startsWith("whowins: Failed"), browser.getTitle());
    }

    @Test
    void aClaimsLinkOpensItsFormalStatement() {
        browser.findElement(By.linkText("games.md#Sources")).click();
        assertTrue(browser.findElement(By.id("games.md#Sources")).getText().contains("Sources"));
    }

    @ParameterizedTest
    @ValueSource(ints = {360, 390, 1280})
    void thePageAndItsFormalStatementsFitTheWindow(int width) {
        Browser.resize(browser, width);
        assertEquals(List.of(), Browser.cutOff(browser));
    }

    private static WebElement shown(WebElement stepper) {
        List<WebElement> frames = stepper.findElements(By.className("frame")).stream()
                .filter(WebElement::isDisplayed)
                .toList();
        assertEquals(1, frames.size());
        return frames.get(0);
    }

    @Test
    void theLastButtonKeepsTheFocusAtTheEndOfTheTrace() {
        WebElement forward = browser.findElement(By.className("forward"));
        forward.sendKeys(Keys.ENTER, Keys.ENTER);
        assertEquals(forward, browser.switchTo().activeElement());
    }
}
