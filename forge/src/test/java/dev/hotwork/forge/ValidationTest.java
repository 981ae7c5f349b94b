package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.forge.internal.validation.Finding;
import dev.hotwork.forge.internal.validation.Trial;
import dev.hotwork.forge.internal.validation.Trials;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The cases of {@code hotwork validate}, against finite elements, slip lines and forging trials. */
class ValidationTest extends OnAForge {
    static Stream<Arguments> held() {
        return Trials.all().stream()
                .flatMap(trial -> Stream.of(Model.values())
                        .filter(model -> trial.quantities().stream()
                                .anyMatch(it -> it.limits().containsKey(model)))
                        .map(model -> Arguments.of(trial, model)));
    }

    @ParameterizedTest
    @MethodSource("held")
    void meetsItsLimits(Trial trial, Model model) {
        for (Finding finding : trial.run(forge, model, Trials.USUAL_RESOLUTION)) {
            assertThat(finding.value()).isFinite();
            finding.limit()
                    .ifPresent(limit -> assertThat(finding.value())
                            .as(finding.quantity().name())
                            .isBetween(limit.low(), limit.high()));
        }
    }

    /** Of the references, only the cubes are converged. */
    @Test
    void refiningMovesTheStickingCubeTowardsItsReference() {
        List<Double> errors = Stream.of(8, 16)
                .map(resolution -> Trials.stickingCube().run(forge, Model.VISCOPLASTIC, resolution).stream()
                        .mapToDouble(it ->
                                Math.abs(it.value() / it.quantity().reference().low() - 1))
                        .sum())
                .toList();
        assertThat(errors.get(1)).isLessThan(errors.get(0));
    }
}
