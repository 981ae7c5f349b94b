package dev.hotwork.mesh.internal.core;

import java.util.BitSet;
import org.joml.Vector3d;

/** Restores a mesh's volume by Newton steps along a given motion. */
public final class VolumeCorrection {
    private static final int MOST_STEPS = 6;
    private static final double CLOSE_ENOUGH = 1e-9;

    private VolumeCorrection() {}

    /**
     * Adds to every vertex the same multiple of its motion.
     *
     * @param motion three numbers a vertex
     * @param start the mesh's volume now
     * @param limit the largest multiple, either way
     * @return the multiple added
     */
    public static double amplify(Mesh mesh, double[] motion, double start, double volume, double limit) {
        // Volume is so nearly linear in a small multiple that one trial gives its slope.
        double trial = 0.01;
        move(mesh, motion, trial);
        double slope = (Measures.volume(mesh) - start) / trial;
        double gain = slope > CLOSE_ENOUGH * volume ? (volume - start) / slope : 0;
        gain = Math.max(-limit, Math.min(limit, gain));
        move(mesh, motion, gain - trial);
        return gain;
    }

    /** Adds a multiple of its motion to every vertex. */
    public static void move(Mesh mesh, double[] motion, double gain) {
        double[] p = mesh.positions;
        mesh.workers.share(3 * mesh.vertexCount, 1, (from, to) -> {
            for (int at = from; at < to; at++) {
                p[at] += gain * motion[at];
            }
        });
    }

    /** Moves the given vertices equally along their normals, and returns the volume that results. */
    public static double inflate(Mesh mesh, BitSet vertices, double volume) {
        try (TriangleList around = TriangleList.around(mesh, vertices)) {
            double[][] gradients = new double[1][];
            double[] start = new double[1];
            mesh.workers.both(
                    5.0 * mesh.triangleCount,
                    () -> gradients[0] = Normals.volumeGradients(mesh, around),
                    () -> start[0] = Measures.volume(mesh));
            double[] normals = gradients[0];
            int[] moving = Mesh.listed(vertices, mesh.scratch);
            int count = vertices.cardinality();
            double slope = 0;
            for (int n = 0; n < count; n++) {
                slope += normalise(normals, 3 * moving[n]);
            }
            boolean local = around.count < mesh.triangleCount;
            double level = mesh.positions[2];
            double rest = local ? start[0] - Measures.volumeUnder(mesh, around, level) : 0;
            double reached = start[0];
            for (int step = 0;
                    step < MOST_STEPS && slope > 0 && Math.abs(volume - reached) > CLOSE_ENOUGH * volume;
                    step++) {
                double distance = (volume - reached) / slope;
                for (int n = 0; n < count; n++) {
                    int at = 3 * moving[n];
                    mesh.positions[at] += distance * normals[at];
                    mesh.positions[at + 1] += distance * normals[at + 1];
                    mesh.positions[at + 2] += distance * normals[at + 2];
                }
                reached = local ? rest + Measures.volumeUnder(mesh, around, level) : Measures.volume(mesh);
            }
            mesh.scratch.giveBack(normals);
            mesh.scratch.giveBack(moving);
            return reached;
        }
    }

    /** Returns the length that the vector had. */
    private static double normalise(double[] vectors, int at) {
        double length = Vector3d.length(vectors[at], vectors[at + 1], vectors[at + 2]);
        double inverse = length > 0 ? 1 / length : 0;
        vectors[at] *= inverse;
        vectors[at + 1] *= inverse;
        vectors[at + 2] *= inverse;
        return length;
    }
}
