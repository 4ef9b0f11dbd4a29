package org.whowins.report;

import freemarker.template.Configuration;
import freemarker.template.DefaultObjectWrapperBuilder;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Release;
import org.whowins.evidence.Sources;
import org.whowins.evidence.Verification;
import org.whowins.format.WholeFile;

/** Writes self-contained pages. The templates are {@code .ftlh}, so FreeMarker escapes every value. */
public final class Pages {
    private Pages() {}

    /** The report of a whole run, as {@code index.html} and {@code report.json}. The page carries the formal statements. */
    public static Path report(Path folder, Verification run, Sources sources) {
        WholeFile.write(folder.resolve("report.json"), Json.indented(ReportJson.of(run)) + "\n");
        Map<String, String> statements = new LinkedHashMap<>();
        run.findings().stream()
                .flatMap(finding -> finding.claim().formal().stream())
                .map(place -> place.split("#")[0])
                .filter(sources::has)
                .forEach(file -> statements.computeIfAbsent(file, sources::text));
        return write(folder, "report.ftlh", Map.of("run", run, "statements", statements));
    }

    /** A page about one check, such as a user's rule or program. */
    public static Path single(Path folder, String title, Evidence evidence) {
        return write(folder, "single.ftlh", Map.of("title", title, "evidence", evidence));
    }

    /** Fills a template of this package's resources into {@code index.html}, and returns that file. */
    public static Path write(Path folder, String template, Map<String, Object> model) {
        Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);
        configuration.setClassForTemplateLoading(Pages.class, "");
        configuration.setDefaultEncoding("UTF-8");
        configuration.setLocale(Locale.ROOT);
        configuration.setNumberFormat("c");
        configuration.setObjectWrapper(new DefaultObjectWrapperBuilder(Configuration.VERSION_2_3_34).build());
        configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
        configuration.setLogTemplateExceptions(false);
        Map<String, Object> values = new HashMap<>(model);
        values.put("say", Wording.SHARED);
        values.put("version", Release.version());
        StringWriter page = new StringWriter();
        try {
            configuration.getTemplate(template).process(values, page);
        } catch (IOException | TemplateException e) {
            throw new IllegalStateException("cannot fill " + template, e);
        }
        return WholeFile.write(folder.resolve("index.html"), page.toString());
    }

    /** Removes the report of an earlier run. */
    public static void withdraw(Path folder) throws IOException {
        Files.deleteIfExists(folder.resolve("index.html"));
        Files.deleteIfExists(folder.resolve("report.json"));
    }
}
