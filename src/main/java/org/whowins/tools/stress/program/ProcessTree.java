package org.whowins.tools.stress.program;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The processes that a program started. Once their parent has ended they are nobody's descendants, so they are known in other ways: they were seen while it lived or, on Linux, they are in its session or inherited a mark in their environment.
 */
final class ProcessTree {
    private static final String VARIABLE = "WHOWINS_STRESS";
    private static final int MOST_GENERATIONS = 50;

    private final String mark = UUID.randomUUID().toString();
    private final Set<ProcessHandle> seen = new HashSet<>();

    /** The processes that are known to be none of the program's. */
    private final Set<ProcessFiles> strangers = ProcessFiles.all();

    void mark(Map<String, String> environment) {
        environment.put(VARIABLE, mark);
    }

    /** What goes before a command so that it starts a session of its own; nothing where the system has no such program. */
    static List<String> sessionStarter() {
        return Stream.of("/usr/bin/setsid", "/bin/setsid")
                .filter(file -> ProcessFiles.exist() && new File(file).canExecute())
                .limit(1)
                .toList();
    }

    /** Whether the program and all that it started hold more than so many bytes now, or one of them ever has. */
    boolean holdsMoreThan(long bytes, Process parent) {
        List<ProcessFiles> family = Stream.of(List.of(parent.toHandle()), seen, markedOrInSession(parent.pid()))
                .flatMap(Collection::stream)
                .map(process -> new ProcessFiles(process.pid()))
                .distinct()
                .toList();
        LongSummaryStatistics peaks =
                family.stream().mapToLong(ProcessFiles::peakBytes).summaryStatistics();
        if (peaks.getMax() > bytes) {
            return true;
        }
        // A process that ends during a count hands its share to the others, so a count that is too high is made again.
        return peaks.getSum() > bytes && heldTogether(family) > bytes && heldTogether(family) > bytes;
    }

    private static long heldTogether(List<ProcessFiles> family) {
        return family.stream().mapToLong(ProcessFiles::shareOfBytes).sum();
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
        // A process may start another before it is killed, so the search goes on until it finds none that is new.
        Set<ProcessHandle> killed = new HashSet<>();
        for (int generation = 0; generation < MOST_GENERATIONS; generation++) {
            List<ProcessHandle> left = markedOrInSession(parent.pid());
            left.forEach(ProcessHandle::destroyForcibly);
            if (!killed.addAll(left)) {
                return;
            }
        }
    }

    private List<ProcessHandle> markedOrInSession(long session) {
        Set<ProcessFiles> present = ProcessFiles.all();
        strangers.retainAll(present);
        present.removeAll(strangers);
        List<ProcessHandle> ours = new ArrayList<>();
        for (ProcessFiles process : present) {
            // The handle comes first: it remembers the start time, and so never kills a later owner of the id.
            Optional<ProcessHandle> handle = ProcessHandle.of(process.id());
            String environment = process.environment();
            if (process.runsInSession(session) || environment.contains(VARIABLE + "=" + mark)) {
                handle.ifPresent(ours::add);
            } else if (!environment.isEmpty()) {
                // It reads as empty in the middle of an exec, so only then does a process get another look.
                strangers.add(process);
            }
        }
        return ours;
    }
}
