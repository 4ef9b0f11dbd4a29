package org.whowins.verify.claims.lifecycle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.findings.StatedClaim;

/** Runs properties as the main job does, in silence. */
public final class Launch {
    private Launch() {}

    public static ClaimRun of(Sources sources, Settings settings, Class<?>... containers) {
        ClaimRun run = new ClaimRun(sources, settings, new PrintStream(OutputStream.nullOutputStream()));
        run.launch(List.of(containers));
        return run;
    }

    public static Evidence only(String check, Class<?> container) {
        StatedClaim claim = StatedClaim.unlisted("X", "", "", List.of(check));
        List<Evidence> evidence = of(Sources.carried(), new Settings(1, false, false, false, List.of(claim)), container)
                .evidence();
        assertEquals(List.of(check), evidence.stream().map(Evidence::check).toList());
        return evidence.get(0);
    }
}
