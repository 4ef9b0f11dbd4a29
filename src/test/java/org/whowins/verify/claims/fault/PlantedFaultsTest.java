package org.whowins.verify.claims.fault;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.whowins.verify.claims.fault.FaultVerdict.Kind.ACCEPTED;
import static org.whowins.verify.claims.fault.FaultVerdict.Kind.BROKEN;
import static org.whowins.verify.claims.fault.FaultVerdict.Kind.REJECTED;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.verify.jml.source.ProvedSources;

class PlantedFaultsTest {
    private static final FaultJudge STRICT = new Fixed(ACCEPTED, REJECTED);
    private static final FaultJudge BLIND = new Fixed(ACCEPTED, ACCEPTED);

    private record Fixed(FaultVerdict.Kind onControl, FaultVerdict.Kind onFault) implements FaultJudge {
        @Override
        public FaultVerdict control() {
            return new FaultVerdict(onControl, onControl.name());
        }

        @Override
        public FaultVerdict judge(PlantedFault fault, ProvedSources planted) {
            return new FaultVerdict(onFault, onFault.name());
        }
    }

    private static Evidence tried(FaultJudge prover, FaultJudge searches, String unseen) {
        PlantedFault fault = new PlantedFault("f", "Wrong.", "A.b/0", Map.of(), "A.b/0", unseen);
        return PlantedFaults.tryAll(
                List.of(fault), any -> new ProvedSources(new TreeMap<>()), prover, searches, Progress.SILENT);
    }

    private static Outcome outcome(FaultJudge prover, FaultJudge searches) {
        return tried(prover, searches, "").outcome();
    }

    @Test
    void aFaultMustBeRejectedAndCaught() {
        assertEquals(Outcome.HELD, outcome(STRICT, STRICT));
        assertEquals(Outcome.FAILED, outcome(BLIND, STRICT));
        assertEquals(Outcome.FAILED, outcome(STRICT, BLIND));
    }

    @Test
    void anUnseenFaultExcusesTheSearchesButNotTheProver() {
        assertEquals(Outcome.HELD, tried(STRICT, BLIND, "too large").outcome());
        assertEquals(Outcome.FAILED, tried(BLIND, BLIND, "too large").outcome());
    }

    @Test
    void aJudgeThatRejectsEverythingOrCannotTryAFaultIsNoPass() {
        assertEquals(Outcome.FAILED, outcome(STRICT, new Fixed(REJECTED, REJECTED)));
        assertEquals(Outcome.UNDECIDED, outcome(new Fixed(ACCEPTED, BROKEN), STRICT));
    }

    @Test
    void withoutOpenJmlTheProversColumnSaysSo() {
        FaultJudge absent = FaultJudge.absent("OpenJML is not installed");
        Evidence evidence = tried(absent, STRICT, "");
        assertEquals(Outcome.NOT_RUN, evidence.outcome());
        assertTrue(evidence.tables().get(0).rows().stream()
                .allMatch(row -> row.get(2).startsWith("did not run")));
        assertEquals(Outcome.FAILED, outcome(absent, BLIND));
    }
}
