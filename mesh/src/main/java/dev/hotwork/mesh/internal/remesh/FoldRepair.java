package dev.hotwork.mesh.internal.remesh;

import dev.hotwork.mesh.internal.core.Mesh;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Opens edges whose two triangles have turned back on each other: by a flip, else a collapse, else smoothing. It spares {@link Wedges}. */
final class FoldRepair {
    /** Cosine of 120 degrees between the two normals. */
    private static final double FOLDED = -0.5;

    /** Cosine of 145 degrees. */
    private static final double SHUT = -0.82;

    private static final int MOST_ROUNDS = 40;

    private final Mesh mesh;
    private final double edge;
    private final Region region;
    private final Vector3d p = new Vector3d();
    private final Vector3d q = new Vector3d();

    private double collapsible;

    FoldRepair(Mesh mesh, double edge, Region region) {
        this.mesh = mesh;
        this.edge = edge;
        this.region = region;
        this.collapsible = edge / 2;
    }

    /** Returns whether it had to change anything. */
    boolean run() {
        int round = 0;
        while (round < MOST_ROUNDS
                && region.edit(EdgeCandidates.bent(mesh, region.vertices, FOLDED), h -> isFolded(h, FOLDED), this::open)
                        > 0) {
            round++;
            // Smoothing cannot open the rim of a fin, so stubborn folds lose ever longer edges.
            collapsible += 0.1 * edge;
        }
        return round > 0;
    }

    /** The ends of the edges that are folded too far to be creases. */
    BitSet shut() {
        BitSet ends = new BitSet();
        region.edit(EdgeCandidates.bent(mesh, region.vertices, SHUT), h -> isFolded(h, SHUT), h -> {
            ends.set(mesh.from(h));
            ends.set(mesh.to(h));
            return true;
        });
        return ends;
    }

    private boolean isFolded(int h, double cosine) {
        return bend(h) < cosine && !Wedges.isKept(mesh, h);
    }

    private double bend(int h) {
        return mesh.isRim(h) ? 1 : EdgeRules.cosine(mesh.areaNormal(h / 3, p), mesh.areaNormal(mesh.twins[h] / 3, q));
    }

    private boolean open(int h) {
        int a = mesh.from(h);
        int b = mesh.to(h);
        int c = mesh.apex(h);
        int d = mesh.apex(mesh.twins[h]);
        if (flipHelps(h)) {
            return true;
        }
        if (!collapseShortSide(h) && !collapseShortSide(mesh.twins[h])) {
            smooth(c);
            smooth(d);
            smooth(a);
            smooth(b);
        }
        return true;
    }

    private boolean flipHelps(int h) {
        if (!EdgeOperations.canFlip(mesh, h)) {
            return false;
        }
        EdgeOperations.flip(mesh, h);
        int g = mesh.twins[h];
        if (IntStream.of(h, Mesh.next(h), Mesh.previous(h), Mesh.next(g), Mesh.previous(g))
                .noneMatch(e -> isFolded(e, FOLDED))) {
            return true;
        }
        // Three more quarter turns of the diagonal put every half-edge back where it was.
        for (int turn = 0; turn < 3; turn++) {
            EdgeOperations.flip(mesh, h);
        }
        return false;
    }

    private boolean collapseShortSide(int h) {
        for (int side = 0, e = h; side < 3; side++, e = Mesh.next(e)) {
            int survivor = mesh.to(e);
            if (mesh.distanceSquared(mesh.from(e), survivor) < collapsible * collapsible
                    && EdgeOperations.canCollapse(mesh, e)) {
                EdgeOperations.collapse(mesh, e, 0.5);
                region.add(survivor);
                return true;
            }
        }
        return false;
    }

    private void smooth(int vertex) {
        if (mesh.isPinned(vertex)) {
            return;
        }
        p.zero();
        int count = 0;
        int first = mesh.outgoing[vertex];
        int h = first;
        do {
            p.add(mesh.position(mesh.to(h), q));
            region.add(mesh.to(h));
            count++;
            h = mesh.around(h);
        } while (h != first);
        mesh.setPosition(vertex, p.div(count).lerp(mesh.position(vertex, q), 0.6));
    }
}
