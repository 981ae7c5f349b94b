package dev.hotwork.cli;

import dev.hotwork.forge.StrikeResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the report needs to know of a run's blows. */
final class RunLog {
    private record Kind(String place, StrikeResult.Outcome outcome) {}

    /** These two cover the blows that moved metal. */
    final List<Double> rawErrors = new ArrayList<>();

    final List<Double> millis = new ArrayList<>();
    long strikes;

    private final Map<Kind, String> firstWarnings = new LinkedHashMap<>();
    private final Map<Kind, Integer> counts = new LinkedHashMap<>();

    void add(String place, StrikeResult result) {
        strikes++;
        if (result.outcome() == StrikeResult.Outcome.FORGED) {
            millis.add(result.elapsed().toNanos() / 1e6);
        }
        if (result.displacedVolume() > 0) {
            rawErrors.add(result.rawVolumeError());
        }
        result.warning().ifPresent(warning -> {
            Kind kind = new Kind(place, result.outcome());
            firstWarnings.putIfAbsent(kind, place + ": " + warning);
            counts.merge(kind, 1, Integer::sum);
        });
    }

    /** One for each step and cause. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        counts.forEach(
                (kind, count) -> warnings.add(firstWarnings.get(kind) + (count > 1 ? " (" + count + " blows)" : "")));
        return warnings;
    }
}
