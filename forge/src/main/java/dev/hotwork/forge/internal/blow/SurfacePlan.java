package dev.hotwork.forge.internal.blow;

import dev.hotwork.forge.internal.heat.Hardness;
import dev.hotwork.forge.internal.heat.Lumped;
import dev.hotwork.mesh.internal.Layers;
import dev.hotwork.mesh.internal.Mesh;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.flow.Load;
import dev.hotwork.solver.internal.flow.Swing;
import dev.hotwork.solver.internal.flow.Travel;
import dev.hotwork.solver.internal.flow.Work;
import dev.hotwork.solver.internal.grid.Spread;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a blow in the {@code surface} model lands, and how deep and wide its dent will be. The travel's contact point
 * is the dent's centre.
 *
 * @param thickness of the metal under that point; infinite for a shell, which bends and does not thin
 */
record SurfacePlan(Travel travel, double thickness) {
    private static final int PROBES = 48;
    private static final int RINGS = 8;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    /** Edge lengths: the least travel that is worth a blow, and the smallest dent that a mesh can show. */
    private static final double LEAST_TRAVEL = 1e-4;

    private static final double LEAST_RADIUS = 0.5;

    /** The deepest dent that one blow makes in a shell, in radii. */
    private static final double DEEPEST_IN_SHELL = 2;

    /** The mean state of the struck surface. */
    private record Struck(double temperature, double plasticity, double strain, double hardness) {}

    static SurfacePlan of(Draft draft, Lumped heat, Plumb plumb, Swing swing) {
        Settings settings = draft.settings;
        double edge = draft.body.edge();
        DoubleUnaryOperator radius =
                depth -> Math.max(LEAST_RADIUS * edge, swing.tool().patchRadius(depth));
        double searched =
                radius.applyAsDouble(swing.measure() == Swing.Measure.DEPTH ? swing.force() * swing.amount() : edge);
        Optional<Plumb.Column> found = plumb.at(0, 0)
                .or(() -> probes(searched)
                        .flatMap(p -> plumb.at(p.x, p.y).stream())
                        .findFirst());
        if (found.isEmpty()) {
            return new SurfacePlan(Travel.miss(), 0);
        }
        Plumb.Column column = found.get();
        Vector3d hit = new Vector3d(column.x(), column.y(), column.top());
        boolean closed = draft.isSolid();
        Struck struck = struck(draft, heat, hit, searched);
        double covered = Math.max(
                        1,
                        probes(searched)
                                .filter(p -> plumb.hits(hit.x + p.x, hit.y + p.y))
                                .count())
                / (double) PROBES;
        double thickness = closed ? column.thickness() : settings.get(Parameter.SHELL_THICKNESS);
        DoubleUnaryOperator joules = depth -> {
            double width = 2 * radius.applyAsDouble(depth) * Math.sqrt(covered);
            // A shell is stretched like a membrane, which takes less pressure the wider the dent is.
            double pressure = Work.pressure(
                            draft.body.alloy(),
                            struck.temperature,
                            struck.strain,
                            swing.speed(),
                            width,
                            closed ? Math.max(thickness, 1e-3 * edge) : width)
                    * (closed ? 1 : Math.min(1, 4 * thickness / width));
            return 1e-3
                    * struck.hardness
                    * pressure
                    * covered
                    * depth
                    * new Dent(radius.applyAsDouble(depth), settings, null).volume();
        };
        double wanted =
                switch (swing.measure()) {
                    case DEPTH -> swing.force() * swing.amount() * struck.plasticity / struck.hardness;
                    case HEIGHT -> swing.force() * (column.top() - swing.amount());
                    case ENERGY -> depthFor(joules, swing.joules(settings));
                };
        double room = closed
                ? thickness - settings.get(Parameter.MIN_THICKNESS)
                : DEEPEST_IN_SHELL * radius.applyAsDouble(Math.max(0, wanted));
        Travel.Verdict verdict = Travel.Verdict.of(settings, struck.plasticity, wanted, room, LEAST_TRAVEL * edge);
        double depth = verdict == Travel.Verdict.FLOWS ? Math.min(wanted, room) : 0;
        double worked = depth + Load.WORKED_DEPTH * 2 * radius.applyAsDouble(depth);
        Travel travel = new Travel(
                verdict,
                hit,
                struck.temperature,
                struck.plasticity,
                column.top(),
                depth,
                wanted > room + LEAST_TRAVEL * edge,
                0,
                radius.applyAsDouble(depth),
                load(joules, depth, closed ? Math.min(thickness, worked) : worked, new Dent(1, settings, null)));
        return new SurfacePlan(travel, closed ? thickness : Double.POSITIVE_INFINITY);
    }

    /** The force is the slope of the work, and the strain that of columns this high under a dent of unit radius. */
    private static Load load(DoubleUnaryOperator joules, double depth, double height, Dent unit) {
        return Load.estimated(
                depth,
                joules.applyAsDouble(depth),
                along -> joules.applyAsDouble(along * depth) - joules.applyAsDouble((along - 0.01) * depth),
                Load.strain(
                        RINGS,
                        ring -> ring + 0.5,
                        ring -> -StrictMath.log1p(-depth * unit.sinking((ring + 0.5) / RINGS) / height)));
    }

    /** Points spread evenly over a disc, from its centre outwards. */
    private static Stream<Vector3d> probes(double radius) {
        return IntStream.range(0, PROBES)
                .mapToObj(n -> new Vector3d(StrictMath.cos(n * GOLDEN_ANGLE), StrictMath.sin(n * GOLDEN_ANGLE), 0)
                        .mul(radius * Math.sqrt((n + 0.5) / PROBES)));
    }

    private static Struck struck(Draft draft, Lumped heat, Vector3dc hit, double radius) {
        double around = radius + 2 * draft.body.edge();
        draft.copy(new Box(
                hit.sub(around, around, around, new Vector3d()), hit.add(around, around, around, new Vector3d())));
        Mesh mesh = draft.mesh();
        Vector3d p = new Vector3d();
        double nearest = IntStream.range(0, mesh.vertexCount())
                .mapToDouble(v -> mesh.position(v, p).distanceSquared(hit))
                .min()
                .orElseThrow();
        double reach = Math.max(radius * radius, 4 * nearest);
        int[] near = mesh.select(v -> mesh.position(v, p).distanceSquared(hit) < reach).stream()
                .toArray();
        ToDoubleFunction<IntToDoubleFunction> mean = value -> Spread.of(
                        near.length,
                        n -> reach - mesh.position(near[n], p).distanceSquared(hit),
                        n -> value.applyAsDouble(near[n]))
                .mean();
        return new Struck(
                mean.applyAsDouble(v -> heat.temperature(mesh, v)),
                mean.applyAsDouble(v -> draft.body.alloy().plasticity(heat.temperature(mesh, v))),
                mean.applyAsDouble(v -> mesh.layer(v, Layers.STRAIN)),
                mean.applyAsDouble(v -> Hardness.of(mesh, v)));
    }

    /** Bisects for the depth that takes the energy. */
    private static double depthFor(DoubleUnaryOperator joules, double energy) {
        double reached = 0;
        for (double step = 1 << 16; step > 1e-7; step /= 2) {
            reached += joules.applyAsDouble(reached + step) < energy ? step : 0;
        }
        return reached;
    }
}
