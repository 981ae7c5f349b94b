package dev.hotwork.forge.internal.tool;

import dev.hotwork.solver.internal.kernels.ToolDistance;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A hammer, a die or an anvil, seen from some frame: a signed distance, and the way that it moves during a blow. */
public final class RigidTool implements Steel {
    private final float[] sizes;
    private final Matrix4x3dc toOwn;
    private final Vector3dc motion;

    /** No part of a hammer is further than this from its centre, along its own x. */
    private final double halfLength;

    private RigidTool(float[] sizes, Matrix4x3dc toOwn, Vector3dc motion) {
        this.sizes = sizes;
        this.toOwn = toOwn;
        this.motion = motion;
        halfLength = sizes[ToolDistance.HALF_LENGTH] + sizes[ToolDistance.RIM] + sizes[ToolDistance.FLANK];
    }

    /** At rest, in the world's frame. */
    public static RigidTool of(AnvilShape anvil) {
        float[] sizes = new float[ToolDistance.SIZE];
        anvil.describe(sizes);
        return new RigidTool(sizes, new Matrix4x3d(), new Vector3d());
    }

    /**
     * A hammer over a frame's origin, coming down its z axis, with the centre of its face at a height. A face's slope shears
     * it, so that its sides stay upright.
     *
     * @param speed how far it moves for each millimetre of the blow's travel
     */
    public static RigidTool of(FaceShape.Underside seen, double height, double speed) {
        float[] sizes = new float[ToolDistance.SIZE];
        seen.face().describe(sizes);
        sizes[ToolDistance.FLANK] = (float) seen.flank();
        Matrix4x3d toOwn = new Matrix4x3d(
                seen.cos(),
                -seen.sin(),
                -seen.slopeX(),
                seen.sin(),
                seen.cos(),
                -seen.slopeY(),
                0,
                0,
                1,
                0,
                0,
                -height);
        return new RigidTool(sizes, toOwn, new Vector3d(0, 0, -speed));
    }

    /** Its mirror image in a level plane. */
    public RigidTool mirrored(double height) {
        return seenFrom(new Matrix4x3d().translation(0, 0, 2 * height).scale(1, 1, -1));
    }

    /** The same tool, seen from another frame. The map from that frame to the present one must keep lengths. */
    public RigidTool seenFrom(Matrix4x3dc toPresent) {
        return new RigidTool(
                sizes,
                toOwn.mul(toPresent, new Matrix4x3d()),
                toPresent.invert(new Matrix4x3d()).transformDirection(motion, new Vector3d()));
    }

    /** Where it stands once the blow has gone this much further. */
    public RigidTool after(double travel) {
        return new RigidTool(sizes, toOwn.translate(motion.mul(-travel, new Vector3d()), new Matrix4x3d()), motion);
    }

    /** How far it moves for each millimetre of the blow's travel. */
    public Vector3dc motion() {
        return motion;
    }

    @Override
    public double distance(double x, double y, double z) {
        float a = (float) (toOwn.m00() * x + toOwn.m10() * y + toOwn.m20() * z + toOwn.m30());
        float b = (float) (toOwn.m01() * x + toOwn.m11() * y + toOwn.m21() * z + toOwn.m31());
        float c = (float) (toOwn.m02() * x + toOwn.m12() * y + toOwn.m22() * z + toOwn.m32());
        if (sizes[ToolDistance.IS_ANVIL] == 0) {
            return ToolDistance.toFace(sizes, 0, a, b, c);
        }
        float body = ToolDistance.toBlock(sizes, 0, a, b, c);
        return sizes[ToolDistance.HORN_LENGTH] > 0 ? Math.min(body, ToolDistance.toHorn(sizes, 0, a, b, c)) : body;
    }

    /** Most of a piece is plainly over the anvil, or beside the hammer. */
    @Override
    public boolean isWithin(double x, double y, double z, double gap) {
        double beyond = sizes[ToolDistance.IS_ANVIL] != 0
                ? toOwn.m02() * x + toOwn.m12() * y + toOwn.m22() * z + toOwn.m32()
                : Math.abs(toOwn.m00() * x + toOwn.m10() * y + toOwn.m20() * z + toOwn.m30()) - halfLength;
        return beyond < gap && distance(x, y, z) < gap;
    }

    /** As {@link ToolDistance} lays a tool out. */
    public float[] toArray() {
        float[] tool = sizes.clone();
        double[] rows = toOwn.getTransposed(new double[12]);
        for (int n = 0; n < rows.length; n++) {
            tool[ToolDistance.FRAME + n] = (float) rows[n];
        }
        for (int axis = 0; axis < 3; axis++) {
            tool[ToolDistance.MOTION + axis] = (float) motion.get(axis);
        }
        return tool;
    }
}
