package org.whowins.verify.claims.fault;

import org.whowins.verify.jml.source.ProvedSources;

/** The prover or the searches, once they have judged the unchanged code. */
interface FaultJudge {
    /** Its verdict on the unchanged code. Unless that is accepted, a rejection would mean nothing. */
    FaultVerdict control();

    FaultVerdict judge(PlantedFault fault, ProvedSources planted);

    static FaultJudge absent(String reason) {
        return new FaultJudge() {
            @Override
            public FaultVerdict control() {
                return FaultVerdict.notRun(reason);
            }

            @Override
            public FaultVerdict judge(PlantedFault fault, ProvedSources planted) {
                return control();
            }
        };
    }
}
