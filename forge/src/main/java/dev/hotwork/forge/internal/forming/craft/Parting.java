package dev.hotwork.forge.internal.forming.craft;

import dev.hotwork.forge.internal.forming.BlowRejectedException;
import dev.hotwork.forge.internal.forming.Operation;
import dev.hotwork.forge.internal.piece.Handling;
import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Connectivity;
import dev.hotwork.mesh.internal.core.DisjointSets;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.MeshException;
import dev.hotwork.mesh.internal.core.Primitives;
import dev.hotwork.mesh.internal.remesh.Remesher;
import dev.hotwork.mesh.internal.solid.Cut;
import dev.hotwork.mesh.internal.solid.Difference;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;

/** The last parting of a thin web, which is geometry and not flow. What goes is counted as removed. */
public final class Parting {
    /** Edge lengths between two parts that are both kept. */
    private static final double KERF = 0.1;

    /** The most surface that a crumb has, in square edge lengths. */
    private static final double CRUMB = 24;

    /** In edge lengths. */
    private static final List<Double> SHIFTS = List.of(0.0, 0.3, -0.5, 0.7, -0.9, 1.2);

    private Parting() {}

    /** {@code slug} is a solid of the operation's frame, made smaller all round by some millimetres. */
    static void punchOut(Operation operation, DoubleFunction<Mesh> slug, double edge) throws BlowRejectedException {
        PieceState body = operation.body;
        List<Mesh> left = firstSound(body, shift -> {
            Mesh cutter = slug.apply(Math.abs(shift) * edge);
            cutter.transform(operation.transaction.toWorld);
            return List.of(Difference.of(body.mesh(), cutter, body.edge(), edge));
        });
        replace(body, operation.transaction.settings, left.get(0));
    }

    /** Of two copies of one piece, the first keeps the metal below x and the second that above it. */
    public static void split(PieceState low, PieceState high, Settings settings, double x)
            throws BlowRejectedException {
        List<Mesh> sides = firstSound(low, shift -> {
            double at = x + shift * low.edge();
            return List.of(
                    behind(low, new Matrix4x3d(0, 1, 0, 0, 0, 1, 1, 0, 0, at, 0, 0)),
                    behind(high, new Matrix4x3d(0, 0, 1, 0, 1, 0, -1, 0, 0, at, 0, 0)));
        });
        replace(low, settings, sides.get(0));
        replace(high, settings, sides.get(1));
    }

    /** The metal below the plane z = 0 of a frame. */
    private static Mesh behind(PieceState body, Matrix4x3d toWorld) {
        Mesh mesh = body.mesh().copy();
        mesh.transform(toWorld.invert(new Matrix4x3d()));
        Mesh kept = Cut.below(mesh, body.edge());
        kept.transform(toWorld);
        Remesher.unfold(kept, body.edge() / 2, kept.vertices());
        return kept;
    }

    /** Parts the metal at x, and keeps both sides where they lie. */
    public static void keepBoth(PieceState body, Settings settings, double x) throws BlowRejectedException {
        Bounds bounds = body.bvh().bounds();
        List<Mesh> both = firstSound(body, shift -> {
            Mesh kerf = Primitives.box(KERF * body.edge(), 2 * bounds.sizeY(), 2 * bounds.sizeZ());
            kerf.transform(new Matrix4x3d()
                    .translation(
                            x + shift * body.edge(),
                            bounds.minY() + bounds.sizeY() / 2,
                            bounds.minZ() + bounds.sizeZ() / 2));
            return List.of(Difference.of(body.mesh(), kerf, body.edge(), body.edge()));
        });
        replace(body, settings, both.get(0));
    }

    /** Parting through a burr can leave a fold that no later blow would get past, so it is tried at several shifts. */
    private static List<Mesh> firstSound(PieceState body, DoubleFunction<List<Mesh>> parting)
            throws BlowRejectedException {
        String flaw = "its edge folds over";
        for (double shift : SHIFTS) {
            try {
                List<Mesh> parts = parting.apply(shift).stream()
                        .map(part -> withoutCrumbs(part, body.edge()))
                        .toList();
                if (parts.stream().noneMatch(part -> Remesher.isFolded(part, part.vertices()))) {
                    return parts;
                }
            } catch (MeshException e) {
                flaw = String.valueOf(e.getMessage());
            }
        }
        throw new BlowRejectedException("the web could not be parted, since " + flaw);
    }

    /** Leaves out the crumbs that a cut has freed, such as the tip of a burr. */
    private static Mesh withoutCrumbs(Mesh mesh, double edge) {
        int[] corners = mesh.corners();
        DisjointSets shells = new DisjointSets(mesh.vertexCount());
        IntStream.range(0, 3 * mesh.triangleCount()).forEach(h -> shells.join(mesh.from(h), mesh.to(h)));
        double[] areas = new double[mesh.vertexCount()];
        double[] own = Measures.vertexAreas(mesh);
        IntStream.range(0, own.length).forEach(v -> areas[shells.first(v)] += own[v]);
        int[] kept = IntStream.range(0, 3 * mesh.triangleCount())
                .map(h -> corners[h])
                .filter(v -> areas[shells.first(v)] > CRUMB * edge * edge)
                .toArray();
        return kept.length == 3 * mesh.triangleCount()
                ? mesh
                : Connectivity.build(mesh.positions(), mesh.layers, kept, false);
    }

    private static void replace(PieceState body, Settings settings, Mesh left) {
        double removed = Math.max(0, body.volume() - Measures.volume(left));
        body.interior().trim(left, settings);
        body.place(left, new Matrix4x3d());
        body.account(body.accountedVolume() - removed, removed);
        new Handling(body).releaseIfEmpty();
    }
}
