package org.whowins.tools.graph.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.whowins.tools.graph.format.Read.gives;
import static org.whowins.tools.graph.format.Read.refuses;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class NautyReaderTest {
    @Test
    void aPipesShortFirstLineIsReadWithoutWaitingForMore() throws IOException {
        for (String code : List.of("@", "A_")) {
            InputStream silent = new InputStream() {
                @Override
                public int read() {
                    throw new AssertionError("waited for more after " + code);
                }
            };
            InputStream line = new ByteArrayInputStream((code + "\n").getBytes(StandardCharsets.US_ASCII));
            assertEquals(
                    code,
                    GraphStream.open(new SequenceInputStream(line, silent), null, new Reading(Repeats.ASK, null))
                            .next()
                            .title());
        }
    }

    @Test
    void readsBothFormatsWithOrWithoutHeaders() {
        gives("0-2 0-4 1-3 3-4", "DQc");
        gives("0-1 0-2 1-2 3 4 5-6", ":Fa@x^\n");
        gives("0-1 / 0 1 / 0-1", ">>graph6<<A_\r\n\r\nA? \r\n>>sparse6<<:An");
        gives("0-1 / 0-1", ">A geng -c n=2\n>>graph6<<\nA_\n\uFEFFA_\n>Z 2 graphs generated\n");
        gives(" / 0 / ", "?\n@\n:?\n");
    }

    @Test
    void sparse6KeepsLoopsAndParallelEdgesAndTellsThemFromPadding() {
        gives("0-1 0-1", ":Ab");
        gives("0-0 1", ":AF");
        gives("0-1 0-2 1-2 3", ":CcJ");
        gives("0-0", ":@^");
        gives("0-1", ":An~~~~");
    }

    @Test
    void anIncrementalLineChangesTheGraphBeforeIt() {
        gives("0 1 2 3 / 0-3 1 2 / 0-3 1-3 2 / 0 1-3 2", ":C\n;w\n;x\n;w\n");
        refuses(";w\n", 1, "there is none");
    }

    @Test
    void readsTheLongerFormsOfTheSize() {
        assertEquals(12345, Read.one(":~B?x").graph().vertices());
        NamedGraph huge = Read.one(":~~?ZZZZZ");
        assertEquals(460_175_067, huge.graph().vertices());
        assertEquals(OptionalInt.of(460_175_066), huge.vertex("460175066"));
        assertEquals(OptionalInt.empty(), huge.vertex("460175067"));
        refuses(":~~~~~~~~", 1, "it claims 68719476735 vertices");
    }

    @Test
    void aDamagedLineIsRefusedWithItsNumber() {
        refuses("Bw\n\nBwBw\n", 3, "3 vertices take 2 characters, but it has 4");
        refuses("DQ\nBw\n", 1, "5 vertices take 3 characters");
        refuses("Bw\nB w\n", 2, "character 2");
        refuses("Bw\nB~\n", 2, "cannot have");
        refuses("Bw\n~?\n", 2, "ends within");
        refuses(":An~?\n", 1, "goes on past");
        refuses("Bw\n&BP_\n", 2, "directed graph (digraph6)");
        refuses(">>digraph6<<&BP_\n", 1, "directed");
    }
}
