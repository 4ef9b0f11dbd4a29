package org.whowins.tools.stress.program;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The processes that a program started. Once their parent has ended they are nobody's descendants, so they are known in other ways: they were seen while it lived or, on Linux, they are in its session or inherited a mark in their environment.
 */
final class ProcessTree {
    private static final String VARIABLE = "WHOWINS_STRESS";
    private static final File PROCESSES = new File("/proc");
    private static final int MOST_GENERATIONS = 50;
    private static final Pattern RESIDENT = Pattern.compile("Vm(HWM|RSS):\\s*(\\d+) kB");

    private final String mark = UUID.randomUUID().toString();
    private final Set<ProcessHandle> seen = new HashSet<>();
    private final Set<String> dealtWith = listed();

    void mark(Map<String, String> environment) {
        environment.put(VARIABLE, mark);
    }

    /** What goes before a command so that it starts a session of its own; nothing where the system has no such program. */
    static List<String> sessionStarter() {
        return Stream.of("/usr/bin/setsid", "/bin/setsid")
                .filter(file -> showsMemory() && new File(file).canExecute())
                .limit(1)
                .toList();
    }

    static boolean showsMemory() {
        return new File(PROCESSES, "self/status").isFile();
    }

    /** The bytes that the program and its known descendants hold now, or the most that one of them has held. */
    long memory(Process parent) {
        long now = 0;
        long peak = 0;
        for (ProcessHandle process :
                Stream.concat(Stream.of(parent.toHandle()), seen.stream()).toList()) {
            for (Matcher line = RESIDENT.matcher(read(Long.toString(process.pid()), "status")); line.find(); ) {
                now += line.group(1).equals("RSS") ? Long.parseLong(line.group(2)) : 0;
                peak = Math.max(peak, Long.parseLong(line.group(2)));
            }
        }
        return 1024 * Math.max(now, peak);
    }

    void note(Process parent) {
        parent.descendants().forEach(seen::add);
    }

    /** Kills the program and all that it started. */
    void end(Process parent) {
        if (parent.isAlive()) {
            note(parent);
            // Process.destroyForcibly would also close the pipes, with output still in them.
            parent.toHandle().destroyForcibly();
        }
        seen.forEach(ProcessHandle::destroyForcibly);
        seen.clear();
        int generations = 0;
        while (generations < MOST_GENERATIONS && killMarked(parent.pid())) {
            generations++;
        }
    }

    private boolean killMarked(long session) {
        Set<String> present = listed();
        dealtWith.retainAll(present);
        present.removeAll(dealtWith);
        boolean killed = false;
        for (String id : present) {
            // The handle comes first: it remembers the start time, and so never kills a later owner of the id.
            ProcessHandle process = ProcessHandle.of(Long.parseLong(id)).orElse(null);
            String environment = read(id, "environ");
            String[] status = read(id, "stat").replaceFirst("(?s).*\\) ", "").split(" ");
            boolean inSession = status.length > 3 && !status[0].equals("Z") && status[3].equals(Long.toString(session));
            if (process != null && (inSession || environment.contains(VARIABLE + "=" + mark))) {
                killed |= process.destroyForcibly();
            }
            // It reads as empty in the middle of an exec, so such a process gets another look.
            if (!environment.isEmpty()) {
                dealtWith.add(id);
            }
        }
        return killed;
    }

    private static Set<String> listed() {
        String[] ids = PROCESSES.list((folder, name) -> name.chars().allMatch(Character::isDigit));
        return ids == null ? new HashSet<>() : new HashSet<>(Arrays.asList(ids));
    }

    private static String read(String id, String file) {
        try {
            return Files.readString(Path.of(PROCESSES.getPath(), id, file), StandardCharsets.ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "?";
        }
    }
}
