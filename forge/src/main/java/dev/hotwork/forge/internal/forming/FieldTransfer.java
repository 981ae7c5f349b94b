package dev.hotwork.forge.internal.forming;

import dev.hotwork.forge.internal.piece.LayerCoordinate;
import dev.hotwork.forge.internal.piece.MeshSolid;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Normals;
import dev.hotwork.mesh.internal.patch.MeshPatch;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.grid.Solid;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.heat.DieChill;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.transfer.GridStroke;
import java.util.BitSet;
import org.joml.Vector3d;

/** Ends a stroke: brings the voxels' heat, stress, strain and structure along with the metal, and gives the piece its new shape. */
public final class FieldTransfer {
    /** The share of the volume that a stroke may turn inside out before it is undone. */
    private static final double MOST_INVERTED = 5e-4;

    /** One flow model's way of moving the fields. */
    public interface Carrier {
        /**
         * Returns false, with nothing changed, if the voxels would gain more than {@code mostGain} mm3 of metal.
         *
         * @param mended holds the surface that was worked
         * @param joules the heat to add where the metal was strained
         */
        boolean carry(Solid solid, Box mended, double joules, double mostGain);
    }

    /** Grafts the surface while the fields are carried, as soon as the voxels have accepted its shape. */
    private static final class EarlyGraft implements AutoCloseable {
        private final MeshPatch patch;
        private final VoxelGrid grid;
        private WorkerPool.Errand errand = WorkerPool.Errand.DONE;

        EarlyGraft(MeshPatch patch, VoxelGrid grid) {
            this.patch = patch;
            this.grid = grid;
        }

        /** It has to wait if a device may yet fail, or if the surface's layers of steel are still to follow the voxels'. */
        void start() {
            if (grid.buffers.isOnHost() && grid.layers == null) {
                errand = grid.workerPool().send(60.0 * patch.mesh().triangleCount(), patch::graft);
            }
        }

        @Override
        public void close() {
            errand.close();
        }
    }

    private FieldTransfer() {}

    /** For a stroke that did some work in joules over some seconds, and has mended these vertices of the surface. */
    public static void run(
            BlowTransaction transaction,
            BlowPlan plan,
            GridStroke fields,
            double work,
            double seconds,
            BitSet worked,
            Carrier carrier)
            throws BlowRejectedException {
        fields.workCold(plan.coldShare(), transaction.settings.get(Parameter.WORK_HARDENING));
        double heat = transaction.settings.get(Parameter.WORK_TO_HEAT) * work;
        double mostGain = (1 + MOST_INVERTED) * transaction.mendedVolume() - transaction.body.volume();
        VoxelGrid grid = transaction.body.interior().grid().orElseThrow();
        EarlyGraft grafting = new EarlyGraft(transaction.patch(), grid);
        Solid solid = MeshSolid.of(transaction.patch(), transaction.body.edge(), grafting::start);
        double exposure = DieChill.exposure(seconds, transaction.settings);
        Mesh mesh = transaction.mesh();
        int[] pressed = exposure > 0 ? Mesh.listed(transaction.touching()) : new int[0];
        double[] normals = mesh.scratch.doubles(3 * pressed.length);
        double[] area = new double[1];
        // The surface has its last shape, so it can be measured while the fields are carried.
        WorkerPool.Errand measuring = transaction
                .body
                .workerPool()
                .send(5.0 * mesh.triangleCount() + 60.0 * pressed.length, () -> {
                    takeNormals(mesh, pressed, normals);
                    area[0] = Measures.area(mesh);
                });
        try (grafting) {
            try (measuring) {
                if (!carrier.carry(solid, transaction.around(worked), heat, mostGain)) {
                    throw new BlowRejectedException(
                            "the surface passed through itself; use a lighter blow, or lay thin metal flat");
                }
            }
            LayerCoordinate.anchor(grid, mesh, transaction.toWorld, worked);
            if (exposure > 0) {
                chill(transaction, pressed, normals, exposure);
            }
        }
        transaction.noteMelting(fields.meltingEnergy());
        transaction.welding.noteHeat(fields.hottest());
        transaction.lap("fields");
        transaction.graft(area[0]);
    }

    /** Each is as long as the vertex's share of the area. */
    private static void takeNormals(Mesh mesh, int[] vertices, double[] normals) {
        Vector3d normal = new Vector3d();
        for (int n = 0; n < vertices.length; n++) {
            Normals.volumeGradient(mesh, vertices[n], normal);
            normals[3 * n] = normal.x;
            normals[3 * n + 1] = normal.y;
            normals[3 * n + 2] = normal.z;
        }
    }

    private static void chill(BlowTransaction transaction, int[] pressed, double[] normals, double exposure) {
        DieChill dies =
                new DieChill(transaction.body.interior().grid().orElseThrow(), transaction.toWorld, pressed.length);
        Vector3d point = new Vector3d();
        Vector3d normal = new Vector3d();
        for (int n = 0; n < pressed.length; n++) {
            dies.touch(
                    transaction.mesh().position(pressed[n], point),
                    normal.set(normals[3 * n], normals[3 * n + 1], normals[3 * n + 2]));
        }
        dies.run(exposure);
    }
}
