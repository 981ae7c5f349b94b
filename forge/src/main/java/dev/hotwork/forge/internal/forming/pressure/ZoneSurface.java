package dev.hotwork.forge.internal.forming.pressure;

import java.util.Arrays;

/** The part of a surface that a stroke's flow can reach, as a surface of its own. A bend may have taken in far more. */
final class ZoneSurface {
    final WorkingSurface surface;
    private final WorkingSurface all;
    private final Span alongX;

    /** For each vertex of the whole surface, its number here, or -1. Empty if the two surfaces are one. */
    private final int[] places;

    ZoneSurface(WorkingSurface all, Span alongX) {
        this.all = all;
        this.alongX = alongX;
        Span limits = Span.of(all.limits, 0);
        if (limits.within(alongX).equals(limits)) {
            surface = all;
            places = new int[0];
            return;
        }
        places = all.scratch.roomForInts(all.vertexCount);
        Arrays.fill(places, 0, all.vertexCount, -1);
        int[] corners = all.scratch.roomForInts(3 * all.triangleCount);
        double[] positions = all.scratch.roomForDoubles(3 * all.vertexCount);
        int used = 0;
        int count = 0;
        for (int h = 0; h < 3 * all.triangleCount; h += 3) {
            boolean meets = Math.abs(side(h) + side(h + 1) + side(h + 2)) < 3;
            for (int corner = h; corner < h + 3 && meets; corner++) {
                int v = all.corners[corner];
                if (places[v] < 0) {
                    System.arraycopy(all.positions, 3 * v, positions, 3 * count, 3);
                    places[v] = count++;
                }
                corners[used++] = places[v];
            }
        }
        Span kept = limits.within(alongX);
        surface = new WorkingSurface(
                positions,
                count,
                corners,
                used / 3,
                all.edge,
                all.limits.between(0, kept.low(), kept.high()),
                all.whole);
    }

    private int side(int corner) {
        double x = all.x(all.corners[corner]);
        return x < alongX.low() ? -1 : x > alongX.high() ? 1 : 0;
    }

    /** A vertex's number here, or -1. */
    int place(int vertex) {
        return places.length == 0 ? vertex : places[vertex];
    }

    /** Gives the whole surface what has become of this part, and moves the rest with the low and the high end. */
    void rejoin(double[] endShift) {
        for (int v = 0; v < Math.min(places.length, all.vertexCount); v++) {
            if (places[v] >= 0) {
                System.arraycopy(surface.positions, 3 * places[v], all.positions, 3 * v, 3);
            } else {
                all.positions[3 * v] += endShift[all.x(v) < alongX.low() ? 0 : 1];
            }
        }
    }
}
