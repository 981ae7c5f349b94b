package dev.hotwork.forge.internal.render.scene;

import dev.hotwork.ground.GroundMap;
import dev.hotwork.ground.UvTransform;
import dev.hotwork.ground.internal.paint.Pixels;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Reads a copy of a map as a graphics card would: repeating, and filtered between pixels and between mipmaps. */
final class MapSampler {
    private final boolean srgb;
    private final Matrix3x2d toImage;
    final double pixelsAcrossMesh;

    /** The map, and then each level at half the size of the one before. Those are made only if a pixel is that wide. */
    private final AtomicReferenceArray<@Nullable Pixels> levels;

    MapSampler(GroundMap map, boolean srgb) {
        this.srgb = srgb;
        UvTransform uv = map.transform();
        toImage = new Matrix3x2d()
                .translate(uv.offsetU(), uv.offsetV())
                .rotate(-uv.rotation())
                .scale(uv.repeats());
        Pixels level = new Pixels(map.image().width(), map.image().height());
        map.image().argb().get(level.argb);
        pixelsAcrossMesh = uv.repeats() * Math.max(level.width, level.height);
        int halvings = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(level.width, level.height) - 1);
        levels = new AtomicReferenceArray<>(1 + halvings);
        levels.set(0, level);
    }

    /** Two threads may both make a level, and make the same. */
    private Pixels level(int depth) {
        Pixels level = levels.get(depth);
        if (level == null) {
            level = halved(level(depth - 1));
            levels.set(depth, level);
        }
        return level;
    }

    /** Linear values from 0 to 1, averaged over this width. All three arguments are in the mesh's UV. */
    Vector3f at(double u, double v, double width) {
        Vector2d point = toImage.transformPosition(u, v, new Vector2d());
        double pixels = width * pixelsAcrossMesh;
        double depth = pixels > 1 ? Math.min(levels.length() - 1, Math.log(pixels) / Math.log(2)) : 0;
        int finer = (int) depth;
        Vector3f value = new Vector3f();
        gather(level(finer), point.x, point.y, 1 + finer - depth, value);
        if (depth > finer) {
            gather(level(finer + 1), point.x, point.y, depth - finer, value);
        }
        return value;
    }

    private void gather(Pixels level, double u, double v, double weight, Vector3f sum) {
        double x = u * level.width - 0.5;
        double y = v * level.height - 0.5;
        double across = x - Math.floor(x);
        double down = y - Math.floor(y);
        int left = Math.floorMod((long) Math.floor(x), level.width);
        int top = Math.floorMod((long) Math.floor(y), level.height);
        int right = left + 1 == level.width ? 0 : left + 1;
        int bottom = top + 1 == level.height ? 0 : top + 1;
        add(level.argb[top * level.width + left], weight * (1 - across) * (1 - down), sum);
        add(level.argb[top * level.width + right], weight * across * (1 - down), sum);
        add(level.argb[bottom * level.width + left], weight * (1 - across) * down, sum);
        add(level.argb[bottom * level.width + right], weight * across * down, sum);
    }

    private void add(int pixel, double share, Vector3f sum) {
        sum.add(part(pixel, 0, share), part(pixel, 1, share), part(pixel, 2, share));
    }

    private float part(int pixel, int channel, double share) {
        int level = Pixels.channel(pixel, channel);
        return (float) (share * (srgb ? Srgb.linear(level) : level / 255.0));
    }

    private Pixels halved(Pixels level) {
        Pixels half = new Pixels((level.width + 1) / 2, (level.height + 1) / 2);
        Vector3f mean = new Vector3f();
        for (int y = 0; y < half.height; y++) {
            for (int x = 0; x < half.width; x++) {
                gather(level, (x + 0.5) / half.width, (y + 0.5) / half.height, 1, mean.zero());
                half.argb[y * half.width + x] = srgb
                        ? Srgb.pack(mean.x, mean.y, mean.z)
                        : Pixels.pack(255 * mean.x, 255 * mean.y, 255 * mean.z);
            }
        }
        return half;
    }
}
