package dev.hotwork.mesh.internal.remesh;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.VolumeCorrection;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** Keeps triangles near a target edge length by splitting, collapsing, flipping and relaxing. */
public final class Remesher {
    // All in target edge lengths.
    private static final double LONGEST = 1.6;
    private static final double SHORTEST = 0.55;
    private static final double TINY = 0.25;
    private static final double SHAPE_TOLERANCE = 0.06;
    private static final double CENTRED = 0.08;
    private static final double COPLANAR = 1e-3;
    private static final double OUTLINE_TOLERANCE = 0.01;
    private static final double THINNING_TOLERANCE = 0.03;

    /** Only a flow that has run away stretches an edge further, and splitting that could take all the memory. */
    private static final double TORN = 30;

    /** On a finely faceted surface each round frees a few more edges to collapse. Under this share they are not worth another. */
    private static final double STRAGGLERS = 0.002;

    private static final int MOST_PASSES = 8;

    private final Mesh mesh;
    private final double edge;

    /** The edge length that small features may keep. */
    private final double finest;

    private final Region region;
    private final EdgeRules rules;

    /** Whether any slivers have been merged. */
    private boolean thinned;

    private Remesher(Mesh mesh, double edge, BitSet vertices) {
        this(mesh, edge, edge, vertices);
    }

    private Remesher(Mesh mesh, double edge, double finest, BitSet vertices) {
        this.mesh = mesh;
        this.finest = finest;
        this.edge = edge;
        this.region = new Region(mesh, vertices);
        this.rules = new EdgeRules(mesh, LONGEST * edge, LONGEST * edge);
    }

    /** Brings a whole mesh, however coarse or fine, to the edge length. Its volume and creases stay. */
    public static void refine(Mesh mesh, double edge) {
        double volume = Measures.volume(mesh);
        BitSet all = mesh.vertices();
        Remesher remesher = new Remesher(mesh, edge, all);
        Wedges.mark(mesh, all);
        remesher.splitInStages(true);
        remesher.even(remesher.thinned ? (int) (STRAGGLERS * mesh.vertexCount) : 0);
        if (mesh.isClosed()) {
            VolumeCorrection.inflate(mesh, all, volume);
        }
    }

    /** Splits every long edge, and moves nothing. */
    public static void subdivide(Mesh mesh, double edge) {
        new Remesher(mesh, edge, mesh.vertices()).splitInStages(false);
    }

    /** Splits the long edges at the vertices that pass a test, old or new, and no more of the rest than that takes. */
    public static void subdivide(Mesh mesh, double edge, IntPredicate inside) {
        Remesher remesher = new Remesher(mesh, edge, mesh.select(inside));
        int split;
        do {
            split = remesher.region.edit(h -> remesher.wantsSplit(h, LONGEST * edge), h -> {
                int added = EdgeOperations.split(mesh, remesher.locallyLongest(h), 0.5);
                if (inside.test(added)) {
                    remesher.region.add(added);
                }
                return true;
            });
        } while (split > 0);
    }

    /** Steps from an edge to ever longer neighbours, up to one that is the longest of both its triangles. */
    private int locallyLongest(int h) {
        int longest = longestBeside(mesh.isRim(h) ? h : mesh.twins[h], longestBeside(h, h));
        return longest == h ? h : locallyLongest(longest);
    }

    /** The longest of an edge that is known and the other two sides of a half-edge's triangle. */
    private int longestBeside(int side, int known) {
        int longest = known;
        for (int other = Mesh.next(side); other != side; other = Mesh.next(other)) {
            longest = lengthSquared(other) > lengthSquared(longest) ? other : longest;
        }
        return longest;
    }

    /**
     * Halving in stages, with flips between, stops a long sliver from breeding thousands of short ones.
     *
     * @param thinning whether slivers that lie side by side, as on a finely faceted rod, are merged before each stage
     */
    private void splitInStages(boolean thinning) {
        for (double limit = Bounds.of(mesh).longestSide() / 2; limit > LONGEST * edge; limit /= 2) {
            if (thinning) {
                thin();
            }
            EdgeCandidates candidates = EdgeCandidates.of(mesh, region.vertices, 0, limit);
            split(candidates, limit);
            flip(candidates, COPLANAR * edge);
        }
        if (thinning) {
            thin();
        }
        split(EdgeCandidates.of(mesh, region.vertices, 0, LONGEST * edge), LONGEST * edge);
    }

    /** Collapses the short sides of long triangles. Once they had been split, each would be many collapses. */
    private void thin() {
        EdgeRules loose = new EdgeRules(mesh, LONGEST * edge, Double.POSITIVE_INFINITY);
        int collapsed = 1;
        for (int pass = 0; pass < MOST_PASSES && collapsed > 0; pass++) {
            collapsed = region.edit(
                    candidates().crowded, this::endsNeedle, h -> loose.collapse(h, THINNING_TOLERANCE * edge, true));
            thinned |= collapsed > 0;
        }
    }

    private boolean endsNeedle(int h) {
        return !mesh.isRim(h)
                && lengthSquared(h) < SHORTEST * SHORTEST * edge * edge
                && Math.max(lengthSquared(Mesh.next(h)), lengthSquared(Mesh.next(mesh.twins[h])))
                        > LONGEST * LONGEST * edge * edge;
    }

    /** Brings a flat cut face to the edge length, and mends the slivers beside it. Its outline stays as it is. */
    public static void dress(Mesh mesh, double edge, IntPredicate onFace) {
        Remesher remesher = new Remesher(mesh, edge, mesh.select(onFace));
        Region region = remesher.region;
        Region.EdgeAction inFace = h -> onFace.test(mesh.from(h))
                && onFace.test(mesh.to(h))
                && onFace.test(mesh.apex(h))
                && onFace.test(mesh.apex(mesh.twins[h]));
        for (double limit = Bounds.of(mesh).longestSide(); limit > LONGEST * edge; ) {
            limit = Math.max(LONGEST * edge, limit / 2);
            double longest = limit * limit;
            int split = 1;
            for (int pass = 0; pass < MOST_PASSES && split > 0; pass++) {
                split = region.edit(h -> remesher.lengthSquared(h) > longest && inFace.apply(h), h -> {
                    region.add(EdgeOperations.split(mesh, h, 0.5));
                    return true;
                });
                remesher.flip(remesher.candidates(), COPLANAR * edge);
            }
        }
        for (int round = 0; round < 3; round++) {
            region.edit(
                    h -> remesher.lengthSquared(h) < SHORTEST * SHORTEST * edge * edge,
                    h -> remesher.rules.collapse(h, OUTLINE_TOLERANCE * edge));
            remesher.flip(remesher.candidates(), COPLANAR * edge);
        }
        region.compact();
    }

    /** Edits that keep the shape exactly go first, or the slivers beside a straight crease would be cured by chipping it. A round that collapses no more than {@code few} edges is the last of its kind. */
    private void even(int few) {
        int round = 0;
        for (int exact = few + 1; exact > few && round < MOST_PASSES; round++) {
            exact = evenOnce(COPLANAR, COPLANAR);
        }
        int collapsed;
        do {
            collapsed = evenOnce(SHAPE_TOLERANCE, TINY);
        } while (++round < 3 || (collapsed > few && round < 20 + MOST_PASSES));
        region.compact();
    }

    /** Returns how many edges it collapsed. */
    private int evenOnce(double tolerance, double ifTiny) {
        EdgeCandidates candidates = candidates();
        int collapsed = collapse(candidates, tolerance, ifTiny, true);
        flip(candidates, tolerance * edge);
        relax(0);
        return collapsed;
    }

    /**
     * Mends the triangles around the given vertices after they have moved, but for folds. On return the set
     * holds the same region in the new numbering.
     *
     * @param finest an edge length down to which detail is kept, at most {@code edge}
     * @return false, with nothing changed, if the surface is torn
     */
    public static boolean mend(Mesh mesh, double edge, double finest, BitSet vertices) {
        Remesher remesher = new Remesher(mesh, edge, finest, vertices);
        EdgeCandidates candidates = remesher.candidates();
        if (candidates.mostStretched > TORN * TORN * edge * edge) {
            return false;
        }
        remesher.split(candidates, LONGEST * edge);
        // The corners that a blow has made are burrs.
        remesher.collapse(candidates, SHAPE_TOLERANCE, TINY, false);
        remesher.flip(candidates, SHAPE_TOLERANCE * finest);
        remesher.relax(CENTRED * finest);
        remesher.region.compact();
        return true;
    }

    /** Repairs the folds around the given vertices, renumbering the set, and says whether there were any. */
    public static boolean unfold(Mesh mesh, double edge, BitSet vertices) {
        Region region = new Region(mesh, vertices);
        boolean folded = new FoldRepair(mesh, edge, region).run();
        if (folded) {
            region.compact();
        }
        return folded;
    }

    /** Whether an edge at one of the given vertices is folded too far to be a crease. */
    public static boolean isFolded(Mesh mesh, BitSet vertices) {
        return !shutFolds(mesh, vertices).isEmpty();
    }

    /** The ends of all such edges. */
    public static BitSet shutFolds(Mesh mesh, BitSet vertices) {
        return new FoldRepair(mesh, 0, new Region(mesh, vertices)).shut();
    }

    private EdgeCandidates candidates() {
        return EdgeCandidates.of(mesh, region.vertices, SHORTEST * finest, LONGEST * edge);
    }

    /** Longest-edge bisection, which keeps angles bounded: an edge waits until no longer one shares its triangles. */
    private void split(EdgeCandidates candidates, double limit) {
        int waiting;
        do {
            waiting = region.edit(candidates.stretched, h -> wantsSplit(h, limit), h -> splitOrWait(h, candidates));
        } while (waiting > 0);
    }

    /** A seam cannot be split, and so nor can any edge that would have to wait for it. */
    private boolean wantsSplit(int h, double limit) {
        return lengthSquared(h) > limit * limit && !mesh.isSeam(locallyLongest(h));
    }

    private boolean splitOrWait(int h, EdgeCandidates candidates) {
        int g = mesh.isRim(h) ? h : mesh.twins[h];
        if (isLongest(h) && isLongest(g)) {
            int added = EdgeOperations.split(mesh, h, 0.5);
            region.add(added);
            candidates.stir(mesh, added);
        } else {
            region.add(mesh.apex(h));
            region.add(mesh.apex(g));
            candidates.add(mesh.apex(h));
            candidates.add(mesh.apex(g));
        }
        return true;
    }

    private boolean isLongest(int h) {
        double length = lengthSquared(h);
        return length >= lengthSquared(Mesh.next(h)) && length >= lengthSquared(Mesh.previous(h));
    }

    /** The tolerances are in edge lengths: for a short edge, and for a tiny one. */
    private int collapse(EdgeCandidates candidates, double tolerance, double ifTiny, boolean keepCorners) {
        return region.edit(candidates.crowded, h -> lengthSquared(h) < SHORTEST * SHORTEST * finest * finest, h -> {
            int survivor = mesh.to(h);
            boolean tiny = lengthSquared(h) < TINY * TINY * finest * finest;
            boolean done = rules.collapse(h, (tiny ? ifTiny : tolerance) * finest, keepCorners);
            if (done) {
                region.add(survivor);
                candidates.stir(mesh, survivor);
            }
            return done;
        });
    }

    private void flip(EdgeCandidates found, double tolerance) {
        BitSet candidates = found.skewed;
        for (int pass = 0; pass < MOST_PASSES && !candidates.isEmpty(); pass++) {
            // A flip can make only the four edges around it worth flipping.
            BitSet around = new BitSet();
            region.edit(candidates, this::facesObtuseAngle, h -> {
                boolean done = rules.flip(h, tolerance);
                if (done) {
                    around.set(mesh.from(h));
                    around.set(mesh.to(h));
                    around.set(mesh.apex(h));
                    around.set(mesh.apex(mesh.twins[h]));
                }
                return done;
            });
            candidates = around;
        }
    }

    private boolean facesObtuseAngle(int h) {
        if (mesh.isRim(h)) {
            return false;
        }
        int g = mesh.twins[h];
        double length = lengthSquared(h);
        return length > lengthSquared(Mesh.next(h)) + lengthSquared(Mesh.previous(h))
                || length > lengthSquared(Mesh.next(g)) + lengthSquared(Mesh.previous(g));
    }

    /** A vertex within {@code slack} of the middle of its neighbours stays. */
    private void relax(double slack) {
        // After a blow most vertices stay, and threads can find the rest side by side. A new mesh has no such majority.
        BitSet moving = slack == 0
                ? region.vertices
                : mesh.workers.find(
                        mesh.vertexCount, 80.0 * region.vertices.cardinality() / mesh.vertexCount, (from, to) -> {
                            Relaxation own = new Relaxation(mesh, slack);
                            BitSet found = new BitSet(to);
                            for (int v = region.nextVertex(from); v >= 0 && v < to; v = region.nextVertex(v + 1)) {
                                if (own.wouldMove(v)) {
                                    found.set(v);
                                }
                            }
                            return found;
                        });
        Relaxation relaxation = new Relaxation(mesh, slack);
        for (int v = moving.nextSetBit(0); v >= 0; v = moving.nextSetBit(v + 1)) {
            if (mesh.outgoing[v] != Mesh.NONE) {
                relaxation.relax(v);
            }
        }
    }

    private double lengthSquared(int h) {
        return mesh.distanceSquared(mesh.from(h), mesh.to(h));
    }
}
