package dev.hotwork.forge;

import dev.hotwork.forge.internal.io.UserFiles;
import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.forge.internal.render.look.Png;
import dev.hotwork.forge.internal.render.look.Probes;
import dev.hotwork.forge.internal.render.look.Section;
import dev.hotwork.solver.internal.grid.Voxels;
import dev.hotwork.solver.internal.settings.Checks;
import dev.hotwork.solver.internal.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A live view into a workpiece, for debugging. Whatever is about voxels throws in a model that has none. */
public final class Inspector {
    private final Supplier<PieceState> body;
    private final Supplier<Settings> settings;

    Inspector(Supplier<PieceState> body, Supplier<Settings> settings) {
        this.body = body;
        this.settings = settings;
    }

    /**
     * The primary and the secondary flow direction of a {@code surface} blow along this normal. The primary runs to the
     * nearest free edge and is as long as the way there; the secondary has a length of 1.
     */
    public List<Arrow> flowArrows(Hit hit) {
        Vector3dc primary = Probes.flow(body.get(), hit.point(), hit.normal());
        return List.of(
                new Arrow(hit.point(), primary),
                new Arrow(
                        hit.point(), hit.normal().cross(primary, new Vector3d()).normalize()));
    }

    /** The vertices within {@code edgeThreshold} of a crease or rim, which the edge constraint acts on. */
    public int[] edgeVertices() {
        return Probes.edgeVertices(body.get(), settings.get());
    }

    /** For each stressed voxel, the way in which its stress falls, and by how much in one voxel. */
    public List<Arrow> stressArrows() {
        Voxels voxels = Probes.voxels(body.get());
        return arrows(voxels, voxels::stressFall);
    }

    /** For each voxel that the last stroke moved relative to the piece's longer end, the motion in millimetres. */
    public List<Arrow> displacementArrows() {
        Voxels voxels = Probes.voxels(body.get());
        return arrows(voxels, voxels::displacement);
    }

    private static List<Arrow> arrows(Voxels voxels, IntFunction<Vector3d> vector) {
        return voxels.metal()
                .mapToObj(cell -> new Arrow(voxels.centre(cell), vector.apply(cell)))
                .filter(arrow -> arrow.vector().lengthSquared() > 0)
                .toList();
    }

    /** A field on the plane where one coordinate has this value. */
    public Slice slice(Field field, Axis across, double at) {
        return new Slice(new Section(body.get(), field, across, Checks.coordinate("at", at)));
    }

    /** Draws a view as a PNG file. An earlier file is replaced only once the new one is whole. */
    public void export(View view, Path file) throws IOException {
        UserFiles.write(file, Png.of(view.picture.draw(body.get(), settings.get())));
    }
}
