package org.whowins.core.text;

import java.io.File;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Command lines that a POSIX shell, or on Windows cmd, reads back as the same words. */
public final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[\\w./:,+@-][\\w./:,+@=-]*");

    private ShellWords() {}

    public static String join(List<String> words) {
        return join(words, File.separatorChar == '\\');
    }

    /** cmd knows only double quotes. Within them, the program itself reads backslashes before a quote in pairs. */
    static String join(List<String> words, boolean windows) {
        return words.stream()
                .map(word -> PLAIN.matcher(
                                        windows
                                                ? word.replace('\\', '/')
                                                        .replace(',', ' ')
                                                        .replace('=', ' ')
                                                : word)
                                .matches()
                        ? word
                        : windows
                                ? '"'
                                        + word.replaceAll("(\\\\+)(?=\"|$)", "$1$1")
                                                .replace("\"", "\"\"")
                                        + '"'
                                : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    /** These arguments after the words that started this program, or after "whowins" if no jar did. */
    public static String whowins(List<String> arguments) {
        String path = System.getProperty("java.class.path", "");
        boolean fromJar = path.endsWith(".jar")
                && !path.contains(File.pathSeparator)
                && new File(path).getName().startsWith("whowins");
        return (fromJar ? join(List.of("java", "-jar", path)) : "whowins") + " " + join(arguments);
    }
}
