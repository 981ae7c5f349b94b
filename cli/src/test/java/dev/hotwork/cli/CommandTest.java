package dev.hotwork.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
    @TempDir
    Path folder;

    private Ran run(String recipe, String... flags) throws IOException {
        Path file = Files.writeString(folder.resolve("r.yaml"), recipe);
        return Ran.hotwork(Stream.concat(Stream.of("run", file, "--out", folder.resolve("out")), Stream.of(flags))
                .toArray());
    }

    private static String bar(int celsius) {
        return "workpiece: {box: [40, 10, 10], edgeLength: 1.5, temperature: " + celsius + "}\n"
                + "steps: [{repeat: {times: 2, steps: [{strike: {face: {flat: 12}, depth: 1}}]}}]";
    }

    private Color middleOfPreview() throws IOException {
        BufferedImage image = ImageIO.read(folder.resolve("out/preview.png").toFile());
        return new Color(image.getRGB(image.getWidth() / 2, image.getHeight() / 2));
    }

    @Test
    void printsTheReportThatItWrites() throws IOException {
        Ran ran = run(bar(1100), "--json");
        JsonNode report = ran.json();
        assertThat(ran.status()).isZero();
        assertThat(folder.resolve("out/report.json")).content().isEqualToIgnoringWhitespace(ran.out());
        assertThat(report.at("/backend/used").asText()).isEqualTo("vector");
        assertThat(report.at("/backend/reason").asText()).contains("TornadoVM is not installed");
        assertThat(report.at("/strikes").asInt()).isEqualTo(2);
        assertThat(report.at("/size/0").asDouble()).isGreaterThan(40.5);
        assertThat(report.at("/volume/final").asDouble()).isCloseTo(4000, within(0.1));
        assertThat(report.at("/warnings")).isEmpty();
        assertThat(folder.resolve("out/workpiece.stl"))
                .hasSize(84 + 50L * report.at("/triangles").asInt());
        assertThat(middleOfPreview().getRed())
                .isGreaterThan(2 * middleOfPreview().getBlue());
    }

    @Test
    void coldMetalIsGreyUndentedAndWarnedOf() throws IOException {
        Ran ran = run(bar(20), "--json", "--backend", "jvm", "--threads", "1");
        assertThat(ran.json().at("/size/0").asDouble()).isCloseTo(40, within(1e-9));
        assertThat(ran.json().at("/backend/reason").isNull()).isTrue();
        assertThat(ran.json().at("/warnings")).singleElement().asString().contains("line 2", "too cold", "(2 blows)");
        assertThat(middleOfPreview().getRed()).isCloseTo(middleOfPreview().getBlue(), within(20));
    }

    @Test
    void theSummaryIsTheSameUnderAnyLocale() throws IOException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(run(bar(20)).out()).contains("40.0 x 10.0 x 10.0 mm", "TornadoVM is not installed");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--backend, opencl, 3, set TORNADOVM_HOME",
        "--backend, abacus, 2, unknown backend",
        "--model, clay, 2, unknown model",
        "--threads, 0, 2, threads must be from 1"
    })
    void aBadFlagFailsInOneLineAndWritesNothing(String flag, String value, int status, String message)
            throws IOException {
        assertFailed(run(bar(1100), "--json", flag, value), status, message);
    }

    @Test
    void aBadRecipeExitsTwoAndWritesNothing() throws IOException {
        assertFailed(run(bar(1100).replace("depth", "dpeth")), 2, "r.yaml: line 2");
        assertFailed(run("workpiece: {box: [500, 500, 500], voxelSize: 0.1}"), 2, "voxelSize");
        assertFailed(Ran.hotwork("run", folder.resolve("absent.yaml")), 2, "no such file");
        assertFailed(Ran.hotwork("run", folder.resolve("r.yaml"), "--out", folder.resolve("r.yaml/out")), 2, "--out");
        assertThat(Ran.hotwork().status()).isEqualTo(2);
    }

    private void assertFailed(Ran ran, int status, String message) {
        assertThat(ran.status()).isEqualTo(status);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).hasLineCount(1).contains(message);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void devicesListsEveryBackendWithItsDeviceOrReason() throws IOException {
        JsonNode list = Ran.hotwork("devices", "--json").json();
        assertThat(list.findValuesAsText("name"))
                .containsExactlyInAnyOrder("jvm", "vector", "opencl", "ptx", "cuda", "metal");
        assertThat(list)
                .allMatch(row -> row.get(row.get("available").asBoolean() ? "device" : "reason")
                        .isTextual());
        assertThat(Ran.hotwork("devices").out()).hasLineCount(6).containsPattern("opencl +unavailable +TornadoVM");
    }
}
