package dev.hotwork.solver.internal.flow;

import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.grid.GridStroke;
import dev.hotwork.solver.internal.grid.Profile;
import dev.hotwork.solver.internal.grid.Solid;
import dev.hotwork.solver.internal.grid.WindowArrays;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * As much of a blow as the mesh can take between two remeshings: a bend, then a few substeps of flow.
 *
 * <p>Constructing it moves the skin and the markers. The caller then mends the mesh, and ends with {@link #carry}.
 */
public final class Stroke {
    /** The most that a substep closes the dies, as a share of the height of the metal that it works. */
    private static final double SUBSTEP = 0.06;
    /** Substeps kept in hand for after the dies have closed. */
    private static final int SETTLING = 2;

    static final int SUBSTEPS = WindowSlots.FRAMES - SETTLING;
    /** Metal left inside the face is settled by another substep while it is over this share of what was displaced. */
    private static final double UNSETTLED = 0.06;
    /** Unstressed metal takes this share of the peak, so that a blow works the whole height a little. */
    private static final double STRESS_FLOOR = 0.05;

    private final Skin skin;
    private final Scope scope;

    /** Solves the substeps in place of the {@code voxel} model's window, if it is given. */
    private final @Nullable PlasticFlow plastic;

    private final double[] markers;
    private final GridStroke grid;
    private final Dies end;
    private final DoubleBinaryOperator fromPatch;
    private final Profile drop;
    private final Span length;
    private final BitSet worked = new BitSet();
    private final double[] motion;
    private final double[] markerMotion;
    private final double[] endShift = new double[2];
    private int frames;
    private double deepest = Double.POSITIVE_INFINITY;
    private double displaced;

    /** The most that the dies may close on this footprint in one substep. */
    static double substep(Skin skin, Footprint print) {
        double worked = Math.min(print.thickness, 1.5 * print.outline.narrowSide() + 4 * skin.edge);
        return Math.min(SUBSTEP * worked, 1.25 * skin.edge);
    }

    Stroke(
            Skin skin,
            double[] markers,
            GridStroke grid,
            Settings settings,
            Travel travel,
            Scope scope,
            @Nullable PlasticFlow plastic) {
        this.plastic = plastic;
        Footprint print = scope.print;
        this.scope = scope;
        this.skin = skin;
        this.markers = markers;
        this.grid = grid;
        end = scope.end;
        fromPatch = print.outline.distance();
        float[] window = grid.window().window;
        window[WindowSlots.STRESS_FLOOR] = (float) Math.max(1e-3, STRESS_FLOOR * travel.peak());
        window[WindowSlots.MEAN_PLASTICITY] = (float) travel.plasticity();
        window[WindowSlots.RETURNED] = (float) settings.get(Parameter.VOLUME_CONSERVATION);
        length = skin.whole.length;
        drop = scope.drop;
        bend();
        motion = Arrays.copyOf(skin.positions, 3 * skin.vertexCount);
        markerMotion = markers.clone();
        if (plastic == null) {
            squash(print);
        } else {
            plastic.begin(scope);
            squash(print);
            frames = plastic.end(grid, endShift);
            deepest = scope.reach.alongZ().low();
        }
        for (int at = 0; at < motion.length; at++) {
            motion[at] = skin.positions[at] - motion[at];
        }
        for (int at = 0; at < markers.length; at++) {
            markerMotion[at] = at % 3 == 2 ? 0 : markers[at] - markerMotion[at];
        }
        for (int v = 0; v < skin.vertexCount; v++) {
            if (motion[3 * v + 2] < 0 != end.die().isBelow(skin.z(v)) || touchesDie(skin.x(v), skin.y(v), skin.z(v))) {
                motion[3 * v + 2] = 0;
            }
        }
    }

    private void bend() {
        for (int v = 0; v < skin.vertexCount; v++) {
            double here = drop.at(skin.x(v));
            skin.positions[3 * v + 2] -= here;
            if (Math.abs(here - drop.at(skin.x(v) + skin.edge)) > 0.05 * skin.edge) {
                worked.set(v);
            }
        }
        for (int at = 0; at < markers.length; at += 3) {
            markers[at + 2] -= drop.at(markers[at]);
        }
    }

    /** Closes the hammer and the anvil together on the bent piece. */
    private void squash(Footprint print) {
        double sunk = Math.max(0, -skin.span(2, v -> true).low());
        double pressed = 0;
        for (int ray = 0; ray < print.pressed.length; ray++) {
            pressed = Math.max(pressed, print.pressed[ray] - drop.at(print.map.x(ray)));
            if (print.matched && print.map.hits(ray)) {
                pressed =
                        Math.max(pressed, 2 * Math.max(end.intoHammer(print.map, ray), end.intoAnvil(print.map, ray)));
            }
        }
        int count = (int) Math.min(SUBSTEPS, Math.ceil((pressed + sunk) / substep(skin, print)));
        // The viscoplastic solve allows for a finite strain, so its substeps can be longer.
        count = plastic == null ? count : (2 * count + 2) / 3;
        double step = (pressed + sunk) / count;
        for (int n = 1; n <= count; n++) {
            double left = 1 - n / (double) count;
            Dies dies =
                    new Dies(end.die(), end.tip() + left * pressed * end.die().share(), -left * sunk);
            Matrix4x3d toStart = unsquashing(print, (n - 1) * step);
            Footprint.of(skin, dies).ifPresent(now -> flow(dies, now, step, toStart));
        }
        // Metal that flows along a sloping face, or rises beside it, ends up inside it. These take that up.
        // The viscoplastic solve keeps it out.
        for (int n = 0; n < SETTLING && plastic == null; n++) {
            Optional<Footprint> left = Footprint.of(skin, end).filter(now -> now.volume > UNSETTLED * displaced);
            if (left.isEmpty()) {
                break;
            }
            flow(end, left.get(), step, unsquashing(print, count * step));
        }
        Contact.clearDies(skin, end, IntStream.range(0, skin.vertexCount), worked);
    }

    /** The grid still holds the unsquashed piece, so a window reads it stretched back to its first height. */
    private static Matrix4x3d unsquashing(Footprint print, double closed) {
        double floor = print.top - print.thickness / (print.matched ? 2 : 1);
        double stretch = 1 / Math.max(0.5, 1 - closed / print.thickness);
        return new Matrix4x3d().translate(0, 0, floor).scale(1, 1, stretch).translate(0, 0, -floor);
    }

    private void flow(Dies dies, Footprint print, double step, Matrix4x3d toStart) {
        if (plastic != null) {
            displaced += plastic.flow(grid, skin, scope, dies, print, step, markers, worked);
            return;
        }
        WindowArrays arrays = grid.window();
        Window window = new Window(skin, print, frames, scope);
        deepest = Math.min(deepest, window.alongZ.low());
        double volume = Columns.write(arrays, window, skin, dies, step, drop);
        if (!(volume > 0)) {
            return;
        }
        displaced += volume;
        Frames.describe(arrays, window, skin, print);
        grid.solve(frames, toStart, window.sweeps());
        Frames.keep(arrays, window, frames);
        moveVertices(window, dies, step);
        advect(markers);
        endShift[0] += arrays.ends[0];
        endShift[1] += arrays.ends[1];
        frames++;
    }

    /** The kernels sample the vertices near the window. The rigid ends move here, in double precision. */
    private void moveVertices(Window window, Dies dies, double step) {
        float[] ends = grid.window().ends;
        Span flowing = window.alongX.padded(window.blend);
        BitSet sampled = new BitSet();
        for (int v = 0; v < skin.vertexCount; v++) {
            if (flowing.contains(skin.x(v))) {
                // Under the window's floor nothing moves.
                if (window.endsMove || skin.z(v) > window.alongZ.low() - skin.edge) {
                    sampled.set(v);
                }
            } else {
                skin.positions[3 * v] += ends[skin.x(v) < flowing.low() ? 0 : 1];
            }
        }
        Contact contact = new Contact(skin, dies, new Span(-step, 0), sampled);
        double[] points = new double[3 * sampled.cardinality()];
        for (int v = sampled.nextSetBit(0), n = 0; v >= 0; v = sampled.nextSetBit(v + 1), n++) {
            points[3 * n] = skin.x(v);
            points[3 * n + 1] = skin.y(v);
            points[3 * n + 2] = skin.z(v);
        }
        advect(points);
        Vector3d to = new Vector3d();
        for (int v = sampled.nextSetBit(0), n = 0; v >= 0; v = sampled.nextSetBit(v + 1), n++) {
            double x = skin.x(v);
            double y = skin.y(v);
            double z = skin.z(v);
            contact.move(v, to.set(points[3 * n], points[3 * n + 1], points[3 * n + 2]));
            if (skin.x(v) != x || skin.y(v) != y || skin.z(v) != z) {
                worked.set(v);
            }
        }
    }

    /** Moves points through the current frame. Only their motion is taken in single precision, so rest is exact. */
    private void advect(double[] points) {
        float[] moved = new float[points.length];
        for (int at = 0; at < points.length; at++) {
            moved[at] = (float) points[at];
        }
        grid.advect(frames, moved, points.length / 3);
        for (int at = 0; at < points.length; at++) {
            points[at] += moved[at] - (float) points[at];
        }
    }

    /** The volume that the dies pushed aside. */
    public double displaced() {
        return displaced;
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
        return end.die().folded(z) > end.tip() - skin.edge
                && end.die().isNearBorder(x, y)
                && fromPatch.applyAsDouble(x, y) > -0.2 * scope.print.outline.narrowSide();
    }

    /** Moves whatever worked vertex is inside a die onto it. */
    public void clearDies() {
        Contact.clearDies(skin, end, worked.stream(), worked);
    }

    public boolean touchesDie(double x, double y, double z) {
        double near = 0.02 * skin.edge;
        return z < near || end.intoHammer(x, y, z) > -near;
    }

    /** The x that parts the two ends. */
    public double middle() {
        return scope.print.alongX.middle();
    }

    /** How the metal beyond the scope's low or high limit has moved, with this multiple of the returning motion added. */
    public Vector3dc shift(boolean high, double gain) {
        return new Vector3d((1 + gain) * endShift[high ? 1 : 0], 0, -drop.at(high ? length.high() : length.low()));
    }

    /**
     * Brings the fields along.
     *
     * @param solid the mended shape, in the working frame
     * @param gain the multiple of the returning motion that was added to the mesh
     * @param lowest the height under which the mesh was not changed
     * @param joules the heat to add where the metal was worked
     * @return false, with the fields as they were, if the cells would gain over {@code mostVolume} mm3 of metal
     */
    public boolean carry(Solid solid, double gain, double lowest, double joules, double mostVolume) {
        for (int frame = 0; frame < frames; frame++) {
            grid.window().frames[frame * WindowSlots.HEADER + WindowSlots.GAIN] = (float) (1 + gain);
        }
        for (int at = 0; at < markers.length; at++) {
            markers[at] += gain * markerMotion[at];
        }
        // The longer end keeps its cells, and so is not blurred.
        boolean high = length.middle() > 0;
        Box changed = scope.limits();
        if (scope.enclosed) {
            changed = changed.between(2, Math.min(lowest, deepest), Double.POSITIVE_INFINITY);
        } else if (shift(true, gain).distanceSquared(shift(false, gain)) > 0) {
            changed = high
                    ? changed.between(
                            0, Double.NEGATIVE_INFINITY, changed.high().x())
                    : changed.between(0, changed.low().x(), Double.POSITIVE_INFINITY);
        }
        return grid.carry(solid, frames, drop, shift(high, gain), changed, joules, mostVolume);
    }
}
