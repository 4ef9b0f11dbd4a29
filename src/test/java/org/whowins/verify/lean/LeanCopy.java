package org.whowins.verify.lean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.jml.store.StatementChange;

/** A copy of proofs/lean that a test may change. */
record LeanCopy(Sources sources) {
    static LeanCopy in(Path folder) throws IOException {
        Sources original = Sources.carried();
        for (String name : original.list(LeanProject.FOLDER)) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), original.text(name));
        }
        return new LeanCopy(new Sources(folder));
    }

    Path file(String name) {
        return sources.root().resolve(LeanProject.FOLDER + name);
    }

    void edit(String name, UnaryOperator<String> change) throws IOException {
        String before = Files.readString(file(name));
        assertNotEquals(before, change.apply(before));
        Files.writeString(file(name), change.apply(before));
    }

    void assertChecksAs(Outcome outcome, String reason, Settings settings, Map<String, String> environment) {
        List<Evidence> found = LeanProofs.check(sources, settings, Progress.SILENT, environment);
        assertEquals(
                List.of("lean:cycle", "lean:bouquet", "lean:any-root", "lean:certificate", "lean:amortized"),
                found.stream().map(Evidence::check).toList());
        for (Evidence evidence : found) {
            assertEquals(outcome, evidence.outcome(), evidence.summary());
            assertTrue(evidence.summary().contains(reason), evidence.summary());
        }
    }

    List<StatementChange> assertRefreshesAs(Outcome outcome, String reason, Map<String, String> environment) {
        List<StatementChange> changes = new ArrayList<>();
        Evidence evidence = LeanProofs.refresh(sources, Progress.SILENT, environment, changes::add);
        assertEquals(outcome, evidence.outcome(), evidence.summary());
        assertTrue(evidence.summary().contains(reason), evidence.summary());
        return changes;
    }
}
