package dev.hotwork.forge.internal.heat;

import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.patch.IndexedMesh;
import dev.hotwork.mesh.internal.spatial.Bvh;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.Checkpoint;
import dev.hotwork.solver.internal.grid.FieldStatistics;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.heat.HeatClock;
import dev.hotwork.solver.internal.heat.HeatSurvey;
import dev.hotwork.solver.internal.heat.SkinHeat;
import dev.hotwork.solver.internal.heat.Surroundings;
import dev.hotwork.solver.internal.material.Alloy;
import dev.hotwork.solver.internal.material.Bath;
import dev.hotwork.solver.internal.material.HeatTable;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4x3dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** No voxels: each vertex keeps the heat of the metal under it, in a layer of the mesh. */
public final class VertexHeat implements Interior {
    private final Alloy alloy;
    private final HeatTable table;
    private final HeatClock clock;

    /** What the lumps were measured on. They are kept from frame to frame while it stays the same. */
    private record Basis(IndexedMesh indexed, long version, double metal, boolean sounded) {}

    private @Nullable Basis basis;
    private @Nullable SkinHeat skin;
    private float[] enthalpies = {};
    private float[] drifts = {};
    private boolean[] bathed = {};

    /** The share of each vertex's area that steel touches; null if that has to be found afresh. */
    private double @Nullable [] touching;

    public VertexHeat(Alloy alloy, Mesh mesh, double edge, double celsius) {
        this(alloy, edge);
        set(mesh, celsius, Box.ALL);
    }

    /** Goes on from a save, whose mesh has the heat. */
    public VertexHeat(Alloy alloy, double edge, HeatClock.State time) {
        this(alloy, edge);
        clock.resume(time);
    }

    private VertexHeat(Alloy alloy, double edge) {
        this.alloy = alloy;
        table = new HeatTable(alloy);
        clock = SkinHeat.clock(table, edge);
    }

    @Override
    public Optional<VoxelGrid> grid() {
        return Optional.empty();
    }

    @Override
    public void move(Matrix4x3dc motion) {}

    @Override
    public void trim(Mesh shape, Settings settings) {}

    @Override
    public void setTemperature(PieceState body, double celsius, Box box) {
        set(body.mesh(), celsius, box);
    }

    private void set(Mesh mesh, double celsius, Box box) {
        double enthalpy = table.enthalpy(celsius);
        mesh.select(v -> box.contains(mesh.positions(), 3 * v)).stream()
                .forEach(v -> mesh.setLayer(v, Layers.ENTHALPY, enthalpy));
    }

    /**
     * Shares joules among the vertices by weight, which have this depth of metal under them.
     *
     * @return the joules that they then hold beyond the melting point
     */
    public double warm(Mesh mesh, double[] weights, double joules, double depth) {
        double[] areas = Measures.vertexAreas(mesh);
        double weighted = 0;
        for (int v = 0; v < areas.length; v++) {
            weighted += areas[v] * weights[v];
        }
        double kilogramsAnArea = 1e-9 * alloy.thermal().density() * depth;
        double solid = table.enthalpy(alloy.melting());
        double melting = 0;
        for (int v = 0; v < areas.length && weighted > 0; v++) {
            double enthalpy = mesh.layer(v, Layers.ENTHALPY) + joules * weights[v] / (kilogramsAnArea * weighted);
            mesh.setLayer(v, Layers.ENTHALPY, enthalpy);
            melting += kilogramsAnArea * areas[v] * Math.max(0, enthalpy - solid);
        }
        return melting;
    }

    /** Takes heat from a vertex with this depth of metal under it, into a die at a temperature, by an exposure in J/m2K. */
    public void chill(Mesh mesh, int vertex, double exposure, double depth, double die) {
        double excess = mesh.layer(vertex, Layers.ENTHALPY) - table.enthalpy(die);
        double lost = exposure
                * Math.abs(temperature(mesh, vertex) - die)
                / (1e-3 * depth * alloy.thermal().density());
        double share = lost / Math.max(1, Math.abs(excess));
        mesh.setLayer(vertex, Layers.ENTHALPY, mesh.layer(vertex, Layers.ENTHALPY) - excess * share / (1 + share));
    }

    @Override
    public HeatClock clock() {
        return clock;
    }

    @Override
    public void stage(PieceState body, float kept, float weight, Surroundings around, Settings settings) {
        Mesh mesh = body.mesh();
        Bath bath = around.bath();
        // Sounding takes longer than a frame, so it is kept for baths, where thin parts matter most.
        Basis now = new Basis(
                body.indexed(), body.indexed().version(), body.metal(settings), bath != null && mesh.isClosed());
        if (skin == null || !now.equals(basis)) {
            skin = measure(body, now);
            basis = now;
            enthalpies = new float[mesh.vertexCount()];
            drifts = new float[enthalpies.length];
            bathed = new boolean[enthalpies.length];
        }
        if (touching == null) {
            touching = touching(body);
        }
        for (int v = 0; v < enthalpies.length; v++) {
            bathed[v] = bath != null && bath.contains(mesh.positions(), 3 * v);
            enthalpies[v] = (float) mesh.layer(v, Layers.ENTHALPY);
            drifts[v] = (float) mesh.layer(v, Layers.DRIFT);
        }
        skin.stage(enthalpies, drifts, bathed, touching, kept, weight, around);
        for (int v = 0; v < enthalpies.length; v++) {
            mesh.setLayer(v, Layers.ENTHALPY, enthalpies[v]);
            mesh.setLayer(v, Layers.DRIFT, drifts[v]);
        }
    }

    private static double[] touching(PieceState body) {
        Mesh mesh = body.mesh();
        SteelContact contact = new SteelContact(body);
        double[] shares = new double[mesh.vertexCount()];
        int[] triangles = new int[shares.length];
        for (int t = 0; t < mesh.triangleCount(); t++) {
            double share = contact.applyAsDouble(t);
            for (int h = 3 * t; h < 3 * t + 3; h++) {
                shares[mesh.corners()[h]] += share;
                triangles[mesh.corners()[h]]++;
            }
        }
        Arrays.setAll(shares, v -> shares[v] / triangles[v]);
        return shares;
    }

    @Override
    public HeatSurvey survey(PieceState body) {
        Mesh mesh = body.mesh();
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        double change = 0;
        for (int v = 0; v < mesh.vertexCount(); v++) {
            least = Math.min(least, mesh.layer(v, Layers.ENTHALPY));
            most = Math.max(most, mesh.layer(v, Layers.ENTHALPY));
            change = Math.max(change, Math.abs(mesh.layer(v, Layers.DRIFT)));
        }
        return new HeatSurvey(table.temperature(least), table.temperature(most), change / table.meanSpecificHeat());
    }

    @Override
    public void treat(float[] laws) {}

    @Override
    public void soak(float[] laws, Box box) {}

    @Override
    public void fadeStress(Settings settings) {}

    @Override
    public void disturb() {
        clock.disturb();
        touching = null;
    }

    @Override
    public double coldestSurface(double surveyed) {
        return surveyed;
    }

    private SkinHeat measure(PieceState body, Basis on) {
        Mesh mesh = body.mesh();
        double[] areas = Measures.vertexAreas(mesh);
        double meanDepth = on.metal / Arrays.stream(areas).sum();
        double[] depths = on.sounded ? MetalDepths.of(body, areas) : new double[areas.length];
        Arrays.setAll(depths, v -> on.sounded ? meanDepth * depths[v] : meanDepth);
        SkinHeat.Lumps lumps =
                new SkinHeat.Lumps(mesh.corners(), mesh.triangleCount(), areas, depths, mesh.isClosed() ? 1 : 2);
        return new SkinHeat(alloy, table, lumps, clock.tickSeconds());
    }

    public double temperature(Mesh mesh, int vertex) {
        return table.temperature(mesh.layer(vertex, Layers.ENTHALPY));
    }

    @Override
    public void surfaceTemperatures(PieceState body, float[] into) {
        for (int v = 0; v < body.mesh().vertexCount(); v++) {
            into[v] = (float) temperature(body.mesh(), v);
        }
    }

    /** That of the nearest surface. */
    @Override
    public double temperatureAt(PieceState body, Vector3dc point) {
        Mesh mesh = body.mesh();
        Bvh.Nearest nearest = body.bvh().nearest(point);
        if (point.distance(nearest.point()) > body.edge()
                && !(mesh.isClosed() && body.bvh().encloses(point))) {
            return Double.NaN;
        }
        return IntStream.range(0, 3)
                        .mapToDouble(i -> temperature(mesh, mesh.corners()[3 * nearest.triangle() + i]))
                        .sum()
                / 3;
    }

    @Override
    public FieldStatistics temperature(PieceState body) {
        return body.spread(v -> temperature(body.mesh(), v));
    }

    @Override
    public FieldStatistics strain(PieceState body) {
        return body.spread(v -> body.mesh().layer(v, Layers.STRAIN));
    }

    @Override
    public Checkpoint checkpoint(Scratch lender) {
        return clock.checkpoint().and(new Checkpoint(0, () -> touching = null));
    }
}
