package dev.hotwork.mesh.internal;

import java.util.Arrays;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.LongIntHashMap;

/** Builds a {@link Mesh} from indexed triangles, and refuses those that bound no solid. */
public final class Connectivity {
    private Connectivity() {}

    /** Unused vertices are dropped, and a vertex where two cones touch becomes one vertex for each. */
    public static Mesh solid(double[] positions, int[] corners) {
        if (corners.length == 0) {
            throw new MeshException("it has no triangles with any area");
        }
        int[] twins = twins(positions, corners);
        int[] renumbered = new int[corners.length];
        Arrays.fill(renumbered, Mesh.NONE);
        DoubleArrayList kept = new DoubleArrayList(positions.length);
        IntArrayList outgoing = new IntArrayList();
        for (int first = 0; first < corners.length; first++) {
            if (renumbered[first] != Mesh.NONE) {
                continue;
            }
            for (int h = first; renumbered[h] == Mesh.NONE; h = twins[Mesh.previous(h)]) {
                renumbered[h] = outgoing.size();
            }
            outgoing.add(first);
            for (int axis = 0; axis < 3; axis++) {
                kept.add(positions[3 * corners[first] + axis]);
            }
        }
        return new Mesh(kept.toArray(), renumbered, twins, outgoing.toArray());
    }

    private static int[] twins(double[] positions, int[] corners) {
        LongIntHashMap byEnds = new LongIntHashMap(corners.length);
        for (int h = 0; h < corners.length; h++) {
            if (byEnds.getIfAbsentPut(key(corners[h], corners[Mesh.next(h)]), h) != h) {
                throw new MeshException("the edge at " + place(positions, corners[h])
                        + " joins more than two triangles, or two that face opposite ways;"
                        + " repair the mesh so that it bounds a solid");
            }
        }
        int[] twins = new int[corners.length];
        int open = 0;
        int example = 0;
        for (int h = 0; h < corners.length; h++) {
            twins[h] = byEnds.getIfAbsent(key(corners[Mesh.next(h)], corners[h]), Mesh.NONE);
            if (twins[h] == Mesh.NONE) {
                open++;
                example = corners[h];
            }
        }
        if (open > 0) {
            throw new MeshException("it is not closed: " + open + " edges border a hole, one at "
                    + place(positions, example) + "; fill the holes so that it bounds a solid");
        }
        return twins;
    }

    private static long key(int from, int to) {
        return ((long) from << 32) | to;
    }

    private static String place(double[] positions, int v) {
        return "(" + (float) positions[3 * v] + ", " + (float) positions[3 * v + 1] + ", "
                + (float) positions[3 * v + 2] + ")";
    }
}
