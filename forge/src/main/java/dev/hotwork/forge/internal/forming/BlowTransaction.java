package dev.hotwork.forge.internal.forming;

import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.core.VolumeCorrection;
import dev.hotwork.mesh.internal.patch.MeshPatch;
import dev.hotwork.mesh.internal.remesh.Remesher;
import dev.hotwork.mesh.internal.spatial.SpatialOrder;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.Checkpoint;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A blow in progress: its frame, a working copy of the surface, and the accounts of its volume and its time. Closing it
 * leaves the piece as it was, unless it has been committed.
 */
public final class BlowTransaction implements AutoCloseable {
    private static final String FOLDED = "the surface folded over; use a lighter blow, or a smaller edgeLength";

    /** The share of the piece's volume that corrected blows may be out by, all together. */
    private static final double VOLUME_TOLERANCE = 1e-4;

    private static final int MOST_ROUNDS = 6;

    /** A small mark gets this many edges across its smallest part, on a mesh up to this many times finer than usual. */
    private static final double EDGES_ACROSS = 10;

    /** A feature that has this many already is left alone. One that is under an edge deep is gentle, and needs fewer. */
    private static final double ENOUGH_ACROSS = 6.5;

    private static final double ENOUGH_IF_SHALLOW = 5;

    private static final double MOST_REFINED = 6;

    public final PieceState body;
    public final Settings settings;

    /** Lends the working arrays, each until the part of the blow in hand ends, at the latest. */
    public final Scratch scratch;

    /** Lends those of the checkpoint, which has to outlast all the parts. */
    private final Scratch undoScratch;

    /** From the frame of the part of the blow in hand. */
    public final Matrix4x3d toWorld = new Matrix4x3d();

    final Welding welding = new Welding();

    double displaced;
    double rawError;

    /** The joules that metal holds beyond its melting point. */
    private double melting;

    /** The vertices of the copy that the tools press on, as {@link #mend} left them. */
    private BitSet touching = new BitSet();

    private Aim aim;

    /** The caller's world points that ride with the metal, and where they now are. */
    private final double[] worldMarkers;

    private double[] markers;
    private Vector3dc contact = new Vector3d(Double.NaN);
    private double temperature = Double.NaN;

    /** Whether the piece may end clear of the anvil, or in it. */
    private boolean unsettled;

    private @Nullable Station station;
    private boolean stressed;
    private boolean grafted;
    private double reached = Double.POSITIVE_INFINITY;

    private @Nullable Checkpoint undo;
    private final Map<String, Duration> phases = new LinkedHashMap<>();
    private long lapStart = System.nanoTime();
    private double removed;
    private MeshPatch patch;
    private double areaBefore;

    /** The piece's volume as {@link #mend} left it. */
    private double mended;

    BlowTransaction(
            PieceState body, Settings settings, Aim aim, double[] worldMarkers, Scratch scratch, Scratch undoScratch) {
        this.scratch = scratch;
        this.undoScratch = undoScratch;
        this.body = body;
        this.settings = settings;
        this.aim = body.interior().grid().isPresent() ? aim.upright() : aim;
        this.worldMarkers = worldMarkers;
        markers = worldMarkers.clone();
        patch = body.patch(toWorld, Box.ALL.between(2, Double.MAX_VALUE, Double.MAX_VALUE), scratch);
    }

    public Aim aim() {
        return aim;
    }

    /** Sets the frame afresh, for the piece as it now lies. */
    void takeAim() {
        toWorld.set(aim.frame(body.bvh()));
        unsettled |= aim.kind() != Aim.Approach.DOWN || !isSolid();
    }

    /** Lowers the frame's plane z = 0 out of the metal's reach, and returns by how much. */
    public double lowerFrame() {
        Bounds bounds = body.bvh().bounds().mapped(toWorld.invert(new Matrix4x3d()));
        double lowered = bounds.longestSide() + Math.max(0, -bounds.minZ());
        toWorld.translate(0, 0, -lowered);
        unsettled = true;
        return lowered;
    }

    /** Keeps the place and the heat at which the blow first met the metal. */
    public void noteContact(BlowPlan plan) {
        if (Double.isNaN(temperature)) {
            contact = toWorld.transformPosition(plan.contact(), new Vector3d());
            temperature = plan.temperature();
        }
    }

    Vector3dc contact() {
        return contact;
    }

    double temperature() {
        return temperature;
    }

    /** A copy of the points that ride with the metal, in the blow's frame, three numbers each. */
    public double[] markers() {
        return Mesh.mapped(markers, markers.length / 3, toWorld.invert(new Matrix4x3d()));
    }

    /** Takes them back, once they have been moved. */
    public void setMarkers(double[] moved) {
        markers = Mesh.mapped(moved, markers.length / 3, toWorld);
    }

    /** Must come before any change to the piece that something which may fail could follow. */
    public void protect() {
        if (undo == null) {
            undo = body.checkpoint(undoScratch);
        }
    }

    /** Moves the whole piece rigidly, in the world. A slanting aim goes along with it. */
    public void displace(Matrix4x3dc motion) {
        protect();
        body.displace(motion);
        reached = Double.POSITIVE_INFINITY;
        markers = Mesh.mapped(markers, markers.length / 3, motion);
        aim = aim.kind() == Aim.Approach.DOWN
                ? aim
                : aim.through(motion.transformPosition(aim.point(), new Vector3d()));
        unsettled = true;
    }

    /** The height that the face has come to; infinite at first, and once the piece has been moved under it. */
    public double reached() {
        return reached;
    }

    void reach(double height) {
        reached = height;
    }

    /** True only the first time: a blow's stress is injected once, however many parts it has. */
    public boolean claimStress() {
        boolean first = !stressed;
        stressed = true;
        return first;
    }

    /** Notes that the flow may have lifted the whole piece off the anvil. */
    public void unsettle() {
        unsettled = true;
    }

    /** Has a single loose solid on the anvil put back after the blow, to the {@link Station} that it has now. */
    public void keepInPlace() {
        if (station == null && body.grip().isEmpty() && aim.kind() == Aim.Approach.DOWN && body.solidCount() == 1) {
            station = new Station(body.mesh(), toWorld);
        }
    }

    /** Starts afresh, on a copy of the surface within a box. */
    public void copy(Box box) {
        patch = body.patch(toWorld, box, scratch);
        areaBefore = patch.isWhole() ? body.area() : Measures.area(mesh());
    }

    public MeshPatch patch() {
        return patch;
    }

    public Mesh mesh() {
        return patch.mesh();
    }

    /** Holds the triangles of some vertices of the copy. */
    public Box around(BitSet vertices) {
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d p = new Vector3d();
        vertices.stream().forEach(v -> {
            low.min(mesh().position(v, p));
            high.max(p);
        });
        p.set(2 * body.edge());
        return new Box(low.sub(p), high.add(p));
    }

    /** Whether a stroke of this blow has moved metal. */
    public boolean isUnderWay() {
        return grafted;
    }

    public boolean isSolid() {
        return body.mesh().isClosed();
    }

    /** The edge length that shows a feature of this size and depth. */
    public double edgeFor(double feature, double depth) {
        return feature >= (depth < body.edge() ? ENOUGH_IF_SHALLOW : ENOUGH_ACROSS) * body.edge()
                ? body.edge()
                : Math.max(body.edge() / MOST_REFINED, feature / EDGES_ACROSS);
    }

    public boolean isCorrecting() {
        return isSolid() && settings.isOn(Parameter.VOLUME_CORRECTION);
    }

    /** Notes that a stroke pushed some metal aside, and returns the volume that a mesh of {@code before} should keep. */
    public double displace(double before, double volume) throws BlowRejectedException {
        double lost = (1 - settings.get(Parameter.VOLUME_CONSERVATION)) * volume;
        if (!(before - lost > 0)) {
            throw noSolid();
        }
        displaced += volume;
        removed += lost;
        return before - lost;
    }

    /** Measures the volume that the flow left, and notes how far that is from the target. */
    public double measure(double target) throws BlowRejectedException {
        double raw = Measures.volume(mesh());
        if (!(raw > 0 && Double.isFinite(raw))) {
            throw noSolid();
        }
        rawError += raw - target;
        return raw;
    }

    private static BlowRejectedException noSolid() {
        return new BlowRejectedException("the flow left no solid; use a lighter blow");
    }

    /**
     * Remeshes the worked vertices, makes up the volume that is still missing along the normals of the free ones, and
     * refuses a fold. Making it up can fold an edge or meet the support, so it may take rounds.
     *
     * @param finest the edge length down to which detail is kept
     * @param free may be asked by several threads at once
     */
    public void mend(BitSet worked, double finest, IntPredicate free) throws BlowRejectedException {
        // A solid cannot pass through what supports it. A shell is dished over a hollow.
        mend(worked, finest, free, () -> isSolid() && mesh().raiseTo(0));
    }

    /** Moves vertices out of the tools, and says whether there were any. */
    @FunctionalInterface
    public interface ToolClearing {
        boolean clear();
    }

    /** The same, among tools of any shape. */
    public void mend(BitSet worked, double finest, IntPredicate free, ToolClearing tools) throws BlowRejectedException {
        Mesh mesh = mesh();
        if (!Remesher.mend(mesh, body.edge(), finest, worked)) {
            throw new BlowRejectedException("the flow tore the surface; use a lighter blow, or lay thin metal flat");
        }
        if (!isCorrecting()) {
            Remesher.unfold(mesh, finest, worked);
        }
        tools.clear();
        mended = isCorrecting() ? Double.NaN : Measures.volume(mesh);
        double volume = body.accountedVolume() - removed;
        double error = isCorrecting() ? Double.NaN : 0;
        boolean settled = !isCorrecting();
        boolean folded = settled && Remesher.isFolded(mesh, worked);
        for (int round = 0; round < MOST_ROUNDS && !settled; round++) {
            BitSet moving = mesh.select(worked, v -> !mesh.isPinned(v) && free.test(v));
            mended = VolumeCorrection.inflate(mesh, moving, volume);
            boolean raised = tools.clear();
            boolean suspect = Remesher.unfold(mesh, finest, worked) || raised;
            if (suspect) {
                tools.clear();
                mended = Measures.volume(mesh);
            }
            error = Math.abs(mended / volume - 1);
            // Clearing the tools can shut a fold that has just been opened, and another round usually mends that too.
            folded = suspect && Remesher.isFolded(mesh, worked);
            settled = !folded && error < 0.01 * VOLUME_TOLERANCE;
        }
        if (!(error <= VOLUME_TOLERANCE)) {
            throw new BlowRejectedException(
                    "the volume could not be kept; use a lighter blow, or a smaller edgeLength");
        }
        if (folded) {
            throw new BlowRejectedException(FOLDED);
        }
        touching = mesh.select(worked, v -> !free.test(v));
    }

    BitSet touching() {
        return touching;
    }

    public void noteMelting(double joules) {
        melting = Math.max(melting, joules);
    }

    double melting() {
        return melting;
    }

    public double mendedVolume() {
        return mended;
    }

    /** Gives the copy to the piece. */
    public void graft() {
        graft(Measures.area(mesh()));
    }

    /** The same, once the copy's area is known. */
    void graft(double area) {
        body.graft(patch, mended, area - areaBefore);
        body.account(isCorrecting() ? body.accountedVolume() - removed : body.volume(), removed);
        removed = 0;
        grafted = true;
        lap("picking");
    }

    /** Sorts the mesh, once in many blows. The voxels' passes over it slow by a tenth as remeshing scatters its numbers. */
    void keepInOrder() {
        if (SpatialOrder.isLost(body.mesh(), body.edge())) {
            body.indexed().sort(scratch);
        }
    }

    /** Ends the blow. A loose piece comes to rest on the anvil. */
    void commit() {
        if (station != null) {
            Matrix4x3dc back = station.returning(body.mesh());
            body.displace(back);
            markers = Mesh.mapped(markers, markers.length / 3, back);
        }
        double rise = unsettled ? body.settle() : 0;
        Arrays.setAll(worldMarkers, at -> markers[at] + (at % 3 == 2 ? rise : 0));
        body.noteBlow();
        undo = null;
        lap("picking");
    }

    @Override
    public void close() {
        if (undo != null) {
            undo.restore();
        }
    }

    public void lap(String phase) {
        long now = System.nanoTime();
        phases.merge(phase, Duration.ofNanos(now - lapStart), Duration::plus);
        lapStart = now;
    }

    Map<String, Duration> phases() {
        return Collections.unmodifiableMap(phases);
    }
}
