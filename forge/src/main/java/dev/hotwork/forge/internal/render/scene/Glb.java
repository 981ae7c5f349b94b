package dev.hotwork.forge.internal.render.scene;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Scene;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.GltfAssetWriterV2;
import dev.hotwork.forge.internal.render.look.Png;
import dev.hotwork.mesh.internal.appearance.ModelImage;
import dev.hotwork.mesh.internal.appearance.ModelTexture.Sampling;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A binary glTF file, in metres with Y up. */
public final class Glb {
    private final GlTF gltf = new GlTF();
    private final Scene scene = new Scene();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

    private record Sampled(ModelImage image, Sampling sampling) {}

    // What several parts share is written once.
    private final Map<String, Node> nodes = new HashMap<>();
    private final Map<ModelImage, Integer> images = new HashMap<>();
    private final Map<Sampled, Integer> textures = new HashMap<>();
    private final Map<IntBuffer, Integer> ramps = new HashMap<>();

    private Glb() {}

    /** A node for each name among the parts, and then one named "ground" unless that is absent or hidden. */
    public static byte[] of(@Nullable Floor floor, List<Part> parts) throws IOException {
        Glb glb = new Glb();
        parts.forEach(part -> PartExport.add(part, glb));
        if (floor != null) {
            GroundExport.add(floor, glb);
        }
        return glb.bytes();
    }

    /** Adds a primitive to the node of this name. A material that has no name takes the node's. */
    Node node(String name, MeshPrimitive primitive, Material material) {
        if (material.getName() == null) {
            material.setName(name);
        }
        gltf.addMaterials(material);
        primitive.setMaterial(last(gltf.getMaterials()));
        Node node = nodes.computeIfAbsent(name, this::emptyNode);
        gltf.getMeshes().get(node.getMesh()).addPrimitives(primitive);
        return node;
    }

    private Node emptyNode(String name) {
        Mesh mesh = new Mesh();
        mesh.setName(name);
        gltf.addMeshes(mesh);
        Node node = new Node();
        node.setName(name);
        node.setMesh(last(gltf.getMeshes()));
        gltf.addNodes(node);
        scene.addNodes(last(gltf.getNodes()));
        return node;
    }

    MeshPrimitive primitive(float[] positions, float[] normals, int[] triangles) {
        MeshPrimitive primitive = new MeshPrimitive();
        Accessor accessor = attribute(primitive, "POSITION", ElementType.VEC3, positions);
        Float[] least = {positions[0], positions[1], positions[2]};
        Float[] most = least.clone();
        for (int axis = 0; axis < 3; axis++) {
            for (int at = axis; at < positions.length; at += 3) {
                if (positions[at] < least[axis]) {
                    least[axis] = positions[at];
                } else if (positions[at] > most[axis]) {
                    most[axis] = positions[at];
                }
            }
        }
        accessor.setMin(least);
        accessor.setMax(most);
        attribute(primitive, "NORMAL", ElementType.VEC3, normals);

        byte[] bytes = new byte[4 * triangles.length];
        littleEndian(bytes).asIntBuffer().put(triangles);
        accessor(bytes, GltfConstants.GL_ELEMENT_ARRAY_BUFFER, GltfConstants.GL_UNSIGNED_INT, ElementType.SCALAR);
        primitive.setIndices(last(gltf.getAccessors()));
        return primitive;
    }

    Accessor attribute(MeshPrimitive primitive, String name, ElementType type, float[] values) {
        byte[] bytes = new byte[4 * values.length];
        littleEndian(bytes).asFloatBuffer().put(values);
        Accessor accessor = accessor(bytes, GltfConstants.GL_ARRAY_BUFFER, GltfConstants.GL_FLOAT, type);
        primitive.addAttributes(name, last(gltf.getAccessors()));
        return accessor;
    }

    /** Embeds pixels as a PNG, and returns the texture's number. One that does not tile is clamped and has no mipmaps. */
    int texture(int width, int height, IntBuffer argb, boolean tiles) {
        int wrap = tiles ? GltfConstants.GL_REPEAT : GltfConstants.GL_CLAMP_TO_EDGE;
        int minFilter = tiles ? GltfConstants.GL_LINEAR_MIPMAP_LINEAR : GltfConstants.GL_LINEAR;
        return texture(
                image(png(width, height, argb), "image/png"),
                new Sampling(GltfConstants.GL_LINEAR, minFilter, wrap, wrap));
    }

    /** The same for one row of pixels. */
    int ramp(IntBuffer argb) {
        return ramps.computeIfAbsent(argb, row -> texture(row.limit(), 1, row, false));
    }

    /** Embeds a model's own image as it is, and returns the texture's number. */
    int texture(ModelImage image, Sampling sampling) {
        int source = images.computeIfAbsent(image, added -> image(image.bytes, image.mimeType));
        return textures.computeIfAbsent(new Sampled(image, sampling), added -> texture(source, sampling));
    }

    private int image(byte[] file, String mimeType) {
        Image image = new Image();
        image.setMimeType(mimeType);
        image.setBufferView(view(file, null));
        gltf.addImages(image);
        return last(gltf.getImages());
    }

    private int texture(int image, Sampling sampling) {
        Sampler sampler = new Sampler();
        sampler.setMagFilter(sampling.magFilter() == 0 ? null : sampling.magFilter());
        sampler.setMinFilter(sampling.minFilter() == 0 ? null : sampling.minFilter());
        sampler.setWrapS(sampling.wrapS());
        sampler.setWrapT(sampling.wrapT());
        gltf.addSamplers(sampler);
        Texture texture = new Texture();
        texture.setSource(image);
        texture.setSampler(last(gltf.getSamplers()));
        gltf.addTextures(texture);
        return last(gltf.getTextures());
    }

    /** The factor stops at 1, so anything brighter goes into an extension. */
    void emission(Material material, double red, double green, double blue) {
        double strength = Math.max(1, Math.max(red, Math.max(green, blue)));
        material.setEmissiveFactor(
                new float[] {(float) (red / strength), (float) (green / strength), (float) (blue / strength)});
        if (strength > 1) {
            extend(material, "KHR_materials_emissive_strength", Map.of("emissiveStrength", strength));
        }
    }

    void extend(GlTFProperty property, String extension, Map<String, Object> values) {
        property.addExtensions(extension, values);
        if (gltf.getExtensionsUsed() == null || !gltf.getExtensionsUsed().contains(extension)) {
            gltf.addExtensionsUsed(extension);
        }
    }

    private Accessor accessor(byte[] words, int target, int componentType, ElementType type) {
        Accessor accessor = new Accessor();
        accessor.setBufferView(view(words, target));
        accessor.setComponentType(componentType);
        accessor.setType(type.name());
        accessor.setCount(words.length / 4 / type.getNumComponents());
        gltf.addAccessors(accessor);
        return accessor;
    }

    private int view(byte[] bytes, @Nullable Integer target) {
        BufferView view = new BufferView();
        view.setBuffer(0);
        view.setByteOffset(binary.size());
        view.setByteLength(bytes.length);
        view.setTarget(target);
        gltf.addBufferViews(view);
        binary.writeBytes(bytes);
        binary.writeBytes(new byte[-bytes.length & 3]);
        return last(gltf.getBufferViews());
    }

    private byte[] bytes() throws IOException {
        Asset asset = new Asset();
        asset.setVersion("2.0");
        asset.setGenerator("Hotwork");
        gltf.setAsset(asset);
        gltf.addScenes(scene);
        gltf.setScene(0);
        // A buffer may not be empty, and JglTF always writes its chunk.
        binary.writeBytes(new byte[binary.size() == 0 ? 4 : 0]);
        Buffer buffer = new Buffer();
        buffer.setByteLength(binary.size());
        gltf.addBuffers(buffer);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        new GltfAssetWriterV2().writeBinary(new GltfAssetV2(gltf, ByteBuffer.wrap(binary.toByteArray())), file);
        return file.toByteArray();
    }

    private static byte[] png(int width, int height, IntBuffer argb) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            argb.get(y * width, row);
            image.getRaster().setDataElements(0, y, width, 1, row);
        }
        return Png.of(image);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int last(List<?> list) {
        return list.size() - 1;
    }
}
