package dev.hotwork.forge.internal.recipe;

import dev.hotwork.forge.Axis;
import dev.hotwork.forge.Forge;
import dev.hotwork.forge.Metal;
import dev.hotwork.forge.Shape;
import dev.hotwork.forge.Shapes;
import dev.hotwork.forge.Workpiece;
import dev.hotwork.forge.WorkpieceBuilder;
import dev.hotwork.forge.internal.recipe.Entry.Fields;
import dev.hotwork.solver.internal.material.Alloy;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads a recipe's {@code workpiece} section. */
final class StockReader {
    private final Fields fields;
    private final Metal metal;

    StockReader(Entry entry) {
        fields = entry.fields(
                "box",
                "cylinder",
                "file",
                "unit",
                "up",
                "fitLength",
                "material",
                "temperature",
                "voxelSize",
                "edgeLength");
        metal = fields.optional("material").map(StockReader::metal).orElse(Metal.C45);
    }

    Metal metal() {
        return metal;
    }

    private static Metal metal(Entry entry) {
        if (!entry.isMap()) {
            return entry.checked(() -> Metal.named(entry.word()));
        }
        Fields test = entry.fields("flowStress", "rateSensitivity", "conductivity", "specificHeat");
        Metal metal = Metal.C45;
        if (test.optional("flowStress")
                .or(() -> test.optional("rateSensitivity"))
                .isPresent()) {
            double sensitivity =
                    test.optional("rateSensitivity").map(Entry::number).orElse(0.0);
            double stress = test.required("flowStress").number();
            metal = entry.checked(() -> Metal.C45.withFlowStress(stress, sensitivity));
        }
        if (test.optional("conductivity")
                .or(() -> test.optional("specificHeat"))
                .isPresent()) {
            Metal base = metal;
            double conductivity = test.required("conductivity").number();
            double specificHeat = test.required("specificHeat").number();
            metal = entry.checked(() -> base.withThermal(conductivity, specificHeat));
        }
        return metal;
    }

    static double temperature(Entry entry, Metal metal) {
        return entry.number(celsius -> Alloy.checkTemperature(celsius, metal.name(), metal.meltingPoint()));
    }

    Function<Forge, Workpiece> workpiece() {
        Optional<Double> temperature = fields.optional("temperature").map(entry -> temperature(entry, metal));
        Optional<Double> voxelSize = fields.optional("voxelSize").map(entry -> entry.length("voxelSize"));
        Optional<Double> edgeLength = fields.optional("edgeLength").map(entry -> entry.length("edgeLength"));
        Shape shape = placed(shape());
        return forge -> fields.owner().checked(() -> {
            WorkpieceBuilder builder = forge.workpiece(shape).material(metal);
            temperature.ifPresent(builder::temperature);
            voxelSize.ifPresent(builder::voxelSize);
            edgeLength.ifPresent(builder::edgeLength);
            return builder.build();
        });
    }

    private Shape shape() {
        String kind = fields.oneOf(List.of("box", "cylinder", "file"));
        Entry entry = fields.required(kind);
        return switch (kind) {
            case "box" -> {
                double[] sides = entry.numbers(3);
                yield entry.checked(() -> Shapes.box(sides[0], sides[1], sides[2]));
            }
            case "cylinder" -> {
                Fields round = entry.fields("length", "diameter");
                yield Shapes.cylinder(
                        round.required("length").length("length"),
                        round.required("diameter").length("diameter"));
            }
            default -> entry.checked(() -> Shapes.read(entry.file().resolveSibling(entry.text())));
        };
    }

    private Shape placed(Shape shape) {
        Shape scaled = fields.optional("unit")
                .map(unit -> shape.scaled(millimetres(unit)))
                .orElse(shape);
        String up = fields.optional("up")
                .map(entry -> entry.choice("axis", List.of("x", "y", "z")))
                .orElse("z");
        Shape upright =
                switch (up) {
                    case "x" -> scaled.rotated(Axis.Y, -90);
                    case "y" -> scaled.rotated(Axis.X, 90);
                    default -> scaled;
                };
        return fields.optional("fitLength")
                .map(entry -> entry.number(upright::fitLength))
                .orElse(upright);
    }

    private static double millimetres(Entry unit) {
        return switch (unit.choice("unit", List.of("mm", "cm", "m", "in", "inch", "ft"))) {
            case "cm" -> 10;
            case "m" -> 1000;
            case "in", "inch" -> 25.4;
            case "ft" -> 304.8;
            default -> 1;
        };
    }
}
