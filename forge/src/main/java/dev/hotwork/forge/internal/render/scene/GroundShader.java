package dev.hotwork.forge.internal.render.scene;

import dev.hotwork.ground.GroundMaterial;
import dev.hotwork.ground.GroundMesh;
import dev.hotwork.ground.Rgb;
import dev.hotwork.ground.internal.Heightfield;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Tells a software renderer what a ray sees of a ground. Any threads may share it, until the ground next changes. */
public final class GroundShader {
    /**
     * The surface where a ray meets it. Colours are linear.
     *
     * @param distance in lengths of the ray's direction
     * @param normal a unit vector on the ray's side, bent by the normal map or the ripples
     */
    public record Sample(
            double distance,
            Vector3f albedo,
            Vector3f normal,
            float roughness,
            float metallic,
            Vector3f emission,
            float opacity) {}

    private final GroundMaterial material;
    private final Heightfield field;
    private final Matrix4d toForge;
    private final Matrix4d toMesh;
    private final Vector3d alongU;
    private final @Nullable FloatBuffer colours;
    private final @Nullable MapSampler albedo;
    private final @Nullable MapSampler roughness;
    private final @Nullable MapSampler normal;
    private final @Nullable MapSampler emission;

    private GroundShader(Floor floor, GroundMesh mesh, GroundMaterial material) {
        this.material = material;
        field = Heightfield.of(mesh.size(), mesh.positions());
        toForge = floor.toForge();
        toMesh = toForge.invertAffine(new Matrix4d());
        colours = mesh.colors().orElse(null);
        albedo = material.albedoMap().map(map -> new MapSampler(map, true)).orElse(null);
        roughness =
                material.roughnessMap().map(map -> new MapSampler(map, false)).orElse(null);
        normal = material.normalMap().map(map -> new MapSampler(map, false)).orElse(null);
        emission = material.emissiveMap().map(map -> new MapSampler(map, true)).orElse(null);
        double turn =
                material.normalMap().map(map -> map.transform().rotation()).orElse(0.0);
        alongU = new Vector3d(Math.cos(turn), 0, Math.sin(turn));
    }

    /** Empty for a hidden ground. */
    public static Optional<GroundShader> of(Floor floor) {
        return floor.ground()
                .mesh()
                .map(mesh ->
                        new GroundShader(floor, mesh, floor.ground().material().orElseThrow()));
    }

    /** The millimetres across a cell of the ground or a pixel of its maps, whichever is the smallest. */
    public double finestDetail() {
        double most = field.cells;
        for (MapSampler map : Arrays.asList(albedo, roughness, normal, emission)) {
            most = map == null ? most : Math.max(most, map.pixelsAcrossMesh);
        }
        return Floor.MILLIMETRES * field.size / most;
    }

    /**
     * Follows a ray, or returns null if it misses. The maps are averaged over a pixel, so that they do not sparkle.
     *
     * @param width the pixel's width at the ray's origin, in millimetres: 0 in perspective
     * @param spread how much it widens for each millimetre: 0 in a parallel projection
     */
    public @Nullable Sample hit(Vector3dc origin, Vector3dc direction, double width, double spread) {
        Vector3d point = toMesh.transformPosition(origin, new Vector3d());
        Vector3d heading = toMesh.transformDirection(direction, new Vector3d());
        double distance = field.cast(point, heading);
        if (!Double.isFinite(distance)) {
            return null;
        }
        point.fma(distance, heading);
        double u = point.x / field.size + 0.5;
        double v = point.z / field.size + 0.5;
        Vector3d up = field.normalAt(point.x, point.z);
        double facing = -up.dot(heading) / heading.length();
        // A slanting pixel is long and narrow: this is the side of a square with its area.
        double blur = (width + spread * distance * direction.length())
                / Math.sqrt(Math.max(1e-4, Math.abs(facing)))
                / (Floor.MILLIMETRES * field.size);

        Vector3d bent = normal == null ? up : bend(up, normal.at(u, v, blur));
        return new Sample(
                distance,
                tinted(albedo, material.baseColor(), u, v, blur).mul(vertexColour(u, v)),
                new Vector3f().set(toForge.transformDirection(bent).normalize(facing < 0 ? -1 : 1)),
                (float) material.roughness() * (roughness == null ? 1 : roughness.at(u, v, blur).y),
                (float) material.metallic(),
                tinted(emission, material.emissiveColor(), u, v, blur)
                        .mul((float) Math.min(Float.MAX_VALUE, material.emissiveStrength())),
                (float) (material.alpha() * material.fadeAt(u, v)));
    }

    private static Vector3f tinted(@Nullable MapSampler map, Rgb factor, double u, double v, double blur) {
        Vector3f value = map == null ? new Vector3f(1) : map.at(u, v, blur);
        return value.mul((float) factor.red(), (float) factor.green(), (float) factor.blue());
    }

    private Vector3d bend(Vector3d up, Vector3f texel) {
        Vector3d tangent = new Vector3d(alongU.x, -up.dot(alongU) / up.y, alongU.z).normalize();
        Vector3d bitangent = new Vector3d(up).cross(tangent);
        double strength = material.normalStrength();
        return new Vector3d(up)
                .mul(Math.max(1e-3, 2 * texel.z - 1))
                .fma(strength * (2 * texel.x - 1), tangent)
                .fma(strength * (2 * texel.y - 1), bitangent);
    }

    private Vector3f vertexColour(double u, double v) {
        if (colours == null) {
            return new Vector3f(1);
        }
        int i = Math.min(field.cells - 1, (int) (u * field.cells));
        int k = Math.min(field.cells - 1, (int) (v * field.cells));
        Vector3f sum = new Vector3f();
        for (int corner = 0; corner < 4; corner++) {
            int column = i + (corner & 1);
            int row = k + (corner >> 1);
            int at = 3 * (row * (field.cells + 1) + column);
            float share = (float) ((1 - Math.abs(u * field.cells - column)) * (1 - Math.abs(v * field.cells - row)));
            sum.add(share * colours.get(at), share * colours.get(at + 1), share * colours.get(at + 2));
        }
        return sum;
    }
}
