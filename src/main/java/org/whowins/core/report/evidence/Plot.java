package org.whowins.core.report.evidence;

import java.util.List;

/** Lines through points, on linear axes. */
public record Plot(String title, String across, String up, List<Series> series) {
    /** A dashed series is a bound or a fit, not a measurement. */
    public record Series(String name, boolean dashed, List<Point> points) {}

    public record Point(double x, double y) {}
}
