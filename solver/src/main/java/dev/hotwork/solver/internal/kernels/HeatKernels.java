package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.compute.FloatMath.abs;
import static dev.hotwork.solver.internal.compute.FloatMath.max;
import static dev.hotwork.solver.internal.compute.FloatMath.min;

import dev.hotwork.solver.internal.compute.Parallel;

/** Heat, held as enthalpy in J/kg because steel's specific heat has a sharp peak. */
public final class HeatKernels {
    private static final float KELVIN = 273.15f;

    private HeatKernels() {}

    /** Sets the cells within a range of x; one that straddles a limit goes part of the way. */
    public static void setHeat(int[] range, int[] dims, float[] args, float[] enthalpy) {
        int from = range[0];
        int count = range[1];
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            int layer = i / plane;
            int line = i % plane / row;
            float x = Lookup.mapped(args, GridSlots.FROM_CELLS, i % row, line, layer);
            float size = args[GridSlots.CELL_SIZE];
            float inside = Lookup.limited((args[GridSlots.HEAT_TO_X] - x) / size + 0.5f, 0f, 1f)
                    - Lookup.limited((args[GridSlots.HEAT_FROM_X] - x) / size + 0.5f, 0f, 1f);
            enthalpy[i] = inside * args[GridSlots.NEW_ENTHALPY] + (1f - inside) * enthalpy[i];
        }
    }

    /** Kirchhoff's transform, whose differences are heat flows whatever the conductivity does with temperature. */
    public static void heatPotential(int[] range, float[] table, float[] fill, float[] enthalpy, float[] potential) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            potential[i] = fill[i] > 0f ? Lookup.property(table, GridSlots.POTENTIAL, enthalpy[i]) : 0f;
        }
    }

    /** One explicit step, stable for dt up to h^2 / (18 alpha) however little metal a cell holds. */
    public static void conductHeat(
            int[] range, int[] dims, float[] args, float[] fill, float[] potential, float[] enthalpy) {
        int from = range[0];
        int count = range[1];
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        float step = args[GridSlots.HEAT_STEP];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            float own = fill[i];
            if (own > 0f) {
                float here = potential[i];
                float inflow = aperture(own, fill[i - 1]) * (potential[i - 1] - here)
                        + aperture(own, fill[i + 1]) * (potential[i + 1] - here)
                        + aperture(own, fill[i - row]) * (potential[i - row] - here)
                        + aperture(own, fill[i + row]) * (potential[i + row] - here)
                        + aperture(own, fill[i - plane]) * (potential[i - plane] - here)
                        + aperture(own, fill[i + plane]) * (potential[i + plane] - here);
                enthalpy[i] = enthalpy[i] + inflow * step / own;
            }
        }
    }

    /** The mean fill alone is unstable, and the least alone starves a slanted sheet of two thirds of its heat. */
    private static float aperture(float a, float b) {
        return min((a + b) * 0.5f, min(a, b) * 3f);
    }

    /** Radiation and convection, implicit so that no cell overshoots its surroundings. */
    public static void coolSurface(
            int[] range, float[] args, float[] table, float[] fill, float[] area, float[] enthalpy) {
        int from = range[0];
        int count = range[1];
        float ambient = args[GridSlots.AMBIENT];
        float metres = args[GridSlots.CELL_SIZE] * 1e-3f;
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            if (area[i] > 0f) {
                float excess = enthalpy[i] - args[GridSlots.AMBIENT_ENTHALPY];
                float warmer = Lookup.property(table, GridSlots.TEMPERATURE, enthalpy[i]) - ambient;
                // The metal between the cell's centre and the surface resists in series with the film.
                float skin =
                        max(0f, fill[i] - 0.5f) * metres / Lookup.property(table, GridSlots.CONDUCTIVITY, enthalpy[i]);
                float film = film(args, ambient + warmer / (1f + skin * film(args, ambient + warmer)));
                float loss = film / (1f + skin * film) * area[i] * metres * args[GridSlots.HEAT_STEP] / fill[i];
                float share = loss * abs(warmer) / max(abs(excess), 1f);
                enthalpy[i] = enthalpy[i] - excess * share / (1f + share);
            }
        }
    }

    /** W/m2K. */
    private static float film(float[] args, float celsius) {
        float hot = celsius + KELVIN;
        float cold = args[GridSlots.AMBIENT] + KELVIN;
        return args[GridSlots.CONVECTION] + args[GridSlots.RADIATION] * (hot * hot + cold * cold) * (hot + cold);
    }

    /** Plasticity from temperature. */
    public static void softenMetal(int[] range, float[] table, float[] fill, float[] enthalpy, float[] plasticity) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            plasticity[i] = fill[i] > 0f ? Lookup.property(table, GridSlots.PLASTICITY, enthalpy[i]) : 0f;
        }
    }

    /** For each part of the grid: its fill, and its fill times enthalpy above ambient. */
    public static void sumHeat(int[] range, int[] dims, float[] args, float[] fill, float[] enthalpy, float[] sums) {
        int from = range[0];
        int count = range[1];
        int cells = dims[GridSlots.NX] * dims[GridSlots.NY] * dims[GridSlots.NZ];
        int length = cells / GridSlots.SUM_PARTS + 1;
        for (@Parallel int n = 0; n < count; n++) {
            int part = from + n;
            int end = min(cells, (part + 1) * length);
            float metal = 0f;
            float heat = 0f;
            for (int i = part * length; i < end; i++) {
                metal += fill[i];
                heat += fill[i] * (enthalpy[i] - args[GridSlots.AMBIENT_ENTHALPY]);
            }
            sums[2 * part] = metal;
            sums[2 * part + 1] = heat;
        }
    }

    /** Scales enthalpy above ambient. */
    public static void scaleHeat(int[] range, float[] args, float[] enthalpy) {
        int from = range[0];
        int count = range[1];
        float ambient = args[GridSlots.AMBIENT_ENTHALPY];
        for (@Parallel int n = 0; n < count; n++) {
            enthalpy[from + n] = ambient + (enthalpy[from + n] - ambient) * args[GridSlots.HEAT_SCALE];
        }
    }
}
