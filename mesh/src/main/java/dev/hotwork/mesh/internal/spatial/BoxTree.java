package dev.hotwork.mesh.internal.spatial;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Workers;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Matrix4x3dc;
import org.joml.Vector3dc;

/** A tree of boxes over a mesh's triangles, which can follow edits of the mesh. Its boxes are always tight. */
class BoxTree {
    /** A tree is worn once a leaf holds more triangles than this, or the mesh has grown by this factor. */
    private static final int CROWDED = 512;

    private static final double OUTGROWN = 1.5;

    final Mesh mesh;

    /** The nodes are numbered as {@link Halving} says, and the leaves start here. */
    final int firstLeaf;

    final int[] children;
    final int height;
    private final int[] parents;
    private final int firstCount;

    /** Three minima and three maxima a node. */
    final double[] boxes;

    /** Each leaf is a list: its first triangle, and each triangle's next, or {@link Mesh#NONE}. */
    final int[] heads;

    int[] following;

    private int[] leaves;

    /** How many triangles each leaf holds. */
    private final int[] sizes;

    private final BitSet stale = new BitSet();
    private int longestList;

    BoxTree(Mesh mesh) {
        this.mesh = mesh;
        Halving shape = new Halving(mesh);
        firstLeaf = shape.leafEnds.size();
        children = shape.children;
        height = shape.height;
        parents = new int[2 * firstLeaf];
        for (int at = 2; at < children.length; at++) {
            parents[children[at]] = at / 2;
        }
        firstCount = mesh.triangleCount;
        boxes = new double[12 * firstLeaf];
        heads = new int[2 * firstLeaf];
        following = new int[mesh.triangleCount];
        leaves = new int[mesh.triangleCount];
        sizes = new int[firstLeaf];
        Arrays.fill(heads, Mesh.NONE);
        for (int leaf = 0, n = 0; leaf < firstLeaf; leaf++) {
            for (; n < shape.leafEnds.get(leaf); n++) {
                link(shape.order[n], firstLeaf + leaf);
            }
        }
        stale.set(firstLeaf, heads.length);
        refit(Workers.ALONE);
    }

    /** Of the whole mesh. */
    public Bounds bounds() {
        return new Bounds(boxes[6], boxes[7], boxes[8], boxes[9], boxes[10], boxes[11]);
    }

    private void link(int triangle, int leaf) {
        following[triangle] = heads[leaf];
        heads[leaf] = triangle;
        leaves[triangle] = leaf;
        sizes[leaf - firstLeaf]++;
    }

    /** Takes some triangles out, and puts each of some others into the leaf of the triangle that it came from. */
    public void replace(int[] gone, int[] added, int[] origins) {
        int[] homes = Arrays.stream(origins).map(origin -> leaves[origin]).toArray();
        for (int triangle : gone) {
            unlink(triangle);
        }
        reserve();
        for (int n = 0; n < added.length; n++) {
            link(added[n], homes[n]);
            markStale(added[n]);
        }
    }

    /** Makes room for as many triangles as the mesh has room for. */
    public void reserve() {
        if (following.length < mesh.corners.length / 3) {
            following = Arrays.copyOf(following, mesh.corners.length / 3);
            leaves = Arrays.copyOf(leaves, following.length);
        }
    }

    /** Notes that a triangle has other vertices, or that they have moved. */
    public void markStale(int triangle) {
        stale.set(leaves[triangle]);
    }

    /** Follows a triangle to a number that was free. */
    public void renumber(int from, int to) {
        unlink(from);
        link(to, leaves[from]);
    }

    /** Follows all the triangles to new numbers, given the old number of each, which it replaces with that of its leaf. */
    public void renumberAll(int[] sources) {
        for (int t = 0; t < mesh.triangleCount; t++) {
            sources[t] = leaves[sources[t]];
        }
        Arrays.fill(heads, Mesh.NONE);
        Arrays.fill(sizes, 0);
        for (int t = mesh.triangleCount - 1; t >= 0; t--) {
            link(t, sources[t]);
        }
    }

    private void unlink(int triangle) {
        int leaf = leaves[triangle];
        if (heads[leaf] == triangle) {
            heads[leaf] = following[triangle];
        } else {
            int before = heads[leaf];
            while (following[before] != triangle) {
                before = following[before];
            }
            following[before] = following[triangle];
        }
        sizes[leaf - firstLeaf]--;
        stale.set(leaf);
    }

    /** Follows the ends, from where they were: a box on one side moves with it, and a leaf across the plane is stale. */
    public void shift(RigidEnds ends) {
        double x = ends.axis().x();
        double y = ends.axis().y();
        double z = ends.axis().z();
        double[] b = boxes;
        for (int at = 6; at < 6 * heads.length; at += 6) {
            double middle = (x * (b[at] + b[at + 3]) + y * (b[at + 1] + b[at + 4]) + z * (b[at + 2] + b[at + 5])) / 2;
            double half = (Math.abs(x) * (b[at + 3] - b[at])
                            + Math.abs(y) * (b[at + 4] - b[at + 1])
                            + Math.abs(z) * (b[at + 5] - b[at + 2]))
                    / 2;
            if (Math.abs(middle - ends.split()) > half + 1e-6) {
                Vector3dc shift = middle < ends.split() ? ends.low() : ends.high();
                for (int corner = at; corner < at + 6; corner += 3) {
                    b[corner] += shift.x();
                    b[corner + 1] += shift.y();
                    b[corner + 2] += shift.z();
                }
            } else {
                stale.set(at / 6);
            }
        }
    }

    /** Notes that every vertex may have moved. */
    public void markAllStale() {
        stale.set(firstLeaf, heads.length);
    }

    /** Fits the stale boxes, and those above them. */
    public final void refit(Workers workers) {
        int[] changed = Mesh.listed(stale.get(firstLeaf, heads.length));
        workers.share(changed.length, 300, (from, to) -> {
            for (int n = from; n < to; n++) {
                fitLeaf(firstLeaf + changed[n]);
            }
        });
        for (int leaf : changed) {
            longestList = Math.max(longestList, sizes[leaf]);
        }
        for (int node = stale.length() - 1; node > 0; node = stale.previousSetBit(node - 1)) {
            if (node < firstLeaf) {
                unite(6 * children[2 * node], 6 * children[2 * node + 1], 6 * node);
            }
            stale.set(parents[node]);
        }
        stale.clear();
    }

    private void unite(int first, int second, int both) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[both + axis] = Math.min(boxes[first + axis], boxes[second + axis]);
            boxes[both + 3 + axis] = Math.max(boxes[first + 3 + axis], boxes[second + 3 + axis]);
        }
    }

    private void fitLeaf(int leaf) {
        double[] p = mesh.positions;
        double minX = Double.POSITIVE_INFINITY;
        double minY = minX;
        double minZ = minX;
        double maxX = Double.NEGATIVE_INFINITY;
        double maxY = maxX;
        double maxZ = maxX;
        int[] corners = mesh.corners;
        for (int t = heads[leaf]; t != Mesh.NONE; t = following[t]) {
            int a = 3 * corners[3 * t];
            int b = 3 * corners[3 * t + 1];
            int c = 3 * corners[3 * t + 2];
            minX = Math.min(minX, Math.min(p[a], Math.min(p[b], p[c])));
            minY = Math.min(minY, Math.min(p[a + 1], Math.min(p[b + 1], p[c + 1])));
            minZ = Math.min(minZ, Math.min(p[a + 2], Math.min(p[b + 2], p[c + 2])));
            maxX = Math.max(maxX, Math.max(p[a], Math.max(p[b], p[c])));
            maxY = Math.max(maxY, Math.max(p[a + 1], Math.max(p[b + 1], p[c + 1])));
            maxZ = Math.max(maxZ, Math.max(p[a + 2], Math.max(p[b + 2], p[c + 2])));
        }
        boxes[6 * leaf] = minX;
        boxes[6 * leaf + 1] = minY;
        boxes[6 * leaf + 2] = minZ;
        boxes[6 * leaf + 3] = maxX;
        boxes[6 * leaf + 4] = maxY;
        boxes[6 * leaf + 5] = maxZ;
    }

    /** Whether edits have crowded it so much that a new tree would pay. */
    public boolean isWorn() {
        return longestList > CROWDED || mesh.triangleCount > OUTGROWN * firstCount;
    }

    /** The triangles whose mapped boxes meet the bounds. */
    public BitSet select(Matrix4x3dc map, Bounds bounds) {
        return select(map, bounds, Workers.ALONE);
    }

    public BitSet select(Matrix4x3dc map, Bounds bounds, Workers workers) {
        return new Selection(this, map, bounds).found(workers);
    }
}
