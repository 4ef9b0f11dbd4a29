package org.whowins.games.cycle.solver;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameTest {
    @ParameterizedTest(name = "{0} edges to weight {1}")
    @CsvSource({
        "0,9,1,1,0",
        "1000000,0,1,1,0",
        "1,2147483647,2147483648,1,0",
        "2,99999,100000,100000,1",
        "7,9,1000,10000,4",
        "10,9,10000,1000000,6",
        "30,1,4096,262144,18"
    })
    void blocksAreTheSmallestThatFillTheWantedLanes(int edges, int maxWeight, long lanes, long blocks, int outer) {
        Frame frame = new Frame(edges, maxWeight);
        assertEquals(List.of(lanes, blocks, lanes * blocks), List.of(frame.lanes(), frame.blocks(), frame.positions()));
        assertEquals(outer, frame.outerEdges());
    }

    @Test
    void sizesThatAreNegativeOrBeyondCountingAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> new Frame(-1, 3));
        assertThrows(IllegalArgumentException.class, () -> new Frame(3, -1));
        assertThrows(ArithmeticException.class, () -> new Frame(63, 1));
    }

    @Test
    void stripesLeaveGapsAndEndAtTheLastLane() {
        assertArrayEquals(new long[] {0b110_110_110}, new Frame(4, 2).stripes(1, 3));
        assertArrayEquals(new long[] {-4L}, new Frame(1, 63).stripes(2, 64));
        assertArrayEquals(new long[] {-1L, 1}, new Frame(1, 64).stripes(0, 65));
    }
}
