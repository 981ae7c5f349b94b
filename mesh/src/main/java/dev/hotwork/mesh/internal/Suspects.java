package dev.hotwork.mesh.internal;

import java.util.BitSet;
import org.joml.Vector3d;

/**
 * Quick sweeps over all of a mesh's triangles, for the vertices that may have an edge of some kind. Walking round a vertex
 * costs several times as much, so edits look only at these. A sweep may find too many, but never misses one.
 */
final class Suspects {
    private Suspects() {}

    /** Of an edge that is longer than {@code longest}, or shorter than {@code shortest}. */
    static BitSet outside(Mesh mesh, double shortest, double longest) {
        BitSet found = new BitSet(mesh.vertexCount);
        double low = shortest * shortest * (1 + 1e-9);
        double high = longest * longest * (1 - 1e-9);
        int[] corners = mesh.corners;
        for (int h = 0; h < 3 * mesh.triangleCount; h += 3) {
            for (int i = 0, from = corners[h + 2]; i < 3 && from != Mesh.NONE; from = corners[h + i++]) {
                double length = mesh.distanceSquared(from, corners[h + i]);
                if (length < low || length > high) {
                    found.set(from);
                    found.set(corners[h + i]);
                }
            }
        }
        return found;
    }

    /** Of an edge that is not Delaunay: the cotangents of the two angles that face it add up to less than nothing. */
    static BitSet skewed(Mesh mesh) {
        float[] cotangents = new float[3 * mesh.triangleCount];
        int[] corners = mesh.corners;
        for (int h = 0; h < cotangents.length; h += 3) {
            if (corners[h] != Mesh.NONE) {
                double ab = mesh.distanceSquared(corners[h], corners[h + 1]);
                double bc = mesh.distanceSquared(corners[h + 1], corners[h + 2]);
                double ca = mesh.distanceSquared(corners[h + 2], corners[h]);
                double sines = 4 * bc * ca - (bc + ca - ab) * (bc + ca - ab);
                // A sliver's angles are lost in rounding, so all its edges are suspects.
                float inverse = sines > 1e-9 * (ab + bc + ca) * (ab + bc + ca)
                        ? 1 / (float) Math.sqrt((float) sines)
                        : Float.NaN;
                cotangents[h] = (float) (bc + ca - ab) * inverse;
                cotangents[h + 1] = (float) (ca + ab - bc) * inverse;
                cotangents[h + 2] = (float) (ab + bc - ca) * inverse;
            }
        }
        BitSet found = new BitSet(mesh.vertexCount);
        for (int h = 0; h < cotangents.length; h++) {
            int twin = mesh.twins[h];
            if (corners[h] != Mesh.NONE && twin != Mesh.NONE && !(cotangents[h] + cotangents[twin] > -1e-3f)) {
                found.set(corners[h]);
            }
        }
        return found;
    }

    /** Of a rim, or of an edge where the cosine between the two triangles' normals is less than this. */
    static BitSet bent(Mesh mesh, double cosine) {
        float[] normals = new float[3 * mesh.triangleCount];
        int[] corners = mesh.corners;
        Vector3d normal = new Vector3d();
        for (int h = 0; h < normals.length; h += 3) {
            if (corners[h] != Mesh.NONE) {
                mesh.areaNormal(corners[h], corners[h + 1], corners[h + 2], normal);
                double squared = normal.lengthSquared();
                float inverse = squared > 1e-30 && squared < 1e30 ? 1 / (float) Math.sqrt((float) squared) : Float.NaN;
                normals[h] = (float) normal.x * inverse;
                normals[h + 1] = (float) normal.y * inverse;
                normals[h + 2] = (float) normal.z * inverse;
            }
        }
        BitSet found = new BitSet(mesh.vertexCount);
        float least = (float) cosine + 1e-4f;
        for (int h = 0; h < normals.length; h += 3) {
            for (int i = 0; i < 3 && corners[h] != Mesh.NONE; i++) {
                int twin = mesh.twins[h + i];
                int other = twin / 3 * 3;
                if (twin == Mesh.NONE
                        || !(normals[h] * normals[other]
                                        + normals[h + 1] * normals[other + 1]
                                        + normals[h + 2] * normals[other + 2]
                                > least)) {
                    found.set(corners[h + i]);
                }
            }
        }
        return found;
    }
}
