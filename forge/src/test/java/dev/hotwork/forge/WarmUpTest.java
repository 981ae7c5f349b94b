package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarmUpTest extends OnAForge {
    @Test
    void itReportsToTheEndAndChangesNoLaterBlow() {
        Workpiece before = box(40, 16, 16);
        before.strike(BITE);
        List<Double> shares = new ArrayList<>();
        forge.warmUp(shares::add);
        assertThat(shares).isSorted().endsWith(1.0);
        assertThat(forge.pieces).containsExactly(before);
        Workpiece after = box(40, 16, 16);
        after.strike(BITE);
        assertThat(Gauge.state(after)).isEqualTo(Gauge.state(before));
    }

    @Test
    void aListenerEndsItEarly() {
        List<Double> shares = new ArrayList<>();
        forge.warmUp(share -> shares.add(share) && shares.size() < 3);
        assertThat(shares).hasSize(3);
        assertThat(forge.pieces).isEmpty();
    }

    @Test
    void orWhileItHammers() {
        List<Double> shares = new ArrayList<>();
        forge.warmUp(share -> shares.add(share) && share < 0.5);
        assertThat(shares.get(shares.size() - 1)).isBetween(0.5, 0.51);
        assertThat(forge.pieces).isEmpty();
    }

    /** Ends a warm-up at its third report, and prints each. */
    static final class LoadingScreen {
        public static void main(String[] arguments) {
            try (Forge forge = Forge.open("vector")) {
                List<Double> shares = new ArrayList<>();
                forge.warmUp(share -> shares.add(share) && shares.size() < 3);
                System.out.println(shares);
            }
        }
    }

    @Test
    void theListenerIsAskedWhileAKernelStaysSlow() throws IOException, InterruptedException {
        // The JIT's first tier has no code for vectors, so the first kernel never becomes fast.
        List<String> flags = List.of("-XX:TieredStopAtLevel=1", "--add-modules=jdk.incubator.vector");
        assertThat(OtherJvm.run(flags, LoadingScreen.class, List.of())).endsWith("[0.0, 0.0, 0.0]");
    }
}
