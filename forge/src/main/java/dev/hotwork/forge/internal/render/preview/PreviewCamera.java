package dev.hotwork.forge.internal.render.preview;

import dev.hotwork.forge.internal.tool.AnvilShape;
import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Mesh;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A three-quarter view, without perspective, that a piece fills. */
final class PreviewCamera {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    /** The most of an anvil that is shown on each side of the piece, in sizes of the piece. */
    private static final double MOST_BESIDE = 1.5;

    /** To pixels: x right, y down the picture, and z towards the eye. */
    final Matrix4x3dc view;

    /** {@code fill} is the share of the picture's width or height that the piece takes. */
    PreviewCamera(Mesh mesh, double fill) {
        this(Bounds.of(mesh, turned()), fill);
    }

    /** {@code seen} is the box to show, along the eye's axes. */
    private PreviewCamera(Bounds seen, double fill) {
        view = new Matrix4x3d()
                .translation(WIDTH / 2.0, HEIGHT / 2.0, 0)
                .scale(fill * Math.min(WIDTH / seen.sizeX(), HEIGHT / seen.sizeY()))
                .translate(-(seen.minX() + seen.maxX()) / 2, -(seen.minY() + seen.maxY()) / 2, 0)
                .mul(turned());
    }

    /** Steps back from the piece to take in the face and the horn of a finite anvil, as far as the piece stays large. */
    static PreviewCamera withAnvil(Mesh mesh, AnvilShape anvil, double fill) {
        if (anvil.isEndless()) {
            return new PreviewCamera(mesh, fill);
        }
        Bounds piece = Bounds.of(mesh, turned());
        double x = anvil.length() / 2;
        double y = anvil.width() / 2;
        double[] outline = {-x, -y, 0, x, -y, -2 * anvil.hornRadius(), x, y, 0, -x, y, 0, x + anvil.hornLength(), 0, 0};
        Bounds steel = Bounds.of(Mesh.mapped(outline, outline.length / 3, turned()), outline.length / 3);
        double across = MOST_BESIDE * Math.max(piece.sizeX(), piece.sizeY() * WIDTH / HEIGHT);
        double down = across * HEIGHT / WIDTH;
        return new PreviewCamera(
                new Bounds(
                        Math.max(piece.minX() - across, Math.min(piece.minX(), steel.minX())),
                        Math.max(piece.minY() - down, Math.min(piece.minY(), steel.minY())),
                        piece.minZ(),
                        Math.min(piece.maxX() + across, Math.max(piece.maxX(), steel.maxX())),
                        Math.min(piece.maxY() + down, Math.max(piece.maxY(), steel.maxY())),
                        piece.maxZ()),
                fill);
    }

    /** From the world's axes to the eye's. */
    private static Matrix4x3d turned() {
        return new Matrix4x3d().scaling(1, -1, 1).rotateX(Math.toRadians(-42)).rotateZ(Math.toRadians(18));
    }

    Vector3d project(Vector3dc point) {
        return view.transformPosition(point, new Vector3d());
    }

    /** How much of its light a pixel of the surroundings keeps: all in the middle, and little in the corners. */
    static float vignette(int x, int y) {
        float across = x / (float) WIDTH - 0.5f;
        float down = y / (float) HEIGHT - 0.5f;
        return 1 - 1.4f * (across * across + down * down);
    }

    /** The world's unit vector towards the eye. */
    Vector3d towardsEye() {
        return view.invert(new Matrix4x3d())
                .transformDirection(new Vector3d(0, 0, 1))
                .normalize();
    }
}
