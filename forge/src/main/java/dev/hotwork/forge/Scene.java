package dev.hotwork.forge;

import dev.hotwork.forge.internal.io.UserFiles;
import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.forge.internal.render.look.Png;
import dev.hotwork.forge.internal.render.preview.Preview;
import dev.hotwork.forge.internal.render.scene.AnvilMesh;
import dev.hotwork.forge.internal.render.scene.Floor;
import dev.hotwork.forge.internal.render.scene.Glb;
import dev.hotwork.forge.internal.render.scene.GroundFeed;
import dev.hotwork.forge.internal.render.scene.Part;
import dev.hotwork.forge.internal.render.scene.PiecePart;
import dev.hotwork.ground.Ground;
import dev.hotwork.ground.GroundState;
import dev.hotwork.ground.Procedural;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A workpiece on an anvil on a ground. Blows raise ripples in the ground, and a hot piece tints it. The scene catches up
 * with the piece whenever it is read, in the piece's own simulated time. Closing it leaves the piece open.
 */
public final class Scene implements AutoCloseable {
    /** A concrete floor that fades into the dark. */
    public static final GroundState SMITHY = GroundState.builder()
            .procedural(Procedural.CONCRETE)
            .size(60)
            .alpha(1)
            .roughness(1)
            .edgeFade(0.6)
            .build();

    private final Workpiece piece;
    private final GroundFeed feed;

    private Scene(Workpiece piece, GroundState ground) {
        this.piece = piece;
        feed = new GroundFeed(ground);
    }

    /** The ground's unit is 100 mm. Its X is the forge's x, its Y is z, and its Z is -y. */
    public static Scene of(Workpiece piece, GroundState ground) {
        return new Scene(Objects.requireNonNull(piece, "piece"), ground);
    }

    /** The live ground, up to date, for drawing. Change it through {@link #update}, which keeps the tint apart. */
    public Ground ground() {
        return feed.follow(piece.body(), piece.impacts);
    }

    /** Changes the ground, and returns whether that rebuilt it. A refused state leaves it as it was. */
    public boolean update(GroundState ground) {
        return feed.update(ground);
    }

    /**
     * Writes the scene ({@code .glb}, in metres with Y up) or a picture of it ({@code .png}), by the file's extension. An
     * earlier file is replaced only once the new one is whole.
     */
    public void export(Path file) throws IOException {
        UserFiles.write(file, bytes(ExportFormat.of(file, ExportFormat.GLB, ExportFormat.PNG)));
    }

    /** Writes the same bytes to a stream, which it flushes and leaves open. */
    public void export(OutputStream out, ExportFormat format) throws IOException {
        if (format != ExportFormat.GLB && format != ExportFormat.PNG) {
            throw new IllegalArgumentException("a scene is exported as GLB or PNG, and not as " + format);
        }
        out.write(bytes(format));
        out.flush();
    }

    private byte[] bytes(ExportFormat format) throws IOException {
        PieceState body = piece.body();
        AnvilMesh anvil = AnvilMesh.under(body);
        Floor floor = anvil.floor(ground());
        List<Part> stand = anvil.parts(floor);
        return format == ExportFormat.PNG
                ? Png.of(Preview.scene(body, stand, floor))
                : Glb.of(
                        floor,
                        Stream.concat(PiecePart.of(body).stream(), stand.stream())
                                .toList());
    }

    @Override
    public void close() {
        feed.close();
    }
}
