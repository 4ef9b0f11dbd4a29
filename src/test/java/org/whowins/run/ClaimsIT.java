package org.whowins.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.whowins.evidence.Finding;
import org.whowins.evidence.Outcome;
import org.whowins.evidence.Settings;
import org.whowins.evidence.Sources;
import org.whowins.evidence.Verification;
import org.whowins.report.Summary;

/** Maven's door to the main job, with one test for each claim. It runs last, so that its summary ends the log. */
@Order(Integer.MAX_VALUE)
class ClaimsIT {
    private static final Path REPORT = Path.of("target", "report");

    @TestFactory
    @Timeout(value = 1, unit = TimeUnit.DAYS) // Each step has a limit of its own.
    Stream<DynamicTest> claims() throws IOException {
        Settings settings = new Settings(seed(), flag("deep"), flag("requireLean"), flag("replay"), Set.of());
        Verification run = Verify.run(new Sources(Path.of("").toAbsolutePath()), settings, REPORT, System.out);
        System.out.print("\n" + Summary.of(run, REPORT.resolve("index.html")));
        return run.findings().stream()
                .map(finding -> dynamicTest(
                        finding.claim().id() + " " + finding.claim().title(),
                        () -> assertEquals(Outcome.HELD, finding.outcome(), () -> faults(finding))));
    }

    private static String faults(Finding finding) {
        return finding.claim().id() + ": " + Summary.faults(List.of(finding));
    }

    private static long seed() {
        String seed = System.getProperty("seed", Long.toString(Settings.DEFAULT_SEED));
        try {
            return Long.parseLong(seed);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("-Dseed takes a whole number, not '" + seed + "'", e);
        }
    }

    private static boolean flag(String name) {
        return !System.getProperty(name, "false").equals("false");
    }
}
