package org.whowins.core.report;

import freemarker.template.Configuration;
import freemarker.template.DefaultObjectWrapperBuilder;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.whowins.core.report.evidence.Release;
import org.whowins.core.text.WholeFile;

/** Writes self-contained pages. The templates are {@code .ftlh}, so FreeMarker escapes every value. */
public final class Pages {
    private static final String PAGE = "index.html";

    /** How every page and report of ours begins, in every release. */
    private static final Pattern OURS = Pattern.compile(
            "(?s)\\s*<!DOCTYPE html>.{0,300}<title>whowins: .*|\\{\\s*\"formatVersion\" : \\d+,\\s*\"version\" : [^,]*,\\s*\"outcome\".*");

    private Pages() {}

    /** Fills a template of this package's resources into {@code index.html}, and returns that file. */
    public static Path write(Path folder, String template, Map<String, Object> model, Consumer<String> notes) {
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
        keepIfForeign(folder.resolve(PAGE), notes);
        return WholeFile.write(folder.resolve(PAGE), page.toString());
    }

    /** Gives another name to a file that whowins did not write, and to any link, so that what it leads to is not touched. */
    public static void keepIfForeign(Path file, Consumer<String> notes) {
        try {
            if (!Files.isSymbolicLink(file) && (Files.notExists(file) || isOurs(file))) {
                return;
            }

            notes.accept("whowins: note: " + file + " was not written by whowins, and is kept as "
                    + WholeFile.moveAside(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether an earlier run has left its page in the folder. */
    public static boolean hasOurPage(Path folder) {
        try {
            return Files.isRegularFile(folder.resolve(PAGE), LinkOption.NOFOLLOW_LINKS) && isOurs(folder.resolve(PAGE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isOurs(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return OURS.matcher(new String(in.readNBytes(500), StandardCharsets.UTF_8))
                    .matches();
        }
    }
}
