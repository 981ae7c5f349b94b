package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a lattice's cells are far smaller than the voxels that take their strain and their heat. */
class LatticeHeatTest {
    /**
     * A light blow crushes a little of one corner. Its strain cannot be over 2, since the lattice is laid afresh long before
     * that. At 300 MPa, which is more than C45 bears at this heat, such a strain warms steel by 120 K.
     */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void crushingACornerLeavesNoVoxelHotterThanItsWorkExplains(int seed) {
        Random random = new Random(7919L * seed);
        try (Forge forge = Forge.open("jvm")) {
            Workpiece cube = forge.workpiece(Shapes.box(12, 12, 12))
                    .model(Model.VISCOPLASTIC)
                    .voxelSize(random.nextDouble(2.5, 4))
                    .edgeLength(1)
                    .temperature(1150)
                    .build();
            Face face = Face.flat(30).tilted(random.nextDouble(10, 30), random.nextDouble(10, 30));
            StrikeResult result = cube.strike(Blow.depth(face, random.nextDouble(0.1, 0.6)));
            assertThat(result.warning()).isEmpty();
            assertThat(cube.strain().max()).isBetween(0.0, 2.0);
            assertThat(cube.temperature().max()).isLessThan(1150 + 120);
        }
    }
}
