package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.forming.BlowPlan;
import dev.hotwork.forge.internal.piece.PoolWorkers;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.grid.Solid;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import dev.hotwork.solver.internal.transfer.ChangedRegion;
import dev.hotwork.solver.internal.transfer.DropProfile;
import dev.hotwork.solver.internal.transfer.GridStroke;
import java.util.BitSet;
import java.util.function.DoubleBinaryOperator;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * As much of a blow as the mesh can take between two remeshings: a bend, then a few substeps of flow.
 *
 * <p>{@link #run} moves the surface and the markers. The caller then mends the mesh, and ends with {@link #carry}.
 */
public final class PressureStroke {
    /** Unstressed metal takes this share of the peak, so that a blow works the whole height a little. */
    private static final double STRESS_FLOOR = 0.05;

    private final WorkingSurface surface;
    private final StrokePlan scope;
    private final double[] markers;
    private final GridStroke grid;
    private final DiePositions end;
    private final DoubleBinaryOperator fromPatch;
    private final DropProfile drop;
    private final Span length;
    private final BitSet worked;
    private final double[] motion;
    private final double[] markerMotion;
    private final ZoneSurface nearby;
    private final PressureSubsteps squash;

    /** Bends the piece down onto the anvil, and closes the dies on it. */
    static PressureStroke run(
            WorkingSurface surface,
            double[] markers,
            GridStroke grid,
            Settings settings,
            BlowPlan travel,
            StrokePlan scope) {
        float[] window = grid.window().window;
        window[WindowSlots.STRESS_FLOOR] = (float) Math.max(1e-3, STRESS_FLOOR * travel.peak());
        window[WindowSlots.MEAN_PLASTICITY] = (float) travel.plasticity();
        window[WindowSlots.RETURNED] = (float) settings.get(Parameter.VOLUME_CONSERVATION);
        BitSet bent = bend(surface, markers, scope.drop);
        PressureStroke stroke = new PressureStroke(surface, markers, grid, scope, bent);
        stroke.press();
        return stroke;
    }

    private PressureStroke(WorkingSurface surface, double[] markers, GridStroke grid, StrokePlan scope, BitSet worked) {
        this.worked = worked;
        Footprint print = scope.print;
        this.scope = scope;
        this.surface = surface;
        this.markers = markers;
        this.grid = grid;
        end = scope.end;
        fromPatch = print.outline.distance();
        length = surface.whole.length;
        drop = scope.drop;
        motion = surface.scratch.copyOf(surface.positions, 3 * surface.vertexCount);
        markerMotion = markers.clone();
        nearby = new ZoneSurface(surface, scope.alongX.padded(scope.blend));
        squash = new PressureSubsteps(nearby.surface, markers, grid, scope);
    }

    private void press() {
        squash.close();
        nearby.rejoin(squash.endShift);
        DieContact.clearDies(surface, end, v -> true, worked);

        for (int at = 0; at < 3 * surface.vertexCount; at++) {
            motion[at] = surface.positions[at] - motion[at];
        }
        for (int at = 0; at < markers.length; at++) {
            markerMotion[at] = at % 3 == 2 ? 0 : markers[at] - markerMotion[at];
        }
        for (int v = 0; v < surface.vertexCount; v++) {
            if (nearby.place(v) >= 0 && squash.stirred[nearby.place(v)]) {
                worked.set(v);
            }
            if (motion[3 * v + 2] != 0
                    && (motion[3 * v + 2] < 0 != end.die().isBelow(surface.z(v))
                            || touchesDie(surface.x(v), surface.y(v), surface.z(v)))) {
                motion[3 * v + 2] = 0;
            }
        }
    }

    /** Returns the vertices that it shears. */
    private static BitSet bend(WorkingSurface surface, double[] markers, DropProfile drop) {
        if (drop.isZero()) {
            return new BitSet();
        }
        for (int at = 0; at < markers.length; at += 3) {
            markers[at + 2] -= drop.at(markers[at]);
        }
        return new PoolWorkers(surface.workerPool).find(surface.vertexCount, 10, (from, to) -> {
            BitSet sheared = new BitSet();
            for (int v = from; v < to; v++) {
                double here = drop.at(surface.x(v));
                surface.positions[3 * v + 2] -= here;
                if (Math.abs(here - drop.at(surface.x(v) + surface.edge)) > 0.05 * surface.edge) {
                    sheared.set(v);
                }
            }
            return sheared;
        });
    }

    /** The volume that the dies pushed aside. */
    public double displaced() {
        return squash.displaced;
    }

    /** The vertices that did not move rigidly. */
    public BitSet worked() {
        return worked;
    }

    /** For each vertex, the part of its motion that returned the displaced metal: sideways, and up where it is free. */
    public double[] returningMotion() {
        return motion;
    }

    /** Whether a point lies on the shoulder or the wall that the face's border leaves, or just beside them. */
    public boolean isAtBorder(double x, double y, double z) {
        return end.die().folded(z) > end.tip() - surface.edge
                && end.die().isNearBorder(x, y)
                && fromPatch.applyAsDouble(x, y) > -0.2 * scope.print.outline.narrowSide();
    }

    /** Moves whatever worked vertex is inside a die onto it. */
    public void clearDies() {
        DieContact.clearDies(surface, end, worked::get, worked);
    }

    public boolean touchesDie(double x, double y, double z) {
        double near = 0.02 * surface.edge;
        return z < near || end.isInHammer(x, y, z, -near);
    }

    /** The x that parts the two ends. */
    public double middle() {
        return scope.print.alongX.middle();
    }

    /** How the metal beyond the scope's low or high limit has moved, with this multiple of the returning motion added. */
    public Vector3dc shift(boolean high, double gain) {
        return new Vector3d(
                (1 + gain) * squash.endShift[high ? 1 : 0], 0, -drop.at(high ? length.high() : length.low()));
    }

    /**
     * Brings the fields along.
     *
     * @param solid the mended shape, in the working frame
     * @param gain the multiple of the returning motion that was added to the mesh
     * @param mended holds what has been changed of the mesh, if its ends are at rest
     * @param joules the heat to add where the metal was worked
     * @return false, with the fields as they were, if the cells would gain over {@code mostVolume} mm3 of metal
     */
    public boolean carry(Solid solid, double gain, Box mended, double joules, double mostVolume) {
        for (int frame = 0; frame < squash.frames; frame++) {
            grid.amplify(frame, 1 + gain);
        }
        for (int at = 0; at < markers.length; at++) {
            markers[at] += gain * markerMotion[at];
        }
        // The longer end keeps its cells, and so is not blurred.
        boolean high = length.middle() > 0;
        Box reworked = scope.enclosed ? scope.limits().within(squash.flowed.including(mended)) : scope.limits();
        Vector3dc slide = shift(!high, gain).sub(shift(high, gain), new Vector3d());
        Box sliding = reworked.between(
                0,
                high ? Double.NEGATIVE_INFINITY : reworked.low().x(),
                high ? reworked.high().x() : Double.POSITIVE_INFINITY);
        Box moved = slide.lengthSquared() == 0 ? reworked : sliding;

        return grid.carry(
                solid,
                squash.frames,
                drop,
                new ChangedRegion(
                        reworked,
                        new Matrix4x3d().translation(shift(high, gain)),
                        slide,
                        moved,
                        shift(high, gain).length()),
                joules,
                mostVolume);
    }
}
