package dev.hotwork.forge.internal.heat;

import dev.hotwork.forge.internal.Body;
import dev.hotwork.mesh.internal.Bvh;
import dev.hotwork.mesh.internal.Hull;
import dev.hotwork.mesh.internal.Layers;
import dev.hotwork.mesh.internal.Measures;
import dev.hotwork.mesh.internal.Mesh;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.Checkpoint;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.Ticker;
import dev.hotwork.solver.internal.grid.Spread;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.material.Alloy;
import dev.hotwork.solver.internal.material.Bath;
import dev.hotwork.solver.internal.material.HeatTable;
import dev.hotwork.solver.internal.material.Medium;
import dev.hotwork.solver.internal.skin.SkinHeat;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** No voxels: each vertex keeps the heat of the metal under it, in a layer of the mesh. */
public final class Lumped implements Interior {
    private final Alloy alloy;
    private final HeatTable table;
    private final Ticker ticker;

    /** Each vertex's share of the mean depth of metal, and the shape that it was measured on. */
    private double[] soundings = {};

    private @Nullable Hull sounded;
    private long soundedVersion;

    public Lumped(Alloy alloy, Mesh mesh, double edge, double celsius) {
        this(alloy, edge);
        set(mesh, celsius, Box.ALL);
    }

    /** Goes on from a save, whose mesh has the heat. */
    public Lumped(Alloy alloy, double edge, Ticker.State ticks) {
        this(alloy, edge);
        ticker.resume(ticks);
    }

    private Lumped(Alloy alloy, double edge) {
        this.alloy = alloy;
        table = new HeatTable(alloy);
        ticker = SkinHeat.ticker(table, edge);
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
    public void setTemperature(Body body, double celsius, Box box) {
        set(body.mesh(), celsius, box);
    }

    private void set(Mesh mesh, double celsius, Box box) {
        double enthalpy = table.enthalpy(celsius);
        mesh.select(v -> box.contains(mesh.positions(), 3 * v)).stream()
                .forEach(v -> mesh.setLayer(v, Layers.ENTHALPY, enthalpy));
    }

    /** Shares joules among the vertices by weight, which have this depth of metal under them. */
    public void warm(Mesh mesh, double[] weights, double joules, double depth) {
        double[] areas = Measures.vertexAreas(mesh);
        double weighted = 0;
        for (int v = 0; v < areas.length; v++) {
            weighted += areas[v] * weights[v];
        }
        double kilograms = 1e-9 * alloy.thermal().density() * depth * weighted;
        double molten = table.enthalpy(alloy.melting());
        for (int v = 0; v < areas.length && kilograms > 0; v++) {
            mesh.setLayer(
                    v,
                    Layers.ENTHALPY,
                    Math.min(molten, mesh.layer(v, Layers.ENTHALPY) + joules * weights[v] / kilograms));
        }
    }

    @Override
    public void advance(Body body, double seconds, Settings settings, @Nullable Bath bath) {
        long ticks = ticker.pass(seconds);
        if (ticks == 0) {
            return;
        }
        Mesh mesh = body.mesh();
        double[] areas = Measures.vertexAreas(mesh);
        double meanDepth = body.metal(settings) / Arrays.stream(areas).sum();
        // Sounding takes longer than a frame, so it is kept for baths, where thin parts matter most.
        boolean local = bath != null && mesh.isClosed();
        if (local && (sounded != body.hull() || soundedVersion != body.hull().version())) {
            soundings = Soundings.of(body, areas);
            sounded = body.hull();
            soundedVersion = body.hull().version();
        }
        Medium air = Medium.air(settings);
        double[] depths = new double[areas.length];
        Medium[] media = new Medium[areas.length];
        float[] enthalpy = new float[areas.length];
        for (int v = 0; v < areas.length; v++) {
            depths[v] = local ? meanDepth * soundings[v] : meanDepth;
            media[v] = bath != null && bath.box().contains(mesh.positions(), 3 * v) ? bath.medium() : air;
            enthalpy[v] = (float) mesh.layer(v, Layers.ENTHALPY);
        }
        SkinHeat.Lumps lumps =
                new SkinHeat.Lumps(mesh.corners(), mesh.triangleCount(), areas, depths, mesh.isClosed() ? 1 : 2);
        new SkinHeat(alloy, table, lumps, 1.0 / ticker.aSecond()).step(enthalpy, media, ticks);
        for (int v = 0; v < areas.length; v++) {
            mesh.setLayer(v, Layers.ENTHALPY, enthalpy[v]);
        }
    }

    @Override
    public void hold(double seconds, Settings settings) {
        ticker.pass(seconds);
    }

    public double temperature(Mesh mesh, int vertex) {
        return table.temperature(mesh.layer(vertex, Layers.ENTHALPY));
    }

    @Override
    public float[] surfaceTemperatures(Body body) {
        float[] temperatures = new float[body.mesh().vertexCount()];
        for (int v = 0; v < temperatures.length; v++) {
            temperatures[v] = (float) temperature(body.mesh(), v);
        }
        return temperatures;
    }

    /** That of the nearest surface. */
    @Override
    public double temperatureAt(Body body, Vector3dc point) {
        Mesh mesh = body.mesh();
        Bvh.Nearest nearest = body.bvh().nearest(point);
        Vector3d away = point.sub(nearest.point(), new Vector3d());
        if (away.length() > body.edge() && !(mesh.isClosed() && away.dot(nearest.normal()) < 0)) {
            return Double.NaN;
        }
        return IntStream.range(0, 3)
                        .mapToDouble(i -> temperature(mesh, mesh.corners()[3 * nearest.triangle() + i]))
                        .sum()
                / 3;
    }

    @Override
    public Spread temperature(Body body) {
        return body.spread(v -> temperature(body.mesh(), v));
    }

    @Override
    public Spread strain(Body body) {
        return body.spread(v -> body.mesh().layer(v, Layers.STRAIN));
    }

    @Override
    public Ticker.State ticks() {
        return ticker.state();
    }

    @Override
    public Checkpoint checkpoint() {
        return ticker.checkpoint();
    }
}
