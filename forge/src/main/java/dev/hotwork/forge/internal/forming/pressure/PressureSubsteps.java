package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.flow.pressure.PressureArrays;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import dev.hotwork.solver.internal.transfer.DropProfile;
import dev.hotwork.solver.internal.transfer.GridStroke;
import java.util.Optional;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/** A stroke's substeps, which close the dies on the bent piece and move a surface and some markers with the flow. */
final class PressureSubsteps {
    /** The most that a substep closes the dies, as a share of the height of the metal that it works. */
    private static final double SUBSTEP = 0.06;
    /** Substeps kept in hand for after the dies have closed. */
    private static final int SETTLING = 2;

    static final int SUBSTEPS = WindowSlots.FRAMES - SETTLING;
    /** Metal left inside the face is settled by another substep while it is over this share of what was displaced. */
    private static final double UNSETTLED = 0.1;

    /** In squares of the edge length: more than the vertices of a mark have for their mean share of its area. */
    private static final double MOST_AREA = 1.5;

    /** The vertices that did not move rigidly. Threads can write these side by side, unlike a set. */
    final boolean[] stirred;

    /** How far the low and the high end moved along x. */
    final double[] endShift = new double[2];

    int frames;

    /** Holds the contact, and all the flow. */
    Box flowed;

    /** The volume that the dies pushed aside. */
    double displaced;

    private final WorkingSurface surface;
    private final double[] markers;
    private final GridStroke grid;
    private final StrokePlan scope;
    private final DiePositions end;
    private final DropProfile drop;

    PressureSubsteps(WorkingSurface surface, double[] markers, GridStroke grid, StrokePlan scope) {
        this.surface = surface;
        this.markers = markers;
        this.grid = grid;
        this.scope = scope;

        end = scope.end;
        drop = scope.drop;
        stirred = new boolean[surface.vertexCount];
        Vector3d contact = new Vector3d(scope.print.outline.x(), scope.print.outline.y(), scope.print.top);
        flowed = new Box(contact, contact);
    }

    /** The most that the dies may close on this footprint in one substep. */
    static double substep(WorkingSurface surface, Footprint print) {
        double worked = Math.min(print.thickness, 1.5 * print.outline.narrowSide() + 4 * surface.edge);
        return Math.min(SUBSTEP * worked, 1.25 * surface.edge);
    }

    /** Closes the hammer and the anvil together on the bent piece. */
    void close() {
        Footprint print = scope.print;
        double sunk = Math.max(0, -surface.span(2, Span.ALL, Span.ALL).low());
        double pressed = 0;
        HeightMap map = print.map;
        for (int i = 0; i < map.nx; i++) {
            double dropped = drop.at(map.columnX(i));
            for (int j = 0, ray = i; j < map.ny; j++, ray += map.nx) {
                double into = print.pressed[ray] - dropped;
                if (print.matched && map.hits(ray)) {
                    double face = end.face(map.columnX(i), map.rowY(j));
                    into = Math.max(into, 2 * Math.max(map.top[ray] - face, end.supportUnder(face) - map.bottom[ray]));
                }
                if (into > pressed) {
                    pressed = into;
                }
            }
        }

        int count = (int) Math.min(SUBSTEPS, Math.ceil((pressed + sunk) / substep(surface, print)));

        double step = (pressed + sunk) / count;
        for (int n = 1; n <= count; n++) {
            double left = 1 - n / (double) count;
            DiePositions dies = new DiePositions(
                    end.die(), end.tip() + left * pressed * end.die().share(), -left * sunk);
            Matrix4x3d toStart = unsquashing(print, (n - 1) * step);
            long start = surface.scratch.mark();
            Optional<Footprint> found = count == 1 && dies.standAs(print.dies) && drop.isZero()
                    ? Optional.of(print)
                    : Footprint.of(surface, dies);
            found.ifPresent(now -> flow(dies, now, step, toStart));
            surface.scratch.reclaimSince(start);
        }
        // Metal that flows along a sloping face, or rises beside it, ends up inside it. These take that up.
        for (int n = 0; n < SETTLING && mostOverlap() > UNSETTLED * displaced; n++) {
            Optional<Footprint> left = Footprint.of(surface, end).filter(now -> now.volume > UNSETTLED * displaced);
            if (left.isEmpty()) {
                break;
            }
            flow(end, left.get(), step, unsquashing(print, count * step));
        }
    }

    /** A generous guess at the mm3 inside the dies, from the vertices alone. */
    private double mostOverlap() {
        double depths = 0;
        for (int v = 0; v < surface.vertexCount; v++) {
            depths += end.intoHammer(surface.x(v), surface.y(v), surface.z(v), 0);
        }
        return MOST_AREA * surface.edge * surface.edge * depths;
    }

    /** The grid still holds the unsquashed piece, so a window reads it stretched back to its first height. */
    private static Matrix4x3d unsquashing(Footprint print, double closed) {
        double floor = print.top - print.thickness / (print.matched ? 2 : 1);
        double stretch = 1 / Math.max(0.5, 1 - closed / print.thickness);
        return new Matrix4x3d().translate(0, 0, floor).scale(1, 1, stretch).translate(0, 0, -floor);
    }

    private void flow(DiePositions dies, Footprint print, double step, Matrix4x3d toStart) {
        PressureArrays arrays = grid.window();
        PressureGrid window = new PressureGrid(surface, print, frames, scope);
        flowed = flowed.including(DeformationZone.of(window).box());
        double volume = PressureColumns.write(arrays, window, surface, dies, step, drop);
        if (!(volume > 0)) {
            return;
        }
        displaced += volume;
        PressureFrames.describe(arrays, window, surface, print);
        DieContact contact = new DieContact(surface, dies, new Span(-step, 0));
        WorkerPool.Errand normals = surface.workerPool.send(15.0 * surface.triangleCount, contact::takeNormals);
        PressureFrames.keep(arrays, window, frames);
        try (normals) {
            grid.solve(frames, toStart, window.sweeps());
        }
        move(window, contact);
        frames++;
    }

    /** The kernels sample the markers and the vertices near the window. The rigid ends move here, in double precision. */
    private void move(PressureGrid window, DieContact contact) {
        Span flowing = window.alongX.padded(window.blend);
        int[] sampled = surface.scratch.roomForInts(surface.vertexCount);
        int count = 0;
        for (int v = 0; v < surface.vertexCount; v++) {
            // Under the window's floor nothing moves.
            if (flowing.contains(surface.x(v))
                    && (window.endsMove || surface.z(v) > window.alongZ.low() - surface.edge)) {
                sampled[count++] = v;
            }
        }
        float[] points = surface.scratch.roomForFloats(3 * count + markers.length);
        for (int n = 0; n < count; n++) {
            points[3 * n] = (float) surface.x(sampled[n]);
            points[3 * n + 1] = (float) surface.y(sampled[n]);
            points[3 * n + 2] = (float) surface.z(sampled[n]);
        }
        for (int at = 0; at < markers.length; at++) {
            points[3 * count + at] = (float) markers[at];
        }
        float[] ends = grid.advect(frames, points, count + markers.length / 3);
        endShift[0] += ends[0];
        endShift[1] += ends[1];
        for (int at = 0; at < markers.length; at++) {
            markers[at] = moved(markers[at], points[3 * count + at]);
        }
        for (int v = 0; v < surface.vertexCount; v++) {
            if (!flowing.contains(surface.x(v))) {
                surface.positions[3 * v] += ends[surface.x(v) < flowing.low() ? 0 : 1];
            }
        }
        surface.workerPool.share(count, 40, (from, to) -> {
            Vector3d goal = new Vector3d();
            for (int n = from; n < to; n++) {
                int v = sampled[n];
                goal.set(
                        moved(surface.x(v), points[3 * n]),
                        moved(surface.y(v), points[3 * n + 1]),
                        moved(surface.z(v), points[3 * n + 2]));
                stirred[v] |= contact.move(v, goal);
            }
        });
    }

    /** Only the motion is taken in single precision, so rest is exact. */
    private static double moved(double from, float to) {
        return from + (to - (float) from);
    }
}
