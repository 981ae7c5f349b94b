package dev.hotwork.solver.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrainerTest {
    /** Offers twins that would or would not take over, and returns those that were tried. */
    private static List<Boolean> tried(Boolean... takesOver) {
        Trainer trainer = new Trainer();
        List<Boolean> tried = new ArrayList<>();
        for (boolean outcome : takesOver) {
            assertThat(trainer.await(trainer.submit(urgent -> tried.add(outcome) && outcome), () -> true))
                    .isTrue();
        }
        return tried;
    }

    @Test
    void ifTheFirstTwoTwinsStaySlowNoOtherIsTried() {
        assertThat(tried(false, false, true, true)).containsExactly(false, false);
    }

    @Test
    void onceATwinHasTakenOverAllAreTried() {
        assertThat(tried(false, true, false, false, true)).hasSize(5);
    }
}
