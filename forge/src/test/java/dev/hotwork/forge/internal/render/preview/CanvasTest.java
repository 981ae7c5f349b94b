package dev.hotwork.forge.internal.render.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CanvasTest {
    private static final int SIDE = 40;

    @Test
    void aTriangleCoversThePixelsThatAreInsideIt() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            Vector3f[] corners = new Vector3f[3];
            Arrays.setAll(corners, n -> new Vector3f(random.nextFloat(-20, 60), random.nextFloat(-20, 60), 0));
            Path2D outline = new Path2D.Float();
            outline.moveTo(corners[2].x, corners[2].y);
            Arrays.stream(corners).forEach(corner -> outline.lineTo(corner.x, corner.y));
            BitSet covered = new BitSet();

            for (TriangleScan scan = new TriangleScan(corners[0], corners[1], corners[2], SIDE, SIDE); scan.next(); ) {
                covered.set(scan.y * SIDE + scan.first, scan.y * SIDE + scan.last + 1);
            }

            for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
                // A pixel that is on a side may go either way.
                Rectangle2D near =
                        new Rectangle2D.Double(pixel % SIDE - 0.05, Math.floorDiv(pixel, SIDE) - 0.05, 0.1, 0.1);
                assertThat(covered.get(pixel) ? outline.intersects(near) : !outline.contains(near))
                        .isTrue();
            }
        }
    }

    @Test
    void aPixelIsShadedOnceAndShowsTheShareOfItThatIsCovered() {
        Canvas canvas = new Canvas(4, 4);
        AtomicInteger shaded = new AtomicInteger();
        // Its one side on the canvas parts the two columns of samples of the third column of pixels.
        canvas.triangle(new Vector3f(4.5f, -50, 0), new Vector3f(4.5f, 50, 0), new Vector3f(-100, 0, 0), (u, v) -> {
            shaded.incrementAndGet();
            return new Vector3f(1);
        });

        // The background is black, and rises in front of the triangle in the last row.
        BufferedImage image =
                canvas.over((y, nearness, rgb) -> Arrays.fill(nearness, y == 3 ? 1 : Canvas.FAR), ToneCurve.PLAIN);

        assertThat(shaded).hasValue(3 * 4);
        int half = ToneCurve.PLAIN.encode(0.5f, 0.5f, 0.5f);
        assertThat(Arrays.stream(image.getRGB(0, 2, 4, 2, null, 0, 4)).map(argb -> argb & 0xffffff))
                .containsExactly(0xffffff, 0xffffff, half, 0, 0, 0, 0, 0);
    }

    @Test
    void aBlurKeepsEachColoursLightAndSpreadsItAsThreeBoxesDo() {
        int step = Haze.SPACING;
        Haze haze = new Haze(step * (SIDE + 1), step * SIDE);
        Vector3f middle = new Vector3f(20 * step, 20 * step, 0);
        haze.triangle(
                new Vector3f(-1, -1, 0).add(middle),
                new Vector3f(1, -1, 0).add(middle),
                new Vector3f(0, 1, 0).add(middle),
                new Vector3f(1, 2, 0));

        haze.blur(3);

        Vector3f light = new Vector3f();
        double spread = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x <= SIDE; x++) {
                float red = haze.at(step * x, step * y, 0);
                light.add(red, haze.at(step * x, step * y, 1), haze.at(step * x, step * y, 2));
                spread += red * Vector3f.lengthSquared(x - 20, y - 20, 0);
            }
        }
        assertThat(light.distance(1, 2, 0)).isLessThan(1e-4f);
        // A box of seven has a variance of 4, and there are three along each of two axes.
        assertThat(spread).isCloseTo(24, within(1e-3));
    }

    @Test
    void theToneTableRoundsAsItsFormulaDoes() {
        for (float light = 1e-5f; light < 20; light *= 1.03f) {
            int packed = ToneCurve.FILM.encode(light, -1, Float.NaN);
            assertThat((double) (packed >> 16))
                    .isCloseTo(255 * Math.pow(1 - Math.exp(-1.5 * light), 1 / 2.2), within(0.6));
            assertThat(packed & 0xffff).isZero();
        }
    }
}
