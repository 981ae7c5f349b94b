package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.mesh.internal.core.DisjointSets;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.solver.internal.Box;
import java.util.BitSet;
import org.joml.Vector3d;

/** What laying a lattice needs to know of a solid's surface, worked out once. Vectors take three numbers each. */
final class SurfaceGeometry {
    final Mesh mesh;

    /** The block that the lattice is to fill. If it has a side across x, the surface is open just beyond that. */
    final Box kept;

    /** The x of that side, if there is one. Volumes are measured from it, so the missing face would add nothing to them. */
    private final double datum;

    /** Outward, and as long as the triangle's area. */
    final float[] triangleAreas;

    /** A third of the sum of those around each vertex. */
    final float[] vertexAreas;

    /** For each vertex, the number of its shell: a solid's outside, or a cavity. */
    final int[] shells;

    /** The mean length of the metal along a line parallel to each axis. */
    final double[] chords = new double[3];

    /** How many shells there are. */
    int shellCount;

    SurfaceGeometry(Mesh mesh, Box kept) {
        this.mesh = mesh;
        this.kept = kept;
        datum = Double.isFinite(kept.low().x())
                ? kept.low().x()
                : Double.isFinite(kept.high().x()) ? kept.high().x() : 0;
        triangleAreas = mesh.scratch.roomForFloats(3 * mesh.triangleCount());
        vertexAreas = mesh.scratch.floats(3 * mesh.vertexCount());
        shells = mesh.scratch.ints(mesh.vertexCount());
        mesh.workers.both(10.0 * mesh.triangleCount(), this::measure, this::findShells);
    }

    private void measure() {
        double volume = 0;
        double opening = 0;
        int[] corners = mesh.corners();
        Vector3d area = new Vector3d();
        Vector3d shadows = new Vector3d();
        for (int h = 0; h < 3 * mesh.triangleCount(); h += 3) {
            mesh.areaNormal(corners[h], corners[h + 1], corners[h + 2], area).mul(0.5);
            triangleAreas[h] = (float) area.x;
            triangleAreas[h + 1] = (float) area.y;
            triangleAreas[h + 2] = (float) area.z;
            shareOut(h, corners[h]);
            shareOut(h, corners[h + 1]);
            shareOut(h, corners[h + 2]);
            volume += prism(h, area.x);
            opening += area.x;
            shadows.add(area.absolute());
        }
        shadows.x += Math.abs(opening);
        for (int axis = 0; axis < 3; axis++) {
            chords[axis] = 2 * volume / shadows.get(axis);
        }
    }

    /** The signed volume between a triangle, whose shadow along x is given, and the datum. */
    private double prism(int h, double shadow) {
        double[] p = mesh.positions();
        int[] corners = mesh.corners();
        return shadow * ((p[3 * corners[h]] + p[3 * corners[h + 1]] + p[3 * corners[h + 2]]) * (1 / 3.0) - datum);
    }

    private void shareOut(int h, int vertex) {
        vertexAreas[3 * vertex] += triangleAreas[h] * (1f / 3);
        vertexAreas[3 * vertex + 1] += triangleAreas[h + 1] * (1f / 3);
        vertexAreas[3 * vertex + 2] += triangleAreas[h + 2] * (1f / 3);
    }

    private void findShells() {
        DisjointSets joined = new DisjointSets(mesh.vertexCount(), mesh.scratch);
        int[] corners = mesh.corners();
        for (int h = 0; h < 3 * mesh.triangleCount(); h += 3) {
            joined.join(corners[h], corners[h + 1]);
            joined.join(corners[h], corners[h + 2]);
        }
        for (int v = 0; v < mesh.vertexCount(); v++) {
            shells[v] = joined.first(v) == v ? shellCount++ : shells[joined.first(v)];
        }
    }

    /** The vertices of cavities that are, on average, thinner than this, and of specks that would fit in a cube of four times it. */
    BitSet hairlines(double thickness) {
        int count = shellCount;
        double[] volumes = new double[count];
        double[] areas = new double[count];
        Vector3d area = new Vector3d();

        for (int h = 0; h < 3 * mesh.triangleCount() && count > 1; h += 3) {
            int corner = mesh.corners()[h];
            area.set(triangleAreas[h], triangleAreas[h + 1], triangleAreas[h + 2]);
            volumes[shells[corner]] += prism(h, area.x);
            areas[shells[corner]] += area.length();
        }
        return count == 1
                ? new BitSet()
                : mesh.select(v -> volumes[shells[v]] < 0
                        ? -2 * volumes[shells[v]] < thickness * areas[shells[v]]
                        : areas[shells[v]] < 6 * 16 * thickness * thickness);
    }

    Vector3d vertexArea(int vertex, Vector3d out) {
        return out.set(vertexAreas[3 * vertex], vertexAreas[3 * vertex + 1], vertexAreas[3 * vertex + 2]);
    }

    /** The thickness of the piece's thinner parts. */
    double wall() {
        return Math.min(chords[0], Math.min(chords[1], chords[2]));
    }
}
