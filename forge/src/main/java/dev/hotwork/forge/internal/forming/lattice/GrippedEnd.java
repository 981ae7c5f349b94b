package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.tool.FaceShape;
import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.LatticeMotion;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;

/**
 * The end of a bar that lies deep in the grip. Nothing there can move, so a stroke leaves it out of its copy of the surface and
 * out of its lattice, and costs the same however much of the bar is held.
 */
final class GrippedEnd {
    /** It is left out if it is at least this share of the piece's length. */
    private static final double WORTHWHILE = 0.2;

    /** Edge lengths of gripped metal that are kept, at the least. The remesher needs room beside a hinge at the grip's border. */
    private static final double LEAST_KEPT = 6;

    private static final int HALVINGS = 16;

    private GrippedEnd() {}

    /** The block of the blow's frame that holds all but such an end: all of space, or all that is to one side of some x. */
    static Box allBut(BlowTransaction transaction, Holding holding, FaceShape face, double thickness) {
        if (transaction.body.grip().isEmpty()) {
            return Box.ALL;
        }
        Bounds piece = transaction.body.bvh().bounds().mapped(transaction.toWorld.invert(new Matrix4x3d()));
        double kept = Math.max(thickness, LEAST_KEPT * transaction.body.edge());

        for (int way = -1; way <= 1; way += 2) {
            double end = way < 0 ? piece.minX() : piece.maxX();
            // The face is centred on x = 0, and all that it might touch is kept too.
            double border =
                    grippedUpTo(holding, piece, end, way * face.underside(0, 0).reach());
            double cut = border + way * kept;
            if (way * (end - cut) > WORTHWHILE * piece.sizeX()) {
                return Box.ALL.between(0, cut, -way * Double.POSITIVE_INFINITY);
            }
        }
        return Box.ALL;
    }

    /** How far from an end towards a limit the grip holds the whole section of a block. The grip is convex, so halving finds that. */
    private static double grippedUpTo(Holding holding, Bounds piece, double end, double limit) {
        if (!gripsSection(holding, piece, end)) {
            return end;
        }
        double inside = end;
        double outside = limit;
        for (int n = 0; n < HALVINGS; n++) {
            double middle = (inside + outside) / 2;
            if (gripsSection(holding, piece, middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    private static boolean gripsSection(Holding holding, Bounds piece, double x) {
        for (int corner = 0; corner < 4; corner++) {
            double[] point = {x, corner % 2 == 0 ? piece.minY() : piece.maxY(), corner < 2 ? piece.minZ() : piece.maxZ()
            };
            if (!holding.grips(point, 0)) {
                return false;
            }
        }
        return true;
    }

    /** Whether all the metal that moved kept within the block, and so could not have met what was left out. */
    static boolean isClearOf(LatticeMotion motion, Box kept, double margin) {
        Lattice lattice = motion.lattice;
        return IntStream.range(0, lattice.nodeCount)
                .filter(node -> !lattice.gripped[node])
                .allMatch(node -> Math.min(lattice.positions[3 * node], motion.positions[3 * node])
                                > kept.low().x() + margin
                        && Math.max(lattice.positions[3 * node], motion.positions[3 * node])
                                < kept.high().x() - margin);
    }
}
