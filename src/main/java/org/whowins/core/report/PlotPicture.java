package org.whowins.core.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Picture;
import org.whowins.core.report.evidence.Plot;

/** A plot's axes and lines. Series {@code i} has the style {@code s<i>}, which the page's legend shares. */
public final class PlotPicture {
    private static final double LEFT = 48;
    private static final double RIGHT = Picture.WIDTH - 14;
    private static final double TOP = 28;
    private static final double BOTTOM = Picture.HEIGHT - 42;

    /** An axis that spans this much has whole numbers at its ticks. */
    private static final int LEAST_WHOLE_SPAN = 5;

    /** An axis from one round number to another. */
    private record Axis(double low, double high, double step) {
        static Axis over(double min, double max) {
            double rough = Math.max(max - min, 1e-9) / 5;
            double power = Math.pow(10, Math.floor(Math.log10(rough)));
            double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
            double low = Math.floor(min / step) * step;
            return new Axis(low, Math.max(low + step, Math.ceil(max / step) * step), step);
        }

        double place(double value, double from, double to) {
            return from + (to - from) * (value - low) / (high - low);
        }
    }

    private PlotPicture() {}

    public static Picture of(Plot plot) {
        List<Plot.Point> all = plot.series().stream()
                .flatMap(series -> series.points().stream())
                .toList();
        DoubleSummaryStatistics xs = all.stream().mapToDouble(Plot.Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = all.stream().mapToDouble(Plot.Point::y).summaryStatistics();
        Axis across = Axis.over(xs.getMin(), xs.getMax());
        Axis up = Axis.over(Math.min(0, ys.getMin()), ys.getMax());
        Picture picture = axes(across, up, plot.across(), plot.up());
        for (int index = 0; index < plot.series().size(); index++) {
            Plot.Series series = plot.series().get(index);
            StringBuilder outline = new StringBuilder();
            for (Plot.Point point : series.points()) {
                outline.append(outline.isEmpty() ? 'M' : 'L')
                        .append(Math.round(across.place(point.x(), LEFT, RIGHT)))
                        .append(' ')
                        .append(Math.round(up.place(point.y(), BOTTOM, TOP)));
            }
            picture.path("series s" + index % 10 + (series.dashed() ? " dashed" : ""), outline.toString());
        }
        return picture;
    }

    /** A dot for each value, above its index. Dots that fall together are drawn once, so any number of values fits a page. */
    public static Picture dots(String acrossName, String upName, int[] values) {
        Axis across = Axis.over(0, Math.max(LEAST_WHOLE_SPAN, values.length - 1));
        Axis up = Axis.over(0, Arrays.stream(values).reduce(LEAST_WHOLE_SPAN, Math::max));
        Picture picture = axes(across, up, acrossName, upName);
        String outline = IntStream.range(0, values.length)
                .mapToObj(index -> new Plot.Point(
                        Math.round(across.place(index, LEFT, RIGHT)), Math.round(up.place(values[index], BOTTOM, TOP))))
                .distinct()
                .map(dot -> "M" + (int) dot.x() + " " + (int) dot.y() + "h0")
                .collect(Collectors.joining());
        picture.path("series dots s0", outline);
        return picture;
    }

    private static Picture axes(Axis across, Axis up, String acrossName, String upName) {
        Picture picture = new Picture();
        for (double y = up.low(); y < up.high() + up.step() / 2; y += up.step()) {
            picture.line("grid", LEFT, up.place(y, BOTTOM, TOP), RIGHT, up.place(y, BOTTOM, TOP));
            picture.text("note", LEFT - 20, up.place(y, BOTTOM, TOP), tick(y));
        }
        for (double x = across.low(); x < across.high() + across.step() / 2; x += across.step()) {
            picture.text("note", across.place(x, LEFT, RIGHT), BOTTOM + 13, tick(x));
        }
        picture.text("note", Picture.WIDTH / 2.0, Picture.HEIGHT - 10, acrossName);
        picture.text("note", Picture.WIDTH / 2.0, 10, upName);
        return picture;
    }

    private static String tick(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(4))
                .stripTrailingZeros()
                .toPlainString();
    }
}
