package org.whowins.report;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import org.whowins.game.Case;

/** JSON as Jackson writes it, in ASCII so that no terminal's encoding can harm it. A {@link Case} gives its own form. */
public final class Json {
    private interface CaseForm {
        @JsonValue
        Object json();
    }

    /** Loaded only when something is written, since a mapper takes longer to start than a quick command. */
    private static final class Mapper {
        static final ObjectMapper SHARED = JsonMapper.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .addMixIn(Case.class, CaseForm.class)
                .build();
    }

    private Json() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static String oneLine(JsonNode value) {
        return written(Mapper.SHARED.writer(), value);
    }

    public static String indented(JsonNode value) {
        return written(Mapper.SHARED.writerWithDefaultPrettyPrinter(), Mapper.SHARED.valueToTree(value));
    }

    private static String written(ObjectWriter writer, JsonNode value) {
        try {
            return writer.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
