package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.io.GltfModelReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextureMapTest extends OnAForge {
    private static AccessorFloatData attribute(MeshPrimitiveModel primitive, String name) {
        return (AccessorFloatData) primitive.getAttributes().get(name).getAccessorData();
    }

    /** Drawing out one half carries the other away, and its texture has to go along, through a turn too. */
    @Test
    void theTextureStaysOnTheMetal(@TempDir Path folder) throws IOException {
        Workpiece bar = piece(Model.VOXEL, Shapes.box(80, 14, 12), 1.5);
        bar.strike(Blow.depth(Face.flat(16, 40), 5).at(-20, 0));
        bar.rotate(Axis.Z, 180);
        bar.export(folder.resolve("bar.glb"));
        assertThat(bar.size().x()).isGreaterThan(83);
        MeshPrimitiveModel primitive = new GltfModelReader()
                .read(folder.resolve("bar.glb").toUri())
                .getMeshModels()
                .get(0)
                .getMeshPrimitiveModels()
                .get(0);
        AccessorFloatData places = attribute(primitive, "POSITION");
        AccessorFloatData uvs = attribute(primitive, "TEXCOORD_0");
        DoubleSummaryStatistics fromTheEnd = new DoubleSummaryStatistics();
        for (int v = 0; v < places.getNumElements(); v++) {
            double along = 1000 * places.get(v, 0) - bar.min().x();
            if (along < 30 && attribute(primitive, "NORMAL").get(v, 1) > 0.99) {
                fromTheEnd.accept(along + 100 * uvs.get(v, 0));
            }
        }
        assertThat(fromTheEnd.getCount()).isGreaterThan(100);
        assertThat(fromTheEnd.getMin()).isCloseTo(40, within(0.05));
        assertThat(fromTheEnd.getMax()).isCloseTo(40, within(0.05));
        assertThat(primitive.getAttributes()).containsKeys("COLOR_0", "TEXCOORD_1");
    }
}
