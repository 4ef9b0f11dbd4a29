package org.whowins.stress.program;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * The processes that a program started. Once their parent has ended they are nobody's descendants, so there are two ways
 * to know them: they were seen while it lived, or, on Linux, they inherited a mark in their environment.
 */
final class ProcessTree {
    private static final String VARIABLE = "WHOWINS_STRESS";
    private static final File PROCESSES = new File("/proc");
    private static final int MOST_GENERATIONS = 50;

    private final String mark = UUID.randomUUID().toString();
    private final Set<ProcessHandle> seen = new HashSet<>();
    private final Set<String> dealtWith = listed();

    void mark(Map<String, String> environment) {
        environment.put(VARIABLE, mark);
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
        while (generations < MOST_GENERATIONS && killMarked()) {
            generations++;
        }
    }

    private boolean killMarked() {
        Set<String> present = listed();
        dealtWith.retainAll(present);
        present.removeAll(dealtWith);
        boolean killed = false;
        for (String id : present) {
            // The handle comes first: it remembers the start time, and so never kills a later owner of the id.
            ProcessHandle process = ProcessHandle.of(Long.parseLong(id)).orElse(null);
            String environment = environment(id);
            if (process != null && environment.contains(VARIABLE + "=" + mark)) {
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

    private static String environment(String id) {
        try {
            return Files.readString(Path.of(PROCESSES.getPath(), id, "environ"), StandardCharsets.ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "?";
        }
    }
}
