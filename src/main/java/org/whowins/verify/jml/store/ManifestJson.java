package org.whowins.verify.jml.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;

/** The stored form of the JML manifest and of Lean's. */
public final class ManifestJson {
    public static final int FORMAT_VERSION = 2;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    private ManifestJson() {}

    /** @throws IllegalArgumentException with the place and the cause, if this release cannot read the text */
    public static <T> T parse(String file, String text, Class<T> type) {
        try {
            JsonNode tree = JSON.readTree(text.replaceFirst("^\uFEFF", ""));
            JsonNode version = tree.path("formatVersion");
            if (version.asInt() == 1 && tree instanceof ObjectNode first) {
                first.putIfAbsent("seal", first.textNode(""));
                first.putIfAbsent("statements", first.objectNode());
            } else if (version.asInt() != FORMAT_VERSION) {
                throw new IllegalArgumentException(file + " has formatVersion " + version.asText("none")
                        + ", and this release reads 1 and " + FORMAT_VERSION);
            }
            return JSON.treeToValue(tree, type);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null || e.getLocation().getLineNr() < 1
                    ? ""
                    : ", line " + e.getLocation().getLineNr();
            throw new IllegalArgumentException(
                    file + line + ": "
                            + e.getOriginalMessage().lines().findFirst().orElse(""),
                    e);
        }
    }

    public static String text(Object manifest) {
        DefaultIndenter lines = new DefaultIndenter("  ", "\n");
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(lines)
                .withArrayIndenter(lines);
        try {
            return JSON.writer(layout).writeValueAsString(manifest) + "\n";
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
