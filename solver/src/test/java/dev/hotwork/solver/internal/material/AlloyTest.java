package dev.hotwork.solver.internal.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class AlloyTest {
    @Test
    void hotC45HasItsPublishedFlowStress() {
        assertThat(Alloy.C45.flowStress().at(1000, 0.2, 1)).isCloseTo(107.1, within(0.1));
        assertThat(Alloy.C45.flowStress().at(1000, 0.2, 100)).isCloseTo(210.5, within(0.1));
    }

    @Test
    void coldMetalsStartAtTheirYieldStress() {
        assertThat(Alloy.C45.flowStress().at(20, 0, 1)).isCloseTo(553.1, within(1e-6));
        assertThat(Alloy.COPPER.flowStress().at(20, 0, 1)).isCloseTo(90, within(1e-6));
    }

    @Test
    void everyMetalSoftensAllTheWayToForgingHeat() {
        for (Alloy alloy : Alloy.ALL) {
            for (double celsius = 20; celsius < alloy.forgingHeat(); celsius += 10) {
                assertThat(alloy.flowStress().at(celsius + 10, 0.2, 100))
                        .isPositive()
                        .isLessThan(alloy.flowStress().at(celsius, 0.2, 100));
            }
            assertThat(alloy.plasticity(20)).isZero();
            assertThat(alloy.plasticity(alloy.forgingHeat())).isOne();
        }
        assertThat(Alloy.C45.plasticity(700)).isCloseTo(0.15625, within(1e-9));
    }

    @Test
    void steelTakesItsStandardHeatAndTheTableReadsBothWays() {
        HeatTable table = new HeatTable(Alloy.C45);
        assertThat(table.enthalpy(1200) - table.enthalpy(20)).isCloseTo(827_060, withinPercentage(0.01));
        for (double celsius = Alloy.COLDEST; celsius <= 1460; celsius += 2.5) {
            assertThat(table.temperature(table.enthalpy(celsius))).isCloseTo(celsius, within(1e-3));
        }
    }
}
