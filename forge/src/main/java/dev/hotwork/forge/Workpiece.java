package dev.hotwork.forge;

import dev.hotwork.forge.internal.Body;
import dev.hotwork.forge.internal.Striker;
import dev.hotwork.forge.internal.UserFiles;
import dev.hotwork.forge.internal.preview.Preview;
import dev.hotwork.mesh.internal.Bounds;
import dev.hotwork.mesh.internal.Measures;
import dev.hotwork.mesh.internal.Stl;
import dev.hotwork.solver.internal.Checks;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.grid.Lattice;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A piece of metal on the anvil. Use it from one thread; on a device, from the thread that built it. */
public final class Workpiece implements AutoCloseable {
    private final Forge forge;
    private final Metal metal;
    private final Body body;
    private final Surface surface = new Surface(this::body);
    private Settings settings = Settings.DEFAULTS;
    private double removed;
    private volatile boolean closed;

    Workpiece(Forge forge, Metal metal, Body body) {
        this.forge = forge;
        this.metal = metal;
        this.body = body;
    }

    /**
     * Strikes once. If this throws, or the outcome is not {@code FORGED}, the piece is as it was. The one exception is a
     * device that fails while it writes the new fields: the shape is then kept, and any use of the fields throws.
     */
    public StrikeResult strike(Blow blow) {
        return strike(blow, blow.x, blow.y, new double[0]);
    }

    /**
     * Strikes the blows in order. Their aims are laid on the metal now, and each rides with it until its turn.
     *
     * @param afterEach hears of each blow; it may pass time or heat the piece, but should not strike or turn it
     */
    public void pass(List<Blow> blows, Consumer<StrikeResult> afterEach) {
        double[] aims = new double[3 * blows.size()];
        for (int n = 0; n < blows.size(); n++) {
            Blow blow = blows.get(n);
            aims[3 * n] = blow.x;
            aims[3 * n + 1] = blow.y;
        }
        body().embed(aims);
        for (int n = 0; n < blows.size(); n++) {
            afterEach.accept(strike(blows.get(n), aims[3 * n], aims[3 * n + 1], aims));
        }
    }

    private StrikeResult strike(Blow blow, double x, double y, double[] markers) {
        long start = System.nanoTime();
        Striker.Report report = Striker.strike(body(), settings, blow.swing, x, y, markers);
        removed += report.removed();
        return new StrikeResult(report, Duration.ofNanos(System.nanoTime() - start));
    }

    /** Turns the piece about its centre of mass and lowers it onto the anvil, without toppling. */
    public void rotate(Axis axis, double degrees) {
        Matrix4x3d rotation = axis.rotation(degrees);
        Vector3d centre = Measures.centreOfMass(body().mesh());
        body.move(new Matrix4x3d().translation(centre).mul(rotation).translate(centre.negate()));
    }

    /** Sets the whole piece's temperature at once. */
    public void heat(double celsius) {
        body().grid()
                .setTemperature(
                        metal.alloy.checkTemperature(celsius), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** Sets the temperature of the metal between two values of x, given in either order. */
    public void heat(double celsius, double fromX, double toX) {
        double low = Math.min(Checks.coordinate("x", fromX), Checks.coordinate("x", toX));
        body().grid().setTemperature(metal.alloy.checkTemperature(celsius), low, Math.max(fromX, toX));
    }

    /** Passes up to a day of simulated time: heat conducts, radiates and convects, and stress fades. */
    public void advance(Duration time) {
        double seconds = (double) time.getSeconds() + time.getNano() / 1e9;
        body().advance(Checks.seconds(seconds), settings);
    }

    /** Sets a numeric parameter for what follows. docs/parameters.md lists them. */
    public void set(String parameter, double value) {
        settings = settings.with(parameter, value);
    }

    /** Sets a switch for what follows. */
    public void set(String parameter, boolean on) {
        settings = settings.with(parameter, on);
    }

    /** Where a ray first meets the surface. */
    public Optional<Hit> pick(Vector3dc origin, Vector3dc direction) {
        Vector3d unit = direction.normalize(new Vector3d());
        if (!origin.isFinite() || !unit.isFinite()) {
            throw new IllegalArgumentException("a ray needs a finite origin, and a finite direction that is not zero");
        }
        return body().bvh()
                .pick(origin, unit)
                .map(crossing -> new Hit(
                        origin.fma(crossing.distance(), unit, new Vector3d()), crossing.normal(), crossing.distance()));
    }

    /** The mesh, for drawing. */
    public Surface surface() {
        return surface;
    }

    /** What the piece is made of. */
    public Metal material() {
        return metal;
    }

    /** The mm3 that the surface encloses. */
    public double volume() {
        return Measures.volume(body().mesh());
    }

    /** The mm3 that it enclosed when it was built. */
    public double initialVolume() {
        return body.initialVolume();
    }

    /** The mm3 taken away on purpose, by a {@code volumeConservation} under 1. */
    public double removedVolume() {
        return removed;
    }

    /** The least corner of the bounding box. */
    public Vector3dc min() {
        Bounds bounds = Bounds.of(body().mesh());
        return new Vector3d(bounds.minX(), bounds.minY(), bounds.minZ());
    }

    /** The sides of the bounding box. */
    public Vector3dc size() {
        Bounds bounds = Bounds.of(body().mesh());
        return new Vector3d(bounds.sizeX(), bounds.sizeY(), bounds.sizeZ());
    }

    /** The number of voxels in the box around the piece, without the border of air. */
    public long voxelCount() {
        Lattice lattice = body().grid().lattice();
        int border = 2 * Lattice.BORDER;
        return (long) (lattice.nx() - border) * (lattice.ny() - border) * (lattice.nz() - border);
    }

    /** The temperature of the voxels. */
    public Statistics temperature() {
        return new Statistics(body().grid().temperature());
    }

    /** The temperature at a point, interpolated from the voxels; empty more than about a voxel outside the metal. */
    public OptionalDouble temperatureAt(Vector3dc point) {
        for (int axis = 0; axis < 3; axis++) {
            Checks.coordinate("the point's coordinates", point.get(axis));
        }
        double celsius = body().grid().temperatureAt(point);
        return Double.isNaN(celsius) ? OptionalDouble.empty() : OptionalDouble.of(celsius);
    }

    /** The accumulated equivalent strain of the voxels. */
    public Statistics strain() {
        return new Statistics(body().grid().strain());
    }

    /**
     * Writes the surface ({@code .stl}) or a shaded picture of it ({@code .png}), by the file's extension. An earlier
     * file is replaced only once the new one is whole.
     */
    public void export(Path file) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".stl")) {
            UserFiles.write(file, Stl.write(body().mesh()));
        } else if (name.endsWith(".png")) {
            UserFiles.write(file, Preview.png(body().mesh(), body.normals(), body.surfaceTemperatures()));
        } else {
            throw new IllegalArgumentException("cannot export " + file + ": the name must end in .stl or .png");
        }
    }

    private Body body() {
        if (closed) {
            throw new IllegalStateException("the workpiece is closed");
        }
        return body;
    }

    /** Frees the piece's device memory. Closing twice is harmless. */
    @Override
    public void close() {
        closed = true;
        if (forge.pieces.remove(this)) {
            body.grid().close();
        }
    }
}
