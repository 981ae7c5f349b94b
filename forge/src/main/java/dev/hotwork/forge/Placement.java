package dev.hotwork.forge;

import dev.hotwork.forge.internal.Directions;
import dev.hotwork.solver.internal.heat.Surroundings;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Where a piece and its anvil are in a game's world, in that world's own axes and unit.
 *
 * <p>The metal is always worked in the forge's frame, whose origin is the middle of the anvil's face, so it loses no digits
 * far from the world's origin. A feed's vertices and the {@link Colliders} are in that frame too, with the world's axes and
 * unit, and {@link #pose} is the transform to draw them with. Any thread may read the poses. The rest belongs to the piece's
 * thread. A placement is not saved, and undo leaves it alone.
 */
public final class Placement {
    private final Workpiece piece;
    private volatile Space space = Space.FORGE;
    private volatile Pose anvil = Pose.IDENTITY;

    /** Null while the piece is on the anvil. */
    private volatile @Nullable Pose carried;

    private List<HeatStation> stations = List.of();

    Placement(Workpiece piece) {
        this.piece = piece;
    }

    /** Names the world's axes and unit, and puts the middle of the anvil's face at a pose. A piece on it goes along. */
    public Placement placeAnvil(Space space, Pose anvil) {
        piece.requireOwnThread();
        Objects.requireNonNull(anvil, "anvil");
        this.space = Objects.requireNonNull(space, "space");
        this.anvil = anvil;
        return this;
    }

    /** Sets the fires and troughs that the piece can be carried into. If it reaches into several, the first counts. */
    public Placement placeStations(HeatStation... stations) {
        piece.requireOwnThread();
        List<HeatStation> next = List.of(stations);
        next.forEach(station -> station.requireSuits(piece.material()));
        this.stations = next;
        return this;
    }

    /** Takes another's world: its space, its anvil and its stations. */
    void placeLike(Placement other) {
        space = other.space;
        anvil = other.anvil;
        stations = other.stations;
    }

    public Space space() {
        return space;
    }

    public Pose anvil() {
        return anvil;
    }

    /** The transform for the piece's node in a scene: the anvil's pose, or the one that it is carried at. */
    public Pose pose() {
        Pose away = carried;
        return away == null ? anvil : away;
    }

    /** False while it is carried. */
    public boolean isOnAnvil() {
        return carried == null;
    }

    /**
     * Takes the piece off the anvil, or moves it on, so that its {@link #pose} is this one. It can be picked, ground and
     * heated there, and {@link Workpiece#advance} passes its time in the air or in a station. A blow, a move or anything
     * else that needs the anvil throws an {@code IllegalStateException} until it is back.
     */
    public void carry(Pose pose) {
        piece.requireOwnThread();
        carried = Objects.requireNonNull(pose, "pose");
    }

    /** Puts the piece back on the anvil just as it lay. */
    public void putBack() {
        piece.requireOwnThread();
        carried = null;
    }

    /**
     * Puts the piece on the anvil where it is now carried, turned as it is. It then rests, or stays in its grip, as after a
     * {@link Workpiece#move(double, double) move}.
     *
     * @throws IllegalArgumentException if a loose piece would have no anvil under it; it is then still carried
     */
    public void setDown() {
        Pose away = carried;
        if (away != null) {
            piece.setDown(inForge(anvil.toLocal(away)));
            carried = null;
        }
    }

    /** Where a ray of the world first meets the piece. */
    public Optional<WorldHit> pick(Vector3dc origin, Vector3dc direction) {
        return piece.pick(toForge(origin), directionToForge(direction)).map(hit -> new WorldHit(this, hit));
    }

    /** Strikes along a ray of the world, as {@link Blow#along} does in the forge's frame. */
    public StrikeResult strike(Blow blow, Vector3dc origin, Vector3dc direction) {
        return piece.strike(blow.along(toForge(origin), directionToForge(direction)));
    }

    /**
     * Strikes with a hammer that has reached the metal. {@link Hammer} says how its pose and velocity make a blow.
     *
     * @param face the pose of the middle of its face, which looks down if it is not turned
     * @param velocity of that point, in the world's units a second
     */
    public StrikeResult strike(Hammer hammer, Pose face, Vector3dc velocity) {
        Vector3d millimetresASecond = directionToForge(velocity).mul(space.unit);
        return piece.strike(hammer.swing(inForge(pose().toLocal(face)), millimetresASecond));
    }

    /** Takes a point of the world into the forge's frame, where the piece's own methods work. */
    public Vector3d toForge(Vector3dc point) {
        return space.toForge().transformPosition(pose().toLocal(point));
    }

    /** Takes a point of the forge's frame, such as {@link Measurements#balancePoint}, into the world. */
    public Vector3d toWorld(Vector3dc point) {
        return pose().toWorld(space.fromForge().transformPosition(point, new Vector3d()));
    }

    /** It keeps its length. */
    private Vector3d directionToForge(Vector3dc direction) {
        Vector3d local = pose().rotation().transformInverse(direction, new Vector3d());
        return space.axes.transpose(new Matrix4d()).transformDirection(local);
    }

    Vector3dc directionToWorld(Vector3dc direction) {
        Vector3d local = space.axes.transformDirection(Directions.unit("direction", direction), new Vector3d());
        return pose().rotation().transform(local);
    }

    /** A pose as a rigid motion in the forge's axes and millimetres. It is no mirror, even in a left-handed world. */
    private Matrix4x3d inForge(Pose pose) {
        Matrix4d motion = new Matrix4d(space.toForge())
                .translate(pose.position())
                .rotate(pose.rotation())
                .mul(space.fromForge());
        return new Matrix4x3d().set(motion).assume(0);
    }

    void requireOnAnvil() {
        if (!isOnAnvil()) {
            throw new IllegalStateException(
                    "the piece is being carried; put it on the anvil first, with putBack() or setDown()");
        }
    }

    /** What a carried piece exchanges heat with. */
    Surroundings surroundings() {
        for (HeatStation station : stations) {
            Optional<Surroundings> inside = station.around(piece, space, inForge(station.pose.toLocal(pose())));
            if (inside.isPresent()) {
                return inside.get();
            }
        }
        return Surroundings.inAir(piece.settings());
    }
}
