package dev.hotwork.forge.internal.render.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Random;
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
            Canvas canvas = new Canvas(SIDE, SIDE);

            canvas.triangle(corners[0], corners[1], corners[2], (u, v) -> new Vector3f(1));

            for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
                // A pixel that is on a side may go either way.
                Rectangle2D near =
                        new Rectangle2D.Double(pixel % SIDE - 0.05, Math.floorDiv(pixel, SIDE) - 0.05, 0.1, 0.1);
                assertThat(canvas.isCovered(pixel) ? outline.intersects(near) : !outline.contains(near))
                        .isTrue();
            }
        }
    }

    @Test
    void aBlurKeepsEachColoursLightAndSpreadsItAsThreeBoxesDo() {
        Canvas canvas = new Canvas(SIDE + 1, SIDE);
        canvas.set(20 * canvas.width + 20, new Vector3f(1, 2, 0));

        canvas.blur(3);

        Vector3f light = new Vector3f();
        double spread = 0;
        for (int pixel = 0; pixel < canvas.width * canvas.height; pixel++) {
            Vector3f colour = canvas.get(pixel, new Vector3f());
            light.add(colour);
            spread += colour.x
                    * Vector3f.lengthSquared(pixel % canvas.width - 20, Math.floorDiv(pixel, canvas.width) - 20, 0);
        }
        assertThat(light.distance(1, 2, 0)).isLessThan(1e-4f);
        // A box of seven has a variance of 4, and there are three along each of two axes.
        assertThat(spread).isCloseTo(24, within(1e-3));
    }

    @Test
    void theToneTableRoundsAsItsFormulaDoes() {
        for (float light = 1e-5f; light < 20; light *= 1.03f) {
            int packed = ToneCurve.FILM.encode(new Vector3f(light, -1, Float.NaN));
            assertThat((double) (packed >> 16))
                    .isCloseTo(255 * Math.pow(1 - Math.exp(-1.5 * light), 1 / 2.2), within(0.6));
            assertThat(packed & 0xffff).isZero();
        }
    }
}
