package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Limits that follow the heap, in a Java of their own. {@code -Dhotwork.heap=512} tries them at that many MB. */
@Tag("long")
class LimitsTest {
    private static final int HEAP = Integer.getInteger("hotwork.heap", 96);
    private static final int MOST_TRIANGLES = (HEAP << 20) / 200;
    private static final String STOCK = "workpiece: {box: [9, 9, 9]}\n";

    @TempDir
    Path folder;

    private final Map<Path, String> expected = new LinkedHashMap<>();

    /** Reads each file, and prints what came of it. */
    static final class Reader {
        private Reader() {}

        public static void main(String[] files) throws IOException {
            for (String name : files) {
                try (InputStream in = Files.newInputStream(Path.of(name))) {
                    if (name.endsWith(".yaml")) {
                        System.out.println(Recipe.read(Path.of(name)).blowCount() + " blows");
                    } else {
                        Shape shape = name.endsWith(".stream") ? Shapes.read(in, name) : Shapes.read(Path.of(name));
                        System.out.println(shape.mesh.triangleCount() + " triangles " + shape.warnings());
                    }
                } catch (InputException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }

    private void expect(String name, String text, String outcome) throws IOException {
        expected.put(Files.writeString(folder.resolve(name), text), outcome);
    }

    /** The rest of the file is zeros, which take no room on most disks. */
    private void expect(String name, byte[] start, long length, String outcome) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.write(start);
            file.setLength(length);
        }
        expected.put(folder.resolve(name), outcome);
    }

    private void check() throws IOException, InterruptedException {
        List<String> files = expected.keySet().stream().map(Path::toString).toList();
        assertThat(OtherJvm.run(List.of("-Xmx" + HEAP + "m", "-XX:+UseG1GC"), Reader.class, files))
                .zipSatisfy(
                        expected.values(), (line, outcome) -> assertThat(line).contains(outcome));
    }

    @Test
    void meshesUpToALimitLoadAndThosePastItAreRefused() throws IOException, InterruptedException {
        Sample largest = Sample.torus((int) Math.sqrt(MOST_TRIANGLES / 2.0));
        for (String format : List.of("binary.stl", "glb")) {
            byte[] bytes = largest.bytes(format);
            expect("largest." + format, bytes, bytes.length, largest.triangles.length / 3 + " triangles");
        }
        byte[] header = Arrays.copyOf(Sample.BLOCK.bytes("binary.stl"), 84);
        header[80] = 0;
        header[83] = 2;
        expect("many.stl", header, 84 + 50L * (2 << 24), "more than the limit");
        expect("huge.stl", header, 3L << 30, "the limit is 2048 MB");
        expect("long.stream", header, (long) HEAP << 20, "too large");
        expect("long.glb", Sample.BLOCK.bytes("glb"), (long) HEAP << 20, "too large");
        expect("many.obj", "v 0 0 0\n" + "f 1 1 1 1 1 1\n".repeat(MOST_TRIANGLES / 4 + 1), "more than the limit");
        expect("early.obj", "f 1 2 3\n".repeat(MOST_TRIANGLES + 1), "more than the limit");
        expect(
                "points.obj",
                IntStream.rangeClosed(0, MOST_TRIANGLES)
                        .mapToObj(n -> "v 0 0 " + n + "\n")
                        .collect(Collectors.joining()),
                "distinct vertices");
        expect("wide.obj", "f" + " 1".repeat(30_000), "over 20000 corners");
        expect("deep.gltf", "{\"a\":".repeat(10_000), "past a limit");
        expect("wordy.gltf", "{\"a\":[" + "{\"b\":{}},".repeat(HEAP << 13), "past a limit");
        String doubling = IntStream.range(1, 40)
                .mapToObj(n -> "{'children': [" + n + ", " + n + "]},")
                .collect(Collectors.joining());
        expect("doubling.gltf", Sample.BLOCK.gltf(doubling + "{}", ""), "over 100000 nodes");
        check();
    }

    /** A union takes twice the memory of reading. */
    @Test
    void partsAreUnitedIfThereIsRoomAndOtherwiseKeptAsTheyAre() throws IOException, InterruptedException {
        Sample bar = Sample.box(20, -3, -3, 40, 6, 6);
        byte[] fits = Sample.torus((int) Math.sqrt(0.48 * MOST_TRIANGLES / 2))
                .and(bar)
                .bytes("binary.stl");
        expect("fits.stl", fits, fits.length, "made one solid");
        byte[] over = Sample.torus((int) Math.sqrt(0.99 * MOST_TRIANGLES / 2))
                .and(bar)
                .bytes("binary.stl");
        expect("over.stl", over, over.length, "counted twice");
        check();
    }

    @Test
    void recipesToo() throws IOException, InterruptedException {
        int values = (HEAP << 20) / 800;
        String blow = "- strike: {radius: 1, depth: 1}\n";
        int blows = Math.min(values / 7 - 10, 500_000);
        expect("largest.yaml", STOCK + "steps:\n" + blow.repeat(blows), blows + " blows");
        expect("long.yaml", new byte[0], 17 << 20, "too large");
        expect("wide.yaml", STOCK + "views: [" + "a,".repeat(values) + "]", "values, with its aliases");
        expect("deep.yaml", "[".repeat(100_000), "nested over 100 deep");
        expect("aliases.yaml", "[&a 1" + ", *a".repeat(10_001) + "]", "over 10000 aliases");
        expect(
                "laughs.yaml",
                "- &a0 [x]\n"
                        + IntStream.range(0, 60)
                                .mapToObj(n -> "- &a" + (n + 1) + " [*a" + n + ", *a" + n + "]\n")
                                .collect(Collectors.joining()),
                "values, with its aliases");
        expect(
                "chain.yaml",
                "- &a0 {}\n"
                        + IntStream.range(0, 200)
                                .mapToObj(n -> "- &a" + (n + 1) + " {<<: *a" + n + "}\n")
                                .collect(Collectors.joining()),
                "nested over 100 deep");
        expect("digits.yaml", STOCK + "steps: [{wait: " + "1".repeat(HEAP << 14) + "x}]", "expected a finite number");
        check();
    }
}
