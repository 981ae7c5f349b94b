package dev.hotwork.forge.internal.render.scene;

import dev.hotwork.forge.ColorMode;
import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.forge.internal.render.look.Blackbody;
import dev.hotwork.forge.internal.render.look.Colouring;
import dev.hotwork.forge.internal.render.look.Stripes;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Normals;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A workpiece as a part of a scene, with its polish as vertex colours and its heat as a place on a ramp of light. */
public final class PiecePart {
    private static final int STOPS = 64;

    /** One of the copies of a vertex, with its number in the part, and the copy that was made before it. */
    private record Copy(
            int vertex,
            int side,
            Vector3f normal,
            int number,
            @Nullable Copy earlier) {}

    private PiecePart() {}

    /** One part, or one for each of the materials of the model that the piece was made from. Layers take their place. */
    public static List<Part> of(PieceState body) {
        return body.appearance()
                .filter(own -> body.lamination() == null)
                .map(own -> TexturedParts.of(body, own))
                .orElseGet(() -> List.of(plain(body)));
    }

    /** A vertex on a crease becomes one for each side, so that the crease is shaded sharp; likewise on a seam of the map. */
    private static Part plain(PieceState body) {
        Mesh mesh = body.mesh();
        float[] byCorner = Normals.byCorner(mesh);
        BoxMap map = new BoxMap();
        List<Copy> copies = new ArrayList<>();
        @Nullable Copy[] latest = new Copy[mesh.vertexCount()];
        int[] triangles = new int[3 * mesh.triangleCount()];
        for (int h = 0, side = 0; h < triangles.length; h++) {
            side = h % 3 == 0 ? map.side(mesh, h / 3) : side;
            int vertex = mesh.corners()[h];
            Vector3f normal =
                    new Vector3f(rounded(byCorner[3 * h]), rounded(byCorner[3 * h + 1]), rounded(byCorner[3 * h + 2]));
            Copy copy = latest[vertex];
            while (copy != null && (copy.side != side || !copy.normal.equals(normal))) {
                copy = copy.earlier;
            }
            if (copy == null) {
                copy = new Copy(vertex, side, normal, copies.size(), latest[vertex]);
                latest[vertex] = copy;
                copies.add(copy);
            }
            triangles[h] = copy.number;
        }
        float[] look = Colouring.of(body, ColorMode.LOOK).colours();
        float[] temperatures = body.surfaceTemperatures();
        float[] positions = new float[3 * copies.size()];
        float[] normals = new float[positions.length];
        float[] colours = new float[positions.length];
        float[] uvs = new float[2 * copies.size()];
        float[] heat = new float[copies.size()];
        float[] etch = new float[copies.size()];
        copies.forEach(copy -> {
            int n = copy.number;
            Vector3f normal = copy.normal.normalize();
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * n + axis] = (float) mesh.positions()[3 * copy.vertex + axis];
                normals[3 * n + axis] = normal.get(axis);
                colours[3 * n + axis] = Math.min(1, look[3 * copy.vertex + axis]);
            }
            map.put(mesh, copy.vertex, copy.side, uvs, 2 * n);
            heat[n] = alongRamp(temperatures[copy.vertex]);
            etch[n] = Stripes.along(body.lamination(), mesh.layer(copy.vertex, Layers.LAYER));
        });
        Part part = part(mesh, positions, normals, triangles)
                .coloured(colours)
                .mapped(uvs)
                .glowing(ramp(), heat);
        return body.lamination() == null ? part : part.striped(Stripes.row(body.lamination()), etch);
    }

    static Part part(Mesh mesh, float[] positions, float[] normals, int[] triangles) {
        return new Part(
                "workpiece", positions, normals, triangles, new Part.Finish(1, 1, 1, 0.7f, 0.45f, !mesh.isClosed()));
    }

    /** The light of metal, from dark to white heat. */
    static float[] ramp() {
        float[] stops = new float[STOPS];
        for (int n = 0; n < STOPS; n++) {
            stops[n] = (float) (Blackbody.DARK + (Blackbody.WHITE - Blackbody.DARK) * n / (STOPS - 1));
        }
        return Colouring.emission(stops);
    }

    static float alongRamp(float celsius) {
        return (float) Math.max(0, Math.min(1, (celsius - Blackbody.DARK) / (Blackbody.WHITE - Blackbody.DARK)));
    }

    /** So that normals summed in another order still match. */
    private static float rounded(float component) {
        return Math.round(1e4f * component) / 1e4f;
    }
}
