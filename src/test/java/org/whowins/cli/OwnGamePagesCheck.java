package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.whowins.cli.command.Exit;
import org.whowins.core.report.Browser;

/** The pages of {@code table}, {@code refute} and {@code search}, on a narrow screen. */
class OwnGamePagesCheck {
    private ChromeDriver browser;

    @TempDir
    private Path folder;

    @AfterEach
    void close() {
        if (browser != null) {
            browser.quit();
        }
    }

    @Test
    void theLostPositionsAreNotCutOff() {
        open("table", GameFiles.example("Nim"));
        assertTrue(texts(".lost-list").stream().anyMatch(list -> list.contains("(1,2,3)")));
        assertEquals(List.of(), Browser.cutOff(browser));
        assertEquals(List.of(), Browser.overprinted(browser));
    }

    @Test
    void aStripWrapsAtItsPeriod() {
        open("table", GameFiles.example("TakeAway"), "--max", "76");
        assertTrue(texts("p").stream().anyMatch(text -> text.contains("period 11")));
        List<String> rows = texts("pre")
                .get(0)
                .lines()
                .skip(1)
                .map(row -> row.substring(row.indexOf(':')))
                .toList();
        assertEquals(Collections.nCopies(7, rows.get(0)), rows);
        assertEquals(
                List.of("lost", "lost", "won", "won", "lost"),
                IntStream.range(0, 5).mapToObj(at -> square(at, 6, 11, 7)).toList());
    }

    @Test
    void whatIsOutsideTheConditionDoesNotLookWon() {
        String moves = "if (w[0] > 0) next.add(new int[] {w[0] - 1, w[1]});";
        open(
                "table",
                GameFiles.write(folder, "Positions.tuples(0, 9, \"a\", \"b\").where(w -> w[0] <= w[1])", moves),
                "--max",
                "2");
        assertEquals(
                List.of("lost", "won", "outside"), List.of(square(1, 0, 3, 3), square(1, 1, 3, 3), square(0, 1, 3, 3)));
        assertEquals(
                3,
                browser.findElements(By.cssSelector("path.lost, path.won, path.outside")).stream()
                        .map(path -> path.getCssValue("fill"))
                        .distinct()
                        .count());
    }

    @Test
    void aTuplesPictureHasItsNamesAndItsOwnLegend() {
        open("refute", GameFiles.example("Wythoff"), "a != b", "--seed", "1");
        assertTrue(texts(".frame:not([hidden]) text").containsAll(List.of("a", "b")));
        String legend = String.join(" ", texts(".frame:not([hidden]) .legend"));
        assertTrue(legend.contains("a number of the position"), legend);
        assertFalse(texts("main").get(0).contains("odd cycle"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"refute,s > 0", "refute,s % 11 > 1 && s % 11 != 4 && s % 11 != 8", "search,s > 0,--max=9"})
    void theRepeatCommandHasACopyButton(String words) {
        List<String> arguments = new ArrayList<>(List.of(words.split(",")));
        arguments.add(1, GameFiles.example("TakeAway"));
        open(arguments.toArray(String[]::new));
        String repeat = texts(".copy pre").get(0);
        assertTrue(repeat.contains(arguments.get(0)) && repeat.contains(arguments.get(2)), repeat);
        browser.findElement(By.cssSelector(".copy button")).click();
        assertEquals(repeat, browser.executeScript("return getSelection().toString().trim()"));
    }

    private void open(String... arguments) {
        Run run = Run.of(Stream.concat(Stream.of(arguments), Stream.of("--out", folder.toString()))
                .toArray(String[]::new));
        assertTrue(run.exit() <= Exit.FAILED, run.err());
        browser = Browser.open(folder.resolve("index.html"));
        Browser.resize(browser, 390);
    }

    private List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    /** The class of what fills one square of the first picture. */
    private Object square(int column, int row, int columns, int rows) {
        return browser.executeScript("""
                const box = document.querySelector('path.grid').getBBox();
                const point = new DOMPoint(box.x + box.width * arguments[0], box.y + box.height * arguments[1]);
                return [...document.querySelectorAll('path')].find((path) => path.isPointInFill(point)).getAttribute('class');
                """, (column + 0.5) / columns, (row + 0.5) / rows);
    }
}
