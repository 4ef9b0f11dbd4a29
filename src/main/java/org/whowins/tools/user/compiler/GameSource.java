package org.whowins.tools.user.compiler;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.text.BadInput;

/** A user's file with the usual imports put in. They share a line with what follows, so every line keeps its number. */
final class GameSource extends UserSource {
    private static final String IMPORTS =
            "import java.util.*; import java.util.stream.*; import org.whowins.spi.*; import static org.whowins.spi.NumberGame.*; ";
    private static final Pattern PACKAGE = Pattern.compile("(?s)(?:\\s++|//[^\\n]*+|/\\*.*?\\*/)*+package\\s[^;]*+;");

    private final String file;
    private final String text;
    private final int importsAt;

    GameSource(String file, String text) {
        super("Game");
        this.file = file;
        this.text = text;
        Matcher declared = PACKAGE.matcher(text);
        importsAt = declared.lookingAt() ? declared.end() : 0;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text.substring(0, importsAt) + IMPORTS + text.substring(importsAt);
    }

    /** The class need not be named as its file is. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }

    @Override
    BadInput fault(long position, String cause) {
        int at = (int) Math.max(
                0,
                Math.min(
                        text.stripTrailing().length(),
                        position <= importsAt ? position : Math.max(importsAt, position - IMPORTS.length())));
        int lineStart = text.lastIndexOf('\n', at - 1) + 1;
        return new BadInput(file + ", line "
                + (text.chars().limit(at).filter(c -> c == '\n').count() + 1) + ": " + cause + "\n  "
                + text.substring(lineStart).lines().findFirst().orElse("").replace('\t', ' ') + "\n  "
                + " ".repeat(at - lineStart) + "^");
    }

    @Override
    BadInput explained(Diagnostic<? extends JavaFileObject> error) {
        return fault(
                error.getPosition(),
                error.getMessage(Locale.ROOT)
                        .lines()
                        .filter(line -> !line.strip().startsWith("location:"))
                        .map(line -> line.strip().replaceAll("\\s+", " "))
                        .limit(3)
                        .collect(Collectors.joining("; ")));
    }
}
