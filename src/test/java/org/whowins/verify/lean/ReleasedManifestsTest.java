package org.whowins.verify.lean;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whowins.verify.jml.store.Manifest;
import org.whowins.verify.jml.store.ManifestJson;

class ReleasedManifestsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/org/whowins/released");

    @Test
    void bothManifestsOfVersionOneOpenWhole() throws IOException {
        String jml = Files.readString(FIXTURES.resolve("jml-manifest.json"));
        assertKept(jml, Manifest.parse(jml));
        String lean = Files.readString(FIXTURES.resolve("lean-manifest.json"));
        assertKept(lean, ManifestJson.parse(LeanManifest.FILE, lean, LeanManifest.class));
    }

    private static void assertKept(String stored, Object opened) throws IOException {
        ObjectMapper json = new ObjectMapper();
        assertEquals(
                json.readTree(stored),
                json.readValue(ManifestJson.text(opened), ObjectNode.class).without(List.of("seal", "statements")));
    }
}
