package org.whowins.games.geography.bouquet;

import java.util.function.IntPredicate;
import org.whowins.core.model.Picture;

/** A bouquet as petals around the root, each labelled with its length, and the odd ones marked. */
public final class BouquetPicture {
    private static final double X = Picture.WIDTH / 2.0;
    private static final double Y = Picture.HEIGHT / 2.0 - 6;
    private static final double REACH = 104;
    private static final int MOST_PETALS = 40;
    private static final int MOST_VERTICES = 13;

    private BouquetPicture() {}

    public static Picture of(Bouquet bouquet, IntPredicate changed) {
        Picture picture = new Picture();
        int petals = Math.min(bouquet.lengths().size(), MOST_PETALS);
        for (int petal = 0; petal < petals; petal++) {
            int length = bouquet.lengths().get(petal);
            double heading = 2 * Math.PI * petal / petals + (petals == 2 ? Math.PI / 2 : 0);
            double spread = Math.min(1.1, 1.15 * Math.PI / petals);
            String marks = length % 2 == 1 ? " minimum" : "";
            boolean polygon = length >= 3 && length <= MOST_VERTICES;
            int corners = polygon ? length : 24;
            StringBuilder outline = new StringBuilder();
            for (int corner = 0; corner < corners; corner++) {
                double[] at = corner(heading, spread, (double) corner / corners);
                outline.append(corner == 0 ? 'M' : 'L')
                        .append(Math.round(at[0]))
                        .append(' ')
                        .append(Math.round(at[1]));
            }
            if (changed.test(petal)) {
                picture.path("halo", outline + "z");
            }
            picture.path("edge" + marks, outline + "z");
            for (int vertex = 1; length <= MOST_VERTICES && vertex < length; vertex++) {
                double[] at = corner(heading, spread, (double) vertex / length);
                picture.dot("vertex", at[0], at[1], 3);
            }
            picture.text(
                    "label" + marks,
                    X + (REACH + 14) * Math.sin(heading),
                    Y - (REACH + 14) * Math.cos(heading),
                    Integer.toString(length));
        }
        picture.dot("token", X, Y, 8);
        long odd = bouquet.lengths().stream().filter(length -> length % 2 == 1).count();
        picture.text(
                "note minimum",
                X,
                Picture.HEIGHT - 9,
                "odd cycles: " + odd + " of " + bouquet.lengths().size()
                        + (petals < bouquet.lengths().size() ? "; the first " + petals + " are drawn" : ""));
        return picture;
    }

    /** The point that lies this share of the way round a petal. */
    private static double[] corner(double heading, double spread, double share) {
        double angle = heading + spread * (share - 0.5) * 1.6;
        double radius = REACH * Math.sqrt(Math.sin(Math.PI * share));
        return new double[] {X + radius * Math.sin(angle), Y - radius * Math.cos(angle)};
    }
}
