package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.command.Exit;
import org.whowins.cli.proofs.ProofsCheckCommand;
import org.whowins.verify.jml.ProofCheck;
import org.whowins.verify.jml.TinyCheckout;
import org.whowins.verify.verdict.AllProofs;

class ProofsCommandTest {
    @Test
    void theGroupAloneIsBadUsage() {
        Run run = Run.of("proofs");
        assertEquals(Exit.BAD_INPUT, run.exit());
        assertTrue(run.err().contains("refresh"), run.err());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the stand-in for OpenJML is a shell script")
    void theAnswerCountsObligationsProofsAndStaleFiles(@TempDir Path folder) throws IOException {
        TinyCheckout checkout = new TinyCheckout(folder);
        checkout.refresh();
        ProofCheck fresh = checkout.check(Map.of());
        String json = ProofsCheckCommand.json(AllProofs.of(fresh, List.of())).toString();
        assertTrue(
                json.startsWith("{\"obligations\":2,\"proved\":2,\"stale\":0,\"mode\":\"replay\",\"outcome\":\"held\""),
                json);

        checkout.write("spec/java/p/package-info.java", "package p;");
        ProofCheck stale = checkout.check(Map.of());
        String text = ProofsCheckCommand.text(AllProofs.of(stale, List.of()));
        assertTrue(
                text.contains("package-info.java is stale") && text.endsWith("2 of 2 conditions proved, 1 stale."),
                text);
    }
}
