package org.whowins.tools.stress.program;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What Linux says of a process in {@code /proc}. Elsewhere no process is listed. */
record ProcessFiles(long id) {
    /** What is read of a process that has gone, or is another user's. */
    private static final String UNREADABLE = "?";

    private static final File FOLDER = new File("/proc");
    private static final int KIB = 1024;

    /** Places in {@code stat}, after the command's name. */
    private static final int STATE = 0;

    private static final int PARENT = 1;
    private static final int SESSION = 3;

    static boolean exist() {
        return new File(FOLDER, "self/status").isFile();
    }

    static Set<ProcessFiles> all() {
        String[] ids = FOLDER.list((folder, name) -> name.chars().allMatch(Character::isDigit));
        return Stream.ofNullable(ids)
                .flatMap(Arrays::stream)
                .map(id -> new ProcessFiles(Long.parseLong(id)))
                .collect(Collectors.toCollection(HashSet::new));
    }

    String environment() {
        return read("environ");
    }

    boolean runsInSession(long session) {
        String[] stat = stat();
        return stat.length > SESSION && !stat[STATE].equals("Z") && stat[SESSION].equals(Long.toString(session));
    }

    /** The most bytes that it has held at once. */
    long peakBytes() {
        return bytes("VmHWM", read("status"));
    }

    /**
     * Its share of the bytes that it holds, so that a page counts once however many processes hold it. This is slow to read.
     * Between a vfork and its exec a child is in its parent's very memory, and then has no share.
     */
    long shareOfBytes() {
        String[] stat = stat();
        String own = read("smaps_rollup");
        boolean borrowed =
                stat.length > PARENT && own.equals(new ProcessFiles(Long.parseLong(stat[PARENT])).read("smaps_rollup"));
        return borrowed ? 0 : bytes("Pss", own);
    }

    private String[] stat() {
        return read("stat").replaceFirst("(?s).*\\) ", "").split(" ");
    }

    private static long bytes(String key, String table) {
        return table.lines()
                .filter(line -> line.startsWith(key + ":"))
                .mapToLong(line -> KIB * Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    private String read(String file) {
        try {
            return Files.readString(Path.of(FOLDER.getPath(), Long.toString(id), file), StandardCharsets.ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return UNREADABLE;
        }
    }
}
