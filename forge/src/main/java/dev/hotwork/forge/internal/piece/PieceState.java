package dev.hotwork.forge.internal.piece;

import dev.hotwork.forge.internal.heat.Interior;
import dev.hotwork.forge.internal.tool.AnvilShape;
import dev.hotwork.forge.internal.tool.Grip;
import dev.hotwork.mesh.internal.appearance.Appearance;
import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.core.Workers;
import dev.hotwork.mesh.internal.patch.IndexedMesh;
import dev.hotwork.mesh.internal.patch.MeshPatch;
import dev.hotwork.mesh.internal.patch.PatchView;
import dev.hotwork.mesh.internal.remesh.Remesher;
import dev.hotwork.mesh.internal.remesh.Wedges;
import dev.hotwork.mesh.internal.spatial.Bvh;
import dev.hotwork.mesh.internal.spatial.SpatialOrder;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.Checkpoint;
import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.grid.FieldStatistics;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.material.Alloy;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.jspecify.annotations.Nullable;

/** A piece's state: its mesh in the world frame, with normals and picking to match, what is inside it, and its clock. */
public final class PieceState {
    /** All of the state beside the hull and the interior. */
    public record Ledger(
            double edge,
            double initialVolume,
            double volume,
            double accountedVolume,
            double removedVolume,
            double initialArea,
            double area,
            Matrix4x3dc pose,
            long nanos,
            long lastBlow,
            AnvilShape anvil,
            @Nullable Grip grip,
            @Nullable Lamination lamination,
            @Nullable Appearance appearance) {}

    private static final double NEW_POLISH = 0.2;
    private static final long NEVER = -1;

    /** Positions, normals, connectivity and layers. */
    private static final long BYTES_A_VERTEX = 144;

    private final Alloy alloy;
    private final double edge;
    private final Interior interior;
    private double initialVolume;
    private final double initialArea;

    /** In the frame of the vertices' origins. */
    private final @Nullable Appearance appearance;

    private IndexedMesh indexed;
    private double volume;
    private double area;

    /** JOML is told nothing of it, so that its arithmetic depends on the twelve numbers alone. */
    private Matrix4x3dc pose = new Matrix4x3d().assume(0);

    private double accountedVolume;
    private double removedVolume;
    private long nanos;
    private long lastBlow = NEVER;
    private float[] passing = {};
    /** 0 until it has been counted for the present mesh. Blows do not change it. */
    private int solidCount;

    private AnvilShape anvil = AnvilShape.ENDLESS;
    private @Nullable Grip grip;
    private @Nullable Lamination lamination;

    /** Plain stock. {@code filling} makes the interior of the refined mesh. */
    public PieceState(Alloy alloy, Mesh shape, double edge, Function<Mesh, Interior> filling) {
        this(alloy, shape, null, edge, filling);
    }

    /** {@code appearance} is in the shape's frame. */
    public PieceState(
            Alloy alloy, Mesh shape, @Nullable Appearance appearance, double edge, Function<Mesh, Interior> filling) {
        this.alloy = alloy;
        this.edge = edge;
        Mesh refined = shape.copy();
        Matrix4x3d shift = centre(refined);
        Remesher.refine(refined, edge);
        SpatialOrder.sort(refined, Scratch.NONE);
        centre(refined).mul(shift, shift);
        Layers.start(refined);
        Wedges.mark(refined, refined.vertices());
        this.appearance = appearance == null ? null : appearance.transformed(shift);
        for (int v = 0; v < refined.vertexCount(); v++) {
            refined.setLayer(v, Layers.POLISH, NEW_POLISH);
        }
        adopt(refined);
        initialVolume = volume;
        initialArea = area;
        accountedVolume = initialVolume;
        interior = filling.apply(refined);
    }

    /** Goes on from a save. */
    public PieceState(Alloy alloy, IndexedMesh indexed, Ledger ledger, Interior interior) {
        this.alloy = alloy;
        this.indexed = indexed;
        this.interior = interior;
        edge = ledger.edge;
        initialArea = ledger.initialArea;
        appearance = ledger.appearance;
        restore(ledger);
    }

    /** Returns the shift that it made. */
    private static Matrix4x3d centre(Mesh mesh) {
        Bounds b = Bounds.of(mesh);
        Matrix4x3d shift =
                new Matrix4x3d().translation(-(b.minX() + b.maxX()) / 2, -(b.minY() + b.maxY()) / 2, -b.minZ());
        mesh.transform(shift);
        return shift;
    }

    /** The texture coordinates and materials of the model that it was made from. */
    public Optional<Appearance> appearance() {
        return Optional.ofNullable(appearance);
    }

    /** The same, for a caller that must allocate nothing. */
    public @Nullable Appearance appearanceOrNull() {
        return appearance;
    }

    private void adopt(Mesh next) {
        indexed = new IndexedMesh(next);
        solidCount = 0;
        volume = next.isClosed() ? Measures.volume(next) : 0;
        area = Measures.area(next);
    }

    /** Takes a new mesh, and moves the piece and its grip by a motion from {@link Handling}, which clears the anvil. */
    public void place(Mesh next, Matrix4x3dc motion) {
        next.transform(motion);
        if (anvil.isEndless()) {
            // Rounding may have left the lowest vertices just under the plane.
            next.raiseTo(0);
        }
        adopt(next);
        follow(motion);
        carryGrip(motion);
    }

    /** The same, with the mesh that it has. */
    void turn(Matrix4x3dc motion) {
        int solids = solidCount;
        place(mesh().copy(), motion);
        solidCount = solids;
        indexed.makeRoom();
    }

    /** Takes a new mesh where it lies. The interior must already have been fitted to it. */
    public void reshape(Mesh next) {
        adopt(next);
        interior.disturb();
    }

    /**
     * Lets a loose piece drop onto what is under it, and raises any piece out of the anvil, with its grip. A loose piece
     * with no anvil under it stays where it is.
     *
     * @return how far the piece rose
     */
    public double settle() {
        Resting resting = Resting.of(anvil, this);
        double rise = grip == null ? resting.dropped().orElse(0) : resting.clearing();
        if (rise != 0) {
            carry(new Matrix4x3d().translation(0, 0, rise));
        }
        return rise;
    }

    /** Moves the piece rigidly and in place, wherever that leaves it. The grip stays where it is. */
    public void displace(Matrix4x3dc motion) {
        indexed.move(motion, workers());
        follow(motion);
    }

    /** Moves the piece and its grip rigidly. */
    void carry(Matrix4x3dc motion) {
        displace(motion);
        carryGrip(motion);
    }

    private void carryGrip(Matrix4x3dc motion) {
        if (grip != null) {
            grip = grip.moved(motion);
        }
    }

    private void follow(Matrix4x3dc motion) {
        interior.move(motion);
        interior.disturb();
        pose = motion.mul(pose, new Matrix4x3d());
    }

    /** The threads that its backend lends to host code. */
    public WorkerPool workerPool() {
        return interior.grid().map(VoxelGrid::workerPool).orElse(WorkerPool.ALONE);
    }

    /** The same, as the mesh sees them. */
    public Workers workers() {
        return new PoolWorkers(workerPool());
    }

    /** A copy of the surface within a box of some frame, to edit. */
    public MeshPatch patch(Matrix4x3dc toWorld, Box box, Scratch scratch) {
        return new MeshPatch(indexed, toWorld, bounds(box), volume, workers(), scratch);
    }

    /** The same, only to look at. */
    public PatchView excerpt(Matrix4x3dc toWorld, Box box, Scratch scratch) {
        return new PatchView(indexed, toWorld, bounds(box), workers(), scratch);
    }

    private static Bounds bounds(Box box) {
        return new Bounds(
                box.low().x(),
                box.low().y(),
                box.low().z(),
                box.high().x(),
                box.high().y(),
                box.high().z());
    }

    /** Takes an edited patch back, which leaves this volume and has added this much area. */
    public void graft(MeshPatch patch, double enclosed, double addedArea) {
        volume = mesh().isClosed() ? enclosed : 0;
        area += addedArea;
        patch.graft();
    }

    /** Everything that any operation can change. */
    public Checkpoint checkpoint() {
        return checkpoint(Scratch.NONE);
    }

    /** The same, for as long as the loan of some arrays lasts. */
    public Checkpoint checkpoint(Scratch lender) {
        Ledger saved = ledger();
        AtomicReference<Supplier<IndexedMesh>> savedMesh = new AtomicReference<>();
        Checkpoint inside;
        WorkerPool.Errand saving =
                workerPool().send(25.0 * mesh().vertexCount(), () -> savedMesh.set(indexed.save(lender)));
        try (saving) {
            inside = interior.checkpoint(lender);
        }
        return inside.and(new Checkpoint(BYTES_A_VERTEX * mesh().vertexCount(), () -> {
            indexed = Objects.requireNonNull(savedMesh.get()).get();
            solidCount = 0;
            restore(saved);
        }));
    }

    public Ledger ledger() {
        return new Ledger(
                edge,
                initialVolume,
                volume,
                accountedVolume,
                removedVolume,
                initialArea,
                area,
                pose,
                nanos,
                lastBlow,
                anvil,
                grip,
                lamination,
                appearance);
    }

    private void restore(Ledger ledger) {
        initialVolume = ledger.initialVolume;
        volume = ledger.volume;
        area = ledger.area;
        pose = new Matrix4x3d(ledger.pose).assume(0);
        accountedVolume = ledger.accountedVolume;
        removedVolume = ledger.removedVolume;
        nanos = ledger.nanos;
        lastBlow = ledger.lastBlow;
        anvil = ledger.anvil;
        grip = ledger.grip;
        lamination = ledger.lamination;
    }

    /** What the surface encloses, which for an open shell is nothing. */
    public double volume() {
        return volume;
    }

    /** How many separate solids it is. */
    public int solidCount() {
        if (solidCount == 0) {
            solidCount = Measures.solidCount(mesh());
        }
        return solidCount;
    }

    public double area() {
        return area;
    }

    /** The metal's volume, with that of a shell from its thickness. */
    public double metal(Settings settings) {
        return mesh().isClosed() ? accountedVolume : initialArea * settings.get(Parameter.SHELL_THICKNESS);
    }

    /** The volume that the mesh should have, which corrections aim at so that their residues cannot add up. */
    public double accountedVolume() {
        return accountedVolume;
    }

    /** Notes the volume that the mesh should now have, and what was taken away on purpose. */
    public void account(double volume, double removed) {
        accountedVolume = volume;
        removedVolume += removed;
    }

    /** Notes metal that has come from another piece. It counts as stock that this one was built with. */
    void accountAdded(double added) {
        initialVolume += added;
        accountedVolume += added;
    }

    public double removedVolume() {
        return removedVolume;
    }

    public double initialVolume() {
        return initialVolume;
    }

    /** Simulated time since the piece was built. */
    public long nanos() {
        return nanos;
    }

    public void tick(long passed) {
        nanos += passed;
    }

    /** Infinite before the first blow. */
    public double secondsSinceBlow() {
        return lastBlow == NEVER ? Double.POSITIVE_INFINITY : (nanos - lastBlow) / 1e9;
    }

    public void noteBlow() {
        lastBlow = nanos;
        interior.disturb();
    }

    /** From the frame that the piece was built in to the world. */
    public Matrix4x3dc pose() {
        return pose;
    }

    public AnvilShape anvil() {
        return anvil;
    }

    void setAnvil(AnvilShape next) {
        anvil = next;
        interior.disturb();
    }

    void setGrip(@Nullable Grip next) {
        grip = next;
        interior.disturb();
    }

    /** Empty while the piece lies loose. */
    public Optional<Grip> grip() {
        return Optional.ofNullable(grip);
    }

    /** Null unless the piece is pattern-welded. */
    public @Nullable Lamination lamination() {
        return lamination;
    }

    /** The layer coordinate, on the surface and in the grid, must be made to match. */
    public void setLamination(Lamination next) {
        lamination = next;
    }

    public Alloy alloy() {
        return alloy;
    }

    public double edge() {
        return edge;
    }

    public Mesh mesh() {
        return indexed.mesh();
    }

    public IndexedMesh indexed() {
        return indexed;
    }

    public float[] normals() {
        return indexed.normals();
    }

    public Bvh bvh() {
        return indexed.bvh();
    }

    public Interior interior() {
        return interior;
    }

    public float[] surfaceTemperatures() {
        float[] temperatures = new float[mesh().vertexCount()];
        surfaceTemperatures(temperatures);
        return temperatures;
    }

    /** Fills a place for each vertex, and allocates nothing that grows with the piece. The array may be longer. */
    public void surfaceTemperatures(float[] into) {
        interior.surfaceTemperatures(this, into);
    }

    /** The same, in an array that the next call uses again. */
    public float[] passingTemperatures() {
        if (passing.length != mesh().vertexCount()) {
            passing = new float[mesh().vertexCount()];
        }
        surfaceTemperatures(passing);
        return passing;
    }

    /** A value's range over the vertices, with its mean by area. */
    public FieldStatistics spread(IntToDoubleFunction value) {
        double[] areas = Measures.vertexAreas(mesh());
        return FieldStatistics.of(areas.length, v -> areas[v], value);
    }
}
