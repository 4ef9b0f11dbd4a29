package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.whowins.cli.command.Exit;
import org.whowins.core.report.Browser;

class GraphPageCheck {
    private static final String MARKUP = "</script><i>";

    @Test
    void theLineIsSteppedThroughOnTheDrawing(@TempDir Path folder) {
        String dot = "graph { a -- b -- c -- a; x -- \"" + MARKUP + "\" -- x -- x }";
        assertEquals(
                Exit.OK,
                Run.withInput(dot, "graph", "--all-roots", "--out", folder.toString())
                        .exit());
        ChromeDriver browser = Browser.open(folder.resolve("index.html"));
        try {
            List<WebElement> edges = browser.findElements(By.cssSelector(".edge"));
            assertEquals(
                    6,
                    edges.stream()
                            .map(edge -> edge.getDomAttribute("d"))
                            .distinct()
                            .count());
            assertEquals(
                    MARKUP,
                    browser.findElements(By.cssSelector(".place text")).get(4).getText());
            WebElement forward = browser.findElement(By.className("forward"));
            for (int move = 0; move < 3; move++) {
                forward.click();
            }
            assertEquals("true", forward.getDomAttribute("aria-disabled"));
            assertEquals(
                    "3 of 3. First player: b → c",
                    browser.findElement(By.className("now")).getText());
            assertEquals(
                    List.of("edge first", "edge first", "edge second", "edge", "edge", "edge"),
                    edges.stream().map(edge -> edge.getDomAttribute("class")).toList());
            assertEquals(
                    browser.findElements(By.className("place")).get(2).getDomAttribute("transform"),
                    browser.findElement(By.cssSelector(".ring.first")).getDomAttribute("transform"));
            browser.findElement(By.tagName("select")).sendKeys(Keys.END);
            assertEquals(List.of(), browser.findElements(By.cssSelector(".edge.first")));
            forward.click();
            assertTrue(browser.findElement(By.className("now")).getText().contains(MARKUP + " → x"));
            browser.manage().window().setSize(new Dimension(360, 700));
            assertEquals(true, browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"));
        } finally {
            browser.quit();
        }
    }

    @Test
    void theReaderPlaysTheLosersMovesAndLoses(@TempDir Path folder) {
        Run.withInput("a b\nb c\nc a\nc d\nd e\ne c\n", "graph", "--root", "a", "--out", folder.toString());
        ChromeDriver browser = Browser.open(folder.resolve("index.html"));
        try {
            browser.findElement(By.className("restart")).click();
            for (By choice = By.cssSelector(".choices button");
                    !browser.findElements(choice).isEmpty(); ) {
                browser.findElement(choice).click();
            }
            assertEquals(
                    "You have no move, and lose.",
                    browser.findElement(By.className("end")).getText());
            int moves = browser.findElements(By.cssSelector(".line li")).size();
            assertEquals(
                    List.of(1, moves),
                    List.of(
                            moves % 2,
                            browser.findElements(By.cssSelector(".edge.first, .edge.second"))
                                    .size()));
        } finally {
            browser.quit();
        }
    }

    @Test
    void longNamesStayDifferentAndWhole(@TempDir Path folder) {
        String path = IntStream.range(1, 5)
                .mapToObj(n -> "WWW.member%d.smith@example.org WWW.member%d.smith@example.org\n".formatted(n, n + 1))
                .collect(Collectors.joining());
        Run.withInput(path, "graph", "--all-roots", "--out", folder.toString());
        ChromeDriver browser = Browser.open(folder.resolve("index.html"));
        try {
            Browser.resize(browser, 390);
            List<WebElement> labels = browser.findElements(By.cssSelector(".place text"));
            assertEquals(5, labels.stream().map(WebElement::getText).distinct().count());
            assertEquals(List.of(), Browser.overprinted(browser));
            assertEquals(List.of(), Browser.cutOff(browser));
        } finally {
            browser.quit();
        }
    }

    @Test
    void rightToLeftNamesDoNotReverseAMove(@TempDir Path folder) {
        Run.withInput("אב גד\nגד הו\nהו אב\n", "graph", "--root", "אב", "--out", folder.toString());
        ChromeDriver browser = Browser.open(folder.resolve("index.html"));
        try {
            browser.findElement(By.className("restart")).click();
            for (String move : List.of(".now", ".choices button", ".line li")) {
                List<WebElement> ends =
                        browser.findElement(By.cssSelector(move)).findElements(By.tagName("bdi"));
                assertEquals("אב", ends.get(0).getText(), move);
                assertTrue(ends.get(0).getRect().x < ends.get(1).getRect().x, move);
            }
        } finally {
            browser.quit();
        }
    }

    @Test
    void steppingBackOffersTheMovesOfThatPosition(@TempDir Path folder) {
        Run.withInput("a b\nb c\nc a\nc d\nd e\ne c\n", "graph", "--root", "a", "--out", folder.toString());
        ChromeDriver browser = Browser.open(folder.resolve("index.html"));
        try {
            WebElement choices = browser.findElement(By.className("choices"));
            browser.findElement(By.className("restart")).click();
            String first = choices.getText();
            choices.findElement(By.tagName("button")).click();
            browser.findElement(By.className("back")).click();
            assertEquals("", choices.getText());
            browser.findElement(By.className("back")).click();
            assertEquals(first, choices.getText());
            choices.findElement(By.tagName("button")).click();
            assertEquals(3, browser.findElements(By.cssSelector(".line li")).size());
        } finally {
            browser.quit();
        }
    }
}
