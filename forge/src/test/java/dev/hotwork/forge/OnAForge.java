package dev.hotwork.forge;

import org.junit.jupiter.api.AfterEach;

/** Gives each test a forge of its own. */
abstract class OnAForge {
    static final Blow BITE = Blow.depth(Face.flat(20, 60), 3);

    final Forge forge = Forge.open("vector");

    /** Hot c45, at the resolution of the example blade. */
    Workpiece box(double x, double y, double z) {
        return forge.workpiece(Shapes.box(x, y, z)).edgeLength(1).voxelSize(2).build();
    }

    @AfterEach
    void closeForge() {
        forge.close();
    }
}
