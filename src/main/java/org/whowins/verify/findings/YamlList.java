package org.whowins.verify.findings;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.BadInput;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/** Reads a YAML file that is a list of records. */
public final class YamlList {
    private YamlList() {}

    /** @throws BadInput with the entry that does not fit */
    public static <T> List<T> read(Sources sources, String file, Class<T> type) {
        LoaderOptions options = new LoaderOptions();
        options.setAllowDuplicateKeys(false);
        List<T> records = new ArrayList<>();
        try {
            Object document = new Yaml(new SafeConstructor(options)).load(sources.text(file));
            if (!(document instanceof List<?> entries) || entries.isEmpty() || entries.contains(null)) {
                throw new BadInput(file + " must be a list of entries");
            }
            ObjectMapper mapper = new ObjectMapper();
            entries.forEach(entry -> records.add(mapper.convertValue(entry, type)));
        } catch (YAMLException e) {
            throw new BadInput(file + ": " + e.getMessage());
        } catch (IllegalArgumentException e) {
            throw new BadInput(file + ", entry " + (records.size() + 1) + ": "
                    + (e.getCause() instanceof JsonMappingException cause
                            ? cause.getOriginalMessage()
                            : e.getMessage()));
        }
        return records;
    }
}
