package dev.hotwork.solver.internal.material;

/** How a metal stores and conducts heat, at degrees Celsius. */
public sealed interface Thermal {
    /** kg/m3. */
    double density();

    /** W/mK. */
    double conductivity(double celsius);

    /** J/kgK. */
    double specificHeat(double celsius);

    /** Properties that do not change with temperature. */
    record Constant(double density, double k, double c) implements Thermal {
        @Override
        public double conductivity(double celsius) {
            return k;
        }

        @Override
        public double specificHeat(double celsius) {
            return c;
        }
    }

    /** EN 1993-1-2, held level below 20 C. */
    record CarbonSteel() implements Thermal {
        @Override
        public double density() {
            return 7850;
        }

        @Override
        public double conductivity(double celsius) {
            return celsius < 800 ? 54 - 0.0333 * Math.max(20, celsius) : 27.3;
        }

        @Override
        public double specificHeat(double celsius) {
            double t = Math.max(20, celsius);
            if (t < 600) {
                return 425 + 0.773 * t - 1.69e-3 * t * t + 2.22e-6 * t * t * t;
            }
            if (t < 735) {
                return 666 + 13002 / (738 - t);
            }
            return t < 900 ? 545 + 17820 / (t - 731) : 650;
        }
    }
}
