package dev.hotwork.solver.internal.flow;

/** Finds which way the bar runs near a blow, so that the flow window can lie along it. */
public final class Alignment {
    /** Edge lengths from the blow at which the surface counts half. */
    private static final double NEAR = 40;

    private Alignment() {}

    /** Radians from world x to the direction in which the metal around (x, y) is longer. */
    public static double turn(Skin skin, double x, double y) {
        double fourCos = 0;
        double fourSin = 0;
        double total = 0;
        double sumX = 0;
        double sumY = 0;
        double stretch = 0;
        double skew = 0;
        double near = NEAR * skin.edge;
        for (int t = 0; t < skin.triangleCount; t++) {
            double px = skin.x(skin.corners[3 * t]) - x;
            double py = skin.y(skin.corners[3 * t]) - y;
            double weight = near * near / (near * near + px * px + py * py);
            double nx = skin.areaNormal(t, 0);
            double ny = skin.areaNormal(t, 1);
            double nz = skin.areaNormal(t, 2);
            double level = nx * nx + ny * ny;
            if (level > 0) {
                // Upright faces vote by area for four times their azimuth, so that a box's four sides agree.
                double vote = weight / (Math.sqrt(level) * (level + nz * nz));
                double twoCos = nx * nx - ny * ny;
                double twoSin = 2 * nx * ny;
                fourCos += vote * (twoCos * twoCos - twoSin * twoSin);
                fourSin += vote * 2 * twoCos * twoSin;
            }
            double footprint = weight * Math.abs(nz);
            total += footprint;
            sumX += footprint * px;
            sumY += footprint * py;
            stretch += footprint * (px * px - py * py);
            skew += footprint * 2 * px * py;
        }
        stretch -= (sumX * sumX - sumY * sumY) / total;
        skew -= 2 * sumX * sumY / total;
        double turn = StrictMath.atan2(fourSin, fourCos) / 4;
        boolean longer = stretch * StrictMath.cos(2 * turn) + skew * StrictMath.sin(2 * turn) >= 0;
        return longer ? turn : turn + Math.PI / 2;
    }
}
