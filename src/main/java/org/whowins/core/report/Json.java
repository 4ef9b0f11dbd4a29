package org.whowins.core.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.node.ValueNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import org.whowins.core.model.Case;

/**
 * JSON in ASCII, so that no terminal's encoding can harm it. A {@link Case} gives its own form. Jackson's mapper takes
 * longer to start than a quick command, so it is asked only about records.
 */
public final class Json {
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private static final class Mapper {
        static final ObjectMapper SHARED = new ObjectMapper();
    }

    private Json() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static String oneLine(JsonNode value) {
        return written(value, false);
    }

    public static String indented(JsonNode value) {
        return written(value, true);
    }

    private static String written(JsonNode value, boolean indented) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(value, indented ? out.useDefaultPrettyPrinter() : out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof Case shown) {
            write(shown.json(), out);
        } else if (value instanceof POJONode wrapped) {
            write(wrapped.getPojo(), out);
        } else if (value instanceof ValueNode plain) {
            write(
                    plain.isNull()
                            ? null
                            : plain.isNumber()
                                    ? plain.numberValue()
                                    : plain.isBoolean() ? (Object) plain.booleanValue() : plain.textValue(),
                    out);
        } else if (value instanceof int[] row) {
            out.writeArray(row, 0, row.length);
        } else if (value instanceof ObjectNode || value instanceof Map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> field :
                    value instanceof Map<?, ?> map ? map.entrySet() : ((ObjectNode) value).properties()) {
                out.writeFieldName(field.getKey().toString());
                write(field.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof Iterable<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof Record) {
            Mapper.SHARED.writeValue(out, value);
        } else {
            out.writeObject(value);
        }
    }
}
