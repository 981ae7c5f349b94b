package dev.hotwork.forge;

import dev.hotwork.forge.internal.io.export.FieldImage;
import dev.hotwork.forge.internal.io.export.ObjExport;
import dev.hotwork.forge.internal.io.export.PlyExport;
import dev.hotwork.forge.internal.io.export.VtiExport;
import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.forge.internal.render.look.Png;
import dev.hotwork.forge.internal.render.scene.Glb;
import dev.hotwork.forge.internal.render.scene.PiecePart;
import dev.hotwork.mesh.internal.io.StlWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a piece can be {@linkplain Workpiece#export written} as. Each is named for its files' extension. */
public enum ExportFormat {
    /** The whole state but the undo history and the {@link Placement}, for {@link Forge#load}. */
    HWK,
    /**
     * The surface in metres with Y up, with colours, glow, texture coordinates that do not drift, and the materials and
     * textures of the model that it was made from.
     */
    GLB,
    /** The surface, with shared vertices. */
    OBJ,
    /** The surface, with each vertex's layers and colour. */
    PLY,
    /** The voxel fields, for ParaView. */
    VTI,
    /** The surface. */
    STL,
    /** A shaded picture. */
    PNG;

    /** The one of these formats that a file's name asks for. */
    static ExportFormat of(Path file, ExportFormat... allowed) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        List<String> extensions = Stream.of(allowed)
                .map(format -> "." + format.name().toLowerCase(Locale.ROOT))
                .toList();
        int found = extensions.indexOf(name.substring(Math.max(0, name.lastIndexOf('.'))));
        if (found < 0) {
            int last = allowed.length - 1;
            throw new IllegalArgumentException("cannot export " + file + ": the name must end in "
                    + String.join(", ", extensions.subList(0, last)) + " or " + extensions.get(last));
        }
        return allowed[found];
    }

    void write(Workpiece piece, OutputStream out) throws IOException {
        PieceState body = piece.body();
        switch (this) {
            case HWK -> piece.saved().write(out);
            case GLB -> out.write(Glb.of(null, PiecePart.of(body)));
            case OBJ -> ObjExport.write(body.mesh(), out);
            case PLY -> PlyExport.write(body, out);
            case VTI -> VtiExport.write(FieldImage.of(body, piece.settings()), out);
            case STL -> out.write(StlWriter.write(body.mesh()));
            case PNG -> out.write(Png.of(View.named("look").picture.draw(body, piece.settings())));
        }
    }
}
