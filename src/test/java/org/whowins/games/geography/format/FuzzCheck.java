package org.whowins.games.geography.format;

import org.junit.jupiter.api.Test;

class FuzzCheck {
    @Test
    void manyDamagedFilesGiveGraphsOrMessages() {
        new RoundTripTest().fuzz(300);
    }
}
