package org.whowins.verify.claims.proofs;

import net.jqwik.api.Example;
import org.whowins.verify.claims.fault.PlantedFaults;
import org.whowins.verify.claims.lifecycle.Check;
import org.whowins.verify.claims.lifecycle.Claim;
import org.whowins.verify.claims.table.LeanTable;
import org.whowins.verify.lean.LeanProofs;

/** The JML proofs and the Lean proofs, and the checks on them. */
public class ProofClaims {
    private static final int THREE_HOURS = 10_800;

    @Claim(
            value = {"C1", "C2", "B1", "B2", "B4", "T1", "T2", "G2", "A1"},
            check = "jml",
            patience = THREE_HOURS)
    @Example
    void theJmlContractsAreProved(Check check) {
        check.report(check.run().jmlProofs());
    }

    @Claim(
            value = {"C1", "C2", "B1", "B2", "B3", "B4", "T3", "G2"},
            check = "lean:",
            patience = THREE_HOURS)
    @Example
    void theLeanTheoremsAreProved(Check check) {
        check.report(LeanProofs.check(
                check.run().sources(), check.run().settings(), check.run().progress()));
    }

    @Claim(
            value = {"M1", "T3", "G2"},
            check = LeanTable.CHECK,
            patience = 600)
    @Example
    void leanComputesWhatJavaDoes(Check check) {
        check.report(LeanTable.check(check.run().sources()));
    }

    @Claim(value = "A1", check = "planted-faults", deep = true, patience = THREE_HOURS)
    @Example
    void plantedFaultsAreRejected(Check check) {
        check.report(PlantedFaults.check(
                check.run().sources(), QuickSearches.class, check.run().progress()));
    }
}
