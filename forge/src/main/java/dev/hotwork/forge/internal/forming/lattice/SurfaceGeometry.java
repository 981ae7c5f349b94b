package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.mesh.internal.core.DisjointSets;
import dev.hotwork.mesh.internal.core.Mesh;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;

/** What laying a lattice needs to know of a closed surface, worked out once. Vectors take three numbers each. */
final class SurfaceGeometry {
    final Mesh mesh;

    /** Outward, and as long as the triangle's area. */
    final double[] triangleAreas;

    /** A third of the sum of those around each vertex. */
    final double[] vertexAreas;

    /** For each vertex, the number of its shell: a solid's outside, or a cavity. */
    final int[] shells;

    /** The mean length of the metal along a line parallel to each axis. */
    final double[] chords = new double[3];

    SurfaceGeometry(Mesh mesh, double volume) {
        this.mesh = mesh;
        triangleAreas = mesh.scratch.doubles(3 * mesh.triangleCount());
        vertexAreas = mesh.scratch.doubles(3 * mesh.vertexCount());
        shells = new int[mesh.vertexCount()];
        mesh.workers.both(10.0 * mesh.triangleCount(), () -> measure(volume), this::findShells);
    }

    private void measure(double volume) {
        int[] corners = mesh.corners();
        Vector3d area = new Vector3d();
        Vector3d shadows = new Vector3d();
        for (int h = 0; h < 3 * mesh.triangleCount(); h += 3) {
            mesh.areaNormal(corners[h], corners[h + 1], corners[h + 2], area).mul(0.5);
            triangleAreas[h] = area.x;
            triangleAreas[h + 1] = area.y;
            triangleAreas[h + 2] = area.z;
            for (int corner = h; corner < h + 3; corner++) {
                vertexAreas[3 * corners[corner]] += area.x * (1 / 3.0);
                vertexAreas[3 * corners[corner] + 1] += area.y * (1 / 3.0);
                vertexAreas[3 * corners[corner] + 2] += area.z * (1 / 3.0);
            }
            shadows.add(area.absolute());
        }
        for (int axis = 0; axis < 3; axis++) {
            chords[axis] = 2 * volume / shadows.get(axis);
        }
    }

    private void findShells() {
        DisjointSets joined = new DisjointSets(shells.length);
        int[] corners = mesh.corners();
        for (int h = 0; h < 3 * mesh.triangleCount(); h += 3) {
            joined.join(corners[h], corners[h + 1]);
            joined.join(corners[h], corners[h + 2]);
        }
        for (int v = 0, count = 0; v < shells.length; v++) {
            shells[v] = joined.first(v) == v ? count++ : shells[joined.first(v)];
        }
    }

    /** The vertices of cavities that are, on average, thinner than this, and of specks that would fit in a cube of four times it. */
    BitSet hairlines(double thickness) {
        int count = Arrays.stream(shells).max().orElse(0) + 1;
        double[] volumes = new double[count];
        double[] areas = new double[count];
        Vector3d area = new Vector3d();
        Vector3d p = new Vector3d();
        for (int h = 0; h < 3 * mesh.triangleCount() && count > 1; h += 3) {
            int corner = mesh.corners()[h];
            area.set(triangleAreas[h], triangleAreas[h + 1], triangleAreas[h + 2]);
            volumes[shells[corner]] += area.dot(mesh.position(corner, p)) / 3;
            areas[shells[corner]] += area.length();
        }
        return count == 1
                ? new BitSet()
                : mesh.select(v -> volumes[shells[v]] < 0
                        ? -2 * volumes[shells[v]] < thickness * areas[shells[v]]
                        : areas[shells[v]] < 6 * 16 * thickness * thickness);
    }

    /** The thickness of the piece's thinner parts. */
    double wall() {
        return Math.min(chords[0], Math.min(chords[1], chords[2]));
    }
}
