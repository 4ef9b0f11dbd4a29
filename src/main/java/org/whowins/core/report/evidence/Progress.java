package org.whowins.core.report.evidence;

/** Where a long step says how far it has come. Any thread may call it, and often. */
@FunctionalInterface
public interface Progress {
    Progress SILENT = (step, done, total) -> {};

    /** @param total 0 where it is not known */
    void report(String step, long done, long total);
}
