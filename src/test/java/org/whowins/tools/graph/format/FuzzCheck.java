package org.whowins.tools.graph.format;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FuzzCheck {
    @Property(tries = 9000, seed = "2")
    void manyDamagedFilesGiveGraphsOrMessages(@ForAll Random random) {
        new RoundTripTest().aDamagedFileGivesGraphsOrAMessage(random);
    }
}
