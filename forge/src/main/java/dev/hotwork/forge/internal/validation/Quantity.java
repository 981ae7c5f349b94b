package dev.hotwork.forge.internal.validation;

import dev.hotwork.forge.Model;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * Something that is measured after a trial.
 *
 * @param name with its unit
 * @param limits for each model that is held to one
 */
public record Quantity(
        String name, Interval reference, Map<Model, Interval> limits, ToDoubleFunction<Calipers> measure) {
    static Quantity of(String name, Interval reference, ToDoubleFunction<Calipers> measure) {
        return new Quantity(name, reference, Map.of(), measure);
    }

    /** Also holds these models to a limit, which is made from the reference. */
    Quantity holding(UnaryOperator<Interval> limit, Model... models) {
        Map<Model, Interval> more = new EnumMap<>(Model.class);
        more.putAll(limits);
        for (Model model : models) {
            more.put(model, limit.apply(reference));
        }
        return new Quantity(name, reference, Map.copyOf(more), measure);
    }
}
