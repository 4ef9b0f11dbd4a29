package org.whowins.games.geography.bouquet;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.Notable;

/** A bouquet as petals around the root, each labelled with its length, and the odd ones marked. */
public final class BouquetPicture {
    private static final double X = Picture.WIDTH / 2.0;
    private static final double Y = Picture.HEIGHT / 2.0;
    private static final double REACH = 104;
    private static final double LABEL_GAP = 8;
    private static final int MOST_PETALS = 30;

    /** A longer cycle is drawn smooth, without its vertices. */
    private static final int MOST_VERTICES = 13;

    private static final int SMOOTH_CORNERS = 24;
    private static final double WIDEST_PETAL = 1.76;

    /** The part of its sector that a petal fills. */
    private static final double FILL = 0.92;

    /** Both angles are in radians, and the heading is clockwise from the top. */
    private record Petal(int length, double heading, double opening) {
        String marks() {
            return length % 2 == 1 ? " minimum" : "";
        }

        /** Of the point that lies this share of the way round. */
        double x(double share) {
            return X + radius(share) * Math.sin(heading + opening * (share - 0.5));
        }

        double y(double share) {
            return Y - radius(share) * Math.cos(heading + opening * (share - 0.5));
        }

        private static double radius(double share) {
            return REACH * Math.sqrt(Math.sin(Math.PI * share));
        }

        String outline() {
            int corners = length >= 3 && length <= MOST_VERTICES ? length : SMOOTH_CORNERS;
            return IntStream.range(0, corners)
                    .mapToDouble(corner -> (double) corner / corners)
                    .mapToObj(share -> Math.round(x(share)) + " " + Math.round(y(share)))
                    .collect(Collectors.joining("L", "M", "z"));
        }
    }

    private BouquetPicture() {}

    public static Picture of(Bouquet bouquet, IntPredicate changed) {
        Picture picture = new Picture();
        picture.explain("token", "the root, where both tokens start");
        int[] lengths = bouquet.toArray();
        List<Integer> notable = Notable.places(lengths, changed, MOST_PETALS);
        List<Integer> clockwise = notable.stream().sorted().toList();
        double sector = 2 * Math.PI / notable.size();
        double turn = notable.size() == 2 ? Math.PI / 2 : 0;
        for (int place : notable) {
            Petal petal = new Petal(
                    lengths[place], turn + sector * clockwise.indexOf(place), Math.min(WIDEST_PETAL, FILL * sector));
            draw(petal, changed.test(place), picture);
        }
        picture.dot("token", X, Y, 8);
        long odd = Arrays.stream(lengths).filter(length -> length % 2 == 1).count();
        picture.explain("minimum", "a cycle of odd length (" + odd + " of " + lengths.length + ")");
        if (notable.size() < lengths.length) {
            picture.explain("", "The cycles of the extreme and the rarest lengths are drawn.");
        }
        return picture;
    }

    private static void draw(Petal petal, boolean changed, Picture picture) {
        if (changed) {
            picture.path("halo", petal.outline());
            picture.explain("changed", "changed by this step");
        }
        picture.path("edge" + petal.marks(), petal.outline());
        for (int vertex = 1; petal.length <= MOST_VERTICES && vertex < petal.length; vertex++) {
            picture.dot("vertex", petal.x((double) vertex / petal.length), petal.y((double) vertex / petal.length), 3);
        }
        String style = "label" + petal.marks();
        String text = Integer.toString(petal.length);
        picture.textIfRoom(
                style,
                X + (REACH + LABEL_GAP + Picture.widthOf(style, text) / 2) * Math.sin(petal.heading),
                Y - (REACH + 2 * LABEL_GAP) * Math.cos(petal.heading),
                text);
    }
}
