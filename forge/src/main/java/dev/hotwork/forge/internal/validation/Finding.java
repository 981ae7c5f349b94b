package dev.hotwork.forge.internal.validation;

import dev.hotwork.forge.Model;
import java.util.Optional;

/**
 * What one model gave for one quantity of a trial.
 *
 * @param resolution the {@code flowResolution}, or 0 for a model that has none
 * @param value NaN if the blow failed
 */
public record Finding(String trial, Quantity quantity, Model model, int resolution, double value) {
    /** The model's name, with its resolution if it has one. */
    public String contender() {
        return resolution > 0 ? model + " " + resolution : model.toString();
    }

    /** Empty where the model is held to nothing. */
    public Optional<Interval> limit() {
        return Optional.ofNullable(quantity.limits().get(model));
    }

    public boolean passes() {
        return limit().map(limit -> limit.contains(value)).orElse(Double.isFinite(value));
    }
}
