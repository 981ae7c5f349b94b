package dev.hotwork.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hotwork.cli.internal.chart.ForceChart;
import dev.hotwork.forge.StrikeResult;
import dev.hotwork.forge.internal.io.UserFiles;
import dev.hotwork.forge.internal.render.look.Png;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector2dc;

/** The force, work and strain of a run's blows. */
final class BlowLog {
    /** Later blows count only towards the totals. */
    private static final int MOST_LISTED = 10_000;

    private final ArrayNode blows = JsonNodeFactory.instance.arrayNode();
    private final List<List<Vector2dc>> curves = new ArrayList<>();
    private double force;
    private double work;

    void add(String place, StrikeResult result) {
        force = Math.max(force, result.force());
        work += result.work();
        if (blows.size() == MOST_LISTED) {
            return;
        }
        blows.addObject()
                .put("place", place)
                .put("outcome", result.outcome().name().toLowerCase(Locale.ROOT))
                .put("travel", result.travel())
                .put("force", result.force())
                .put("work", result.work())
                .put("solver", result.solver().toString())
                .put("residual", result.residual())
                .putObject("strain")
                .put("min", result.strain().min())
                .put("mean", result.strain().mean())
                .put("max", result.strain().max());
        if (!result.forceCurve().isEmpty()) {
            curves.add(result.forceCurve());
        }
    }

    /** Adds the greatest force in newtons, the sum of the work in joules, and an entry for each blow. */
    void describe(ObjectNode report) {
        report.put("force", force).put("work", work).set("blows", blows);
    }

    /** Writes the chart of force against stroke, as a PNG. */
    void draw(Path file) throws IOException {
        UserFiles.write(file, Png.of(ForceChart.of(curves)));
    }
}
