package dev.hotwork.examples;

import com.jme3.asset.AssetManager;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.hotwork.forge.Channel;
import dev.hotwork.forge.HeatRamp;
import dev.hotwork.forge.Snapshot;
import dev.hotwork.forge.Space;
import dev.hotwork.forge.SurfaceFeed;
import dev.hotwork.forge.Workpiece;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** A workpiece in the scene graph. This class is all that joins Hotwork's mesh to the engine. */
final class HotMetal {
    /**
     * The share of the glow that is emitted. True glow is equally bright every way and hides a dent, so the rest comes
     * from the ramp as base colour, under a low light that only the piece sees.
     */
    private static final float UNSHADED = 0.12f;

    private static final int COLD_GREY = 36;

    private final Mesh mesh = new Mesh();
    private final Geometry geometry = new Geometry("workpiece", mesh);

    private IntBuffer indices = IntBuffer.allocate(0);
    private long seen;

    /** {@code light} is the way that the piece's own light shines. */
    HotMetal(AssetManager assets, Vector3f light) {
        Material material = new Material(assets, "Common/MatDefs/Light/PBRLighting.j3md");
        material.setFloat("Metallic", 0);
        material.setFloat("Roughness", 0.5f);
        material.setTexture("EmissiveMap", ramp(0));
        material.setColor("Emissive", ColorRGBA.White);
        material.setFloat("EmissiveIntensity", UNSHADED * HeatRamp.INTENSITY);
        material.setTexture("BaseColorMap", ramp(COLD_GREY));
        geometry.setMaterial(material);
        geometry.addLight(new DirectionalLight(light.normalize(), ColorRGBA.White.mult(2.5f)));
    }

    /** The heat ramp, with its black end lifted to this level of grey. */
    private static Texture ramp(int grey) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * HeatRamp.WIDTH);
        HeatRamp.copyPixels(pixels);
        for (int at = 0; at < pixels.position(); at++) {
            int least = grey - at / 4 * grey / (HeatRamp.WIDTH / 4);
            pixels.put(at, (byte) Math.max(least, Byte.toUnsignedInt(pixels.get(at))));
        }
        Texture ramp = new Texture2D(new Image(Image.Format.RGBA8, HeatRamp.WIDTH, 1, pixels.flip(), ColorSpace.sRGB));
        ramp.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return ramp;
    }

    /** A feed of what {@link #show} needs. Call it on the piece's thread. */
    static SurfaceFeed feed(Workpiece piece) {
        return piece.surface().feed(Space.Y_UP, Channel.NORMAL, Channel.HEAT);
    }

    Geometry geometry() {
        return geometry;
    }

    /** The mean place on the ramp of the vertices last shown, from 0 to 1. */
    float heat() {
        FloatBuffer coordinates = mesh.getFloatBuffer(VertexBuffer.Type.TexCoord);
        float sum = 0;
        for (int at = 0; at < coordinates.limit(); at += 2) {
            sum += coordinates.get(at);
        }
        return sum / mesh.getVertexCount();
    }

    /** Takes whatever has changed since the last call. Call it on the render thread. */
    void show(Snapshot snapshot) {
        if (snapshot.topologyVersion() > seen) {
            if (indices.capacity() < 3 * snapshot.triangleCount()) {
                indices = BufferUtils.createIntBuffer(6 * snapshot.triangleCount());
            }
            snapshot.copyIndices(indices.clear());
            mesh.setBuffer(VertexBuffer.Type.Index, 3, indices.flip());
        }
        copy(snapshot, Channel.POSITION, VertexBuffer.Type.Position);
        copy(snapshot, Channel.NORMAL, VertexBuffer.Type.Normal);
        copy(snapshot, Channel.HEAT, VertexBuffer.Type.TexCoord);
        if (snapshot.positionVersion() > seen) {
            geometry.updateModelBound();
        }
        seen = snapshot.version();
    }

    private void copy(Snapshot snapshot, Channel channel, VertexBuffer.Type type) {
        if (snapshot.topologyVersion() <= seen && snapshot.changedTo(channel, seen) == 0) {
            return;
        }
        int floats = channel.width() * snapshot.vertexCount();
        FloatBuffer data = mesh.getFloatBuffer(type);
        if (data == null || data.capacity() < floats) {
            data = BufferUtils.createFloatBuffer(2 * floats);
        }
        snapshot.copy(channel, data.clear());
        mesh.setBuffer(type, channel.width(), data.flip());
    }
}
