package dev.hotwork.forge.internal.render.preview;

import dev.hotwork.forge.Axis;
import dev.hotwork.forge.ColorMode;
import dev.hotwork.forge.Field;
import dev.hotwork.forge.internal.Names;
import dev.hotwork.solver.internal.grid.Voxels;
import dev.hotwork.solver.internal.settings.Checks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every picture, by name. */
public final class Pictures {
    private static final Pattern SLICE =
            Pattern.compile("slice:([a-z]+)(?::([xyz])(?:=([-+]?(?:\\d{1,9}(?:\\.\\d{0,9})?|\\.\\d{1,9})))?)?");
    private static final Map<String, Picture> FIXED = new LinkedHashMap<>();

    static {
        for (ColorMode mode : ColorMode.values()) {
            boolean stress = mode == ColorMode.STRESS || mode == ColorMode.TEMPERATURE_STRESS;
            FIXED.put(Names.of(mode), new Picture(stress, (body, settings) -> switch (mode) {
                case LOOK -> Preview.look(body);
                case ETCH -> Preview.etch(body);
                default -> Diagrams.coloured(body, mode);
            }));
        }
        FIXED.put("flow", new Picture(false, (body, settings) -> Diagrams.flow(body)));
        FIXED.put("edges", new Picture(false, Diagrams::edges));
        FIXED.put("layers", new Picture(false, (body, settings) -> Charts.layers(body)));
        FIXED.put(
                "stress-arrows",
                new Picture(
                        true,
                        (body, settings) -> Diagrams.arrows(body, "fall of stress in a voxel", Voxels::stressFall)));
        FIXED.put(
                "displacement-arrows",
                new Picture(true, (body, settings) -> Diagrams.arrows(body, "displacement, mm", Voxels::displacement)));
    }

    private Pictures() {}

    /** With each field's slice at its usual place. */
    public static List<String> names() {
        return Stream.concat(
                        FIXED.keySet().stream(), Names.all(Field.class).stream().map(field -> "slice:" + field))
                .toList();
    }

    /** The name is in lower case. */
    public static Picture named(String name) {
        Matcher slice = SLICE.matcher(name);
        if (slice.matches()) {
            Field field = Names.constant("field", Field.class, slice.group(1));
            Axis across = slice.group(2) == null ? Axis.Y : Names.constant("axis", Axis.class, slice.group(2));
            Double at = slice.group(3) == null
                    ? null
                    : Checks.coordinate("a slice's place", Double.parseDouble(slice.group(3)));
            return new Picture(true, (body, settings) -> Charts.slice(body, field, across, at));
        }
        Picture picture = FIXED.get(name);
        if (picture == null) {
            throw Checks.unknown(
                    "view",
                    name,
                    Stream.concat(FIXED.keySet().stream(), Stream.of("slice:FIELD[:AXIS[=PLACE]]"))
                            .toList());
        }
        return picture;
    }
}
