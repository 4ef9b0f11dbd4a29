package org.whowins.core.report;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts the headless Chromium that is on the PATH. Without one, a check fails. */
public final class Browser {
    private Browser() {}

    public static ChromeDriver open(Path page) {
        ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
        options.addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriver browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        browser.get(page.toUri().toString());
        return browser;
    }

    public static void resize(ChromeDriver browser, int width) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    }

    /** The start of each text that must be scrolled sideways to be read. A grid's columns have to stay aligned, so it may be. */
    public static Object cutOff(ChromeDriver browser) {
        return browser.executeScript("""
                document.querySelectorAll('details').forEach((details) => { details.open = true; });
                return [...document.querySelectorAll('html, pre:not(.aligned), p')]
                    .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent.slice(0, 40));
                """);
    }

    /** Each text of a picture that leaves its canvas, or lies on another. */
    public static Object overprinted(ChromeDriver browser) {
        return browser.executeScript("""
                document.querySelectorAll('details').forEach((details) => { details.open = true; });
                document.querySelectorAll('.frame').forEach((frame) => { frame.hidden = false; });
                return [...document.querySelectorAll('svg')].flatMap((svg) => {
                  const canvas = svg.getBoundingClientRect();
                  const texts = [...svg.querySelectorAll('text')].filter((text) => text.textContent);
                  const boxes = texts.map((text) => text.getBoundingClientRect());
                  // A line's box is taller than its letters.
                  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 0.7 * a.height;
                  const outside = (a) => a.left < canvas.left || a.right > canvas.right || a.top < canvas.top || a.bottom > canvas.bottom;
                  return texts.filter((text, at) => outside(boxes[at]) || boxes.some((box) => meet(boxes[at], box)))
                      .map((text) => text.textContent);
                });
                """);
    }

    private static File onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program + " is not on the PATH"))
                .toFile();
    }
}
