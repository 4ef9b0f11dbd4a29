package org.whowins.tools.search;

import java.util.Locale;

/** What a search is expected to take. Memory is calculated; time is rough, and assumes idle cores. */
public record Cost(double bytes, double seconds) {
    public static final Cost NOTHING = new Cost(0, 0);
    /** The cost of more positions than a long can count. */
    public static final Cost BEYOND_COUNTING = new Cost(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** One search after another: the first one's memory is free again. */
    public Cost then(Cost next) {
        return new Cost(Math.max(bytes, next.bytes), seconds + next.seconds);
    }

    @Override
    public String toString() {
        return memory(bytes) + " and " + time(seconds);
    }

    static String memory(double bytes) {
        double mebibytes = Math.ceil(bytes / (1 << 20));
        return mebibytes < 1024 ? format("%,.0f MiB", mebibytes) : format("%,.1f GiB", mebibytes / 1024);
    }

    static String time(double seconds) {
        if (seconds < 120) {
            return format("%.0f s", Math.ceil(seconds));
        }
        if (seconds < 7200) {
            return format("%.0f minutes", seconds / 60);
        }
        return seconds < 172_800 ? format("%.0f hours", seconds / 3600) : format("%,.0f days", seconds / 86_400);
    }

    private static String format(String pattern, double value) {
        return String.format(Locale.ROOT, pattern, value);
    }
}
