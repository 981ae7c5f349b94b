package dev.hotwork.forge.internal.render.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.forge.internal.render.scene.Floor;
import dev.hotwork.ground.Ground;
import dev.hotwork.ground.GroundState;
import dev.hotwork.ground.GroundType;
import dev.hotwork.mesh.internal.core.Primitives;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The backdrop shades few points and blends between them. That must look like a ray for every pixel. */
class BackdropTest {
    @ParameterizedTest
    @ValueSource(doubles = {60, 200, 800})
    void hillsLookAsIfEachPixelWereTraced(double pieceLength) {
        Ground hills = Ground.of(GroundState.builder()
                .type(GroundType.TERRAIN)
                .terrainSeed((int) pieceLength)
                .build());
        PreviewCamera camera = new PreviewCamera(Primitives.box(pieceLength, 20, 20), 0.74);
        Backdrop backdrop = new Backdrop(new Floor(hills, -300), List.of(), camera);
        float[] nearness = new float[PreviewCamera.WIDTH];
        float[] rgb = new float[3 * PreviewCamera.WIDTH];
        Vector3f traced = new Vector3f();
        int onGround = 0;
        int wrong = 0;
        for (int y = 0; y < PreviewCamera.HEIGHT; y += 7) {
            backdrop.shade(y, nearness, rgb);
            for (int x = 0; x < nearness.length; x++) {
                float near = backdrop.trace(x, y, traced);
                onGround += near > Canvas.FAR ? 1 : 0;
                boolean sameDepth = near == nearness[x] || Math.abs(near - nearness[x]) < 2;
                boolean sameColour =
                        traced.distance(rgb[3 * x], rgb[3 * x + 1], rgb[3 * x + 2]) < 0.05 * traced.length();
                wrong += sameDepth && sameColour ? 0 : 1;
            }
        }
        assertThat(onGround).isGreaterThan(50_000);
        assertThat(wrong).isLessThan(onGround / 100);
    }
}
