package dev.hotwork.forge.internal.io.export;

import dev.hotwork.forge.internal.io.export.FieldImage.CellArray;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.joml.Matrix3d;

/** VTK's XML image: a cell for each voxel, in the world frame, with 0 for every field in the air. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is freshly allocated.
public final class VtiExport {
    private VtiExport() {}

    public static void write(FieldImage image, OutputStream out) throws IOException {
        Upright cells = new Upright(image.layout(), image.pose());
        double size = image.layout().size();
        String extent = "0 " + cells.counts[0] + " 0 " + cells.counts[1] + " 0 " + cells.counts[2];
        text(out, """
                <?xml version="1.0"?>
                <VTKFile type="ImageData" version="1.0" byte_order="LittleEndian" header_type="UInt32" \
                compressor="vtkZLibDataCompressor">
                <ImageData WholeExtent="%s" Origin="%s" Spacing="%s" Direction="%s">
                <Piece Extent="%s">
                <CellData Scalars="temperature">
                """.formatted(
                        extent,
                        numbers(cells.origin.x, cells.origin.y, cells.origin.z),
                        numbers(size, size, size),
                        numbers(cells.direction.transpose(new Matrix3d()).get(new double[9])),
                        extent));
        for (CellArray channel : image.channels()) {
            text(
                    out,
                    "<DataArray type=\"Float32\" Name=\"" + channel.name() + "\" NumberOfComponents=\""
                            + channel.components().size() + "\" format=\"binary\">\n");
            array(image, cells, channel, out);
            text(out, "\n</DataArray>\n");
        }
        text(out, "</CellData>\n</Piece>\n</ImageData>\n</VTKFile>\n");
    }

    /**
     * Each plane is a compressed block. Before them go their count, their size, 0 for "the last is no shorter", and each
     * one's compressed size. The two parts are encoded apart.
     */
    private static void array(FieldImage image, Upright cells, CellArray channel, OutputStream out) throws IOException {
        int[] counts = cells.counts;
        ByteBuffer plane = buffer(counts[0] * counts[1] * channel.components().size());
        ByteBuffer header =
                buffer(3 + counts[2]).putInt(counts[2]).putInt(plane.capacity()).putInt(0);
        float[] values = new float[plane.capacity() / Float.BYTES];
        ByteArrayOutputStream blocks = new ByteArrayOutputStream();
        IntToDoubleFunction[] components = channel.components().toArray(new IntToDoubleFunction[0]);
        for (int z = 0; z < counts[2]; z++) {
            for (int n = 0, at = 0; n < counts[0] * counts[1]; n++) {
                int cell = cells.cell(n % counts[0], n / counts[0], z);
                boolean metal = image.metal().test(cell);
                for (IntToDoubleFunction component : components) {
                    values[at++] = metal ? (float) component.applyAsDouble(cell) : 0;
                }
            }
            plane.asFloatBuffer().put(values);
            int before = blocks.size();
            Deflater deflater = new Deflater(Deflater.BEST_SPEED);
            try (OutputStream block = new DeflaterOutputStream(blocks, deflater)) {
                block.write(plane.array());
            } finally {
                deflater.end();
            }
            header.putInt(blocks.size() - before);
        }
        out.write(Base64.getEncoder().encode(header.array()));
        out.write(Base64.getEncoder().encode(blocks.toByteArray()));
    }

    private static ByteBuffer buffer(int words) {
        return ByteBuffer.allocate(4 * words).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static String numbers(double... values) {
        return DoubleStream.of(values).mapToObj(Double::toString).collect(Collectors.joining(" "));
    }

    private static void text(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.US_ASCII));
    }
}
