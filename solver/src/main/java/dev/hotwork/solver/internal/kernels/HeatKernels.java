package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.abs;
import static dev.hotwork.solver.internal.backend.FloatMath.max;
import static dev.hotwork.solver.internal.backend.FloatMath.min;

import dev.hotwork.solver.internal.backend.Parallel;

/** Heat, held as enthalpy in J/kg because steel's specific heat has a sharp peak. */
public final class HeatKernels {
    private static final float KELVIN = 273.15f;

    /** The most of its excess heat that a cell gives its medium in a tick. With conduction, more could be unstable. */
    public static final float MOST_LOSS = 0.6f;

    private HeatKernels() {}

    /** Sets the cells within the zone; one that straddles a limit goes part of the way. */
    public static void setHeat(int[] range, int[] dims, float[] args, float[] enthalpy) {
        int from = range[0];
        int count = range[1];
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            float inside = inZone(args, i % row, i % plane / row, i / plane);
            enthalpy[i] = inside * args[GridSlots.NEW_ENTHALPY] + (1f - inside) * enthalpy[i];
        }
    }

    /** The share of a cell that lies in the zone. */
    static float inZone(float[] args, int i, int j, int k) {
        return inSlab(args, 0, i, j, k) * inSlab(args, 1, i, j, k) * inSlab(args, 2, i, j, k);
    }

    private static float inSlab(float[] args, int axis, int i, int j, int k) {
        float at = Lookup.mapped(args, GridSlots.FROM_CELLS + 4 * axis, i, j, k);
        float size = args[GridSlots.CELL_SIZE];
        return max(0f, min(1f, (args[GridSlots.ZONE + 2 * axis + 1] - at) / size + 0.5f))
                - max(0f, min(1f, (args[GridSlots.ZONE + 2 * axis] - at) / size + 0.5f));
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

    /**
     * Starts a stage's change of enthalpy, its drift, with what is kept of the last stage's and with conduction. A tick of up
     * to h^2 / (18 alpha) is stable however little metal a cell holds.
     */
    public static void conductHeat(
            int[] range, int[] dims, float[] args, float[] fill, float[] potential, float[] drift) {
        int from = range[0];
        int count = range[1];
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        float step = args[GridSlots.HEAT_STEP] * args[GridSlots.STAGE_WEIGHT];
        float kept = args[GridSlots.STAGE_KEPT];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            float own = fill[i];
            float change = 0f;
            if (own > 0f) {
                float here = potential[i];
                float inflow = aperture(own, fill[i - 1]) * (potential[i - 1] - here)
                        + aperture(own, fill[i + 1]) * (potential[i + 1] - here)
                        + aperture(own, fill[i - row]) * (potential[i - row] - here)
                        + aperture(own, fill[i + row]) * (potential[i + row] - here)
                        + aperture(own, fill[i - plane]) * (potential[i - plane] - here)
                        + aperture(own, fill[i + plane]) * (potential[i + plane] - here);
                change = drift[i] * kept + inflow * step / own;
            }
            drift[i] = change;
        }
    }

    /** The mean fill alone is unstable, and the least alone starves a slanted sheet of two thirds of its heat. */
    private static float aperture(float a, float b) {
        return min((a + b) * 0.5f, min(a, b) * 3f);
    }

    /** Adds the exchange with the air to the drift. */
    public static void coolSurface(
            int[] range, float[] args, float[] table, float[] fill, float[] area, float[] enthalpy, float[] drift) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            if (area[i] > 0f) {
                float warmer = warmer(args, 0, table, enthalpy[i]);
                float film = conductance(args, 0, warmer, skin(args, table, fill[i], enthalpy[i]));
                drift[i] -= loss(args, 0, film * area[i], fill[i], warmer, enthalpy[i]);
            }
        }
    }

    /** The same, with the bath inside the zone and the air outside it. */
    public static void batheSurface(
            int[] range,
            int[] dims,
            float[] args,
            float[] table,
            float[] fill,
            float[] area,
            float[] enthalpy,
            float[] drift) {
        int from = range[0];
        int count = range[1];
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            if (area[i] > 0f) {
                float wet = area[i] * inZone(args, i % row, i % plane / row, i / plane);
                float skin = skin(args, table, fill[i], enthalpy[i]);
                float overAir = warmer(args, 0, table, enthalpy[i]);
                float overBath = overAir + args[GridSlots.AMBIENT] - args[GridSlots.BATH + GridSlots.AMBIENT];
                float aired = conductance(args, 0, overAir, skin) * (area[i] - wet);
                float bathed = conductance(args, GridSlots.BATH, overBath, skin) * wet;
                drift[i] -= loss(args, 0, aired, fill[i], overAir, enthalpy[i])
                        + loss(args, GridSlots.BATH, bathed, fill[i], overBath, enthalpy[i]);
            }
        }
    }

    /** Adds what the anvil and the tongs take from the area that they touch, beyond what the air would. */
    public static void chillSurface(
            int[] range, float[] args, float[] table, float[] fill, float[] contact, float[] enthalpy, float[] drift) {
        int from = range[0];
        int count = range[1];
        float touching = args[GridSlots.CONDUCTANCE];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            if (contact[i] > 0f) {
                float warmer = warmer(args, 0, table, enthalpy[i]);
                float skin = skin(args, table, fill[i], enthalpy[i]);
                float air = film(args, 0, args[GridSlots.AMBIENT] + warmer);
                float more = Lookup.positive(touching - air) / ((1f + skin * touching) * (1f + skin * air));
                drift[i] -= loss(args, 0, more * contact[i], fill[i], warmer, enthalpy[i]);
            }
        }
    }

    /** Kelvin over a medium. */
    private static float warmer(float[] args, int medium, float[] table, float enthalpy) {
        return Lookup.property(table, GridSlots.TEMPERATURE, enthalpy) - args[medium + GridSlots.AMBIENT];
    }

    /** The resistance of the metal between a cell's centre and the surface, m2K/W. */
    private static float skin(float[] args, float[] table, float fill, float enthalpy) {
        return Lookup.raised(fill - 0.5f, 0f)
                * (args[GridSlots.CELL_SIZE] * 1e-3f)
                / Lookup.property(table, GridSlots.CONDUCTIVITY, enthalpy);
    }

    /** W/m2K from a cell's centre to a medium: through its skin, and then the film at the surface's own temperature. */
    private static float conductance(float[] args, int medium, float warmer, float skin) {
        float ambient = args[medium + GridSlots.AMBIENT];
        float film = film(args, medium, ambient + warmer / (1f + skin * film(args, medium, ambient + warmer)));
        return film / (1f + skin * film);
    }

    /** A stage's weight of what a cell loses in a tick, through a conductance times an area in cell faces. */
    private static float loss(float[] args, int medium, float through, float fill, float warmer, float enthalpy) {
        float excess = enthalpy - args[medium + GridSlots.AMBIENT_ENTHALPY];
        float lost = through * (args[GridSlots.CELL_SIZE] * 1e-3f) * args[GridSlots.HEAT_STEP] / fill;
        float share = lost * abs(warmer) / Lookup.raised(abs(excess), 1f);
        return excess * Lookup.limited(share, 0f, MOST_LOSS) * args[GridSlots.STAGE_WEIGHT];
    }

    /** Ends a stage. */
    public static void addDrift(int[] range, float[] drift, float[] enthalpy) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            enthalpy[from + n] += drift[from + n];
        }
    }

    /** Takes heat from the cells of a list, as {@link GridSlots#LISTED_CHILL} describes it, into dies as warm as the air. */
    public static void chillCells(
            int[] range,
            float[] list,
            float[] args,
            float[] table,
            float[] fill,
            float[] enthalpy,
            float[] plasticity) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int at = GridSlots.LISTED_CHILL * (from + n);
            int i = StagingKernels.whole(list, at, 1);
            if (fill[i] > 0f) {
                float excess = enthalpy[i] - args[GridSlots.AMBIENT_ENTHALPY];
                // A sliver of a cell would be given far more surface than it has metal to feed.
                float share = list[at + 2]
                        / max(0.25f, fill[i])
                        * abs(warmer(args, 0, table, enthalpy[i]))
                        / max(abs(excess), 1f);
                enthalpy[i] -= excess * share / (1f + share);
                plasticity[i] = Lookup.property(table, GridSlots.PLASTICITY, enthalpy[i]);
            }
        }
    }

    /**
     * For each part of the grid: the least and the most enthalpy of its metal, the largest drift, and the largest sum of a
     * cell's structure. {@code parts} is the cells in a part, and in all.
     */
    public static void surveyHeat(
            int[] range,
            int[] parts,
            float[] fill,
            float[] enthalpy,
            float[] drift,
            float[] structure,
            float[] survey) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int part = from + n;
            int end = min(parts[1], (part + 1) * parts[0]);
            float least = 1e9f;
            float most = 0f;
            float change = 0f;
            float marked = 0f;
            for (int i = part * parts[0]; i < end; i++) {
                if (fill[i] > 0f) {
                    int at = StructureSlots.WIDTH * i;
                    least = enthalpy[i] < least ? enthalpy[i] : least;
                    most = Lookup.raised(enthalpy[i], most);
                    change = Lookup.raised(abs(drift[i]), change);
                    marked = Lookup.raised(
                            structure[at]
                                    + structure[at + 1]
                                    + structure[at + 2]
                                    + structure[at + 3]
                                    + structure[at + 4],
                            marked);
                }
            }
            survey[GridSlots.SURVEYED * part] = least;
            survey[GridSlots.SURVEYED * part + 1] = most;
            survey[GridSlots.SURVEYED * part + 2] = change;
            survey[GridSlots.SURVEYED * part + 3] = marked;
        }
    }

    /** W/m2K. */
    private static float film(float[] args, int medium, float celsius) {
        float hot = celsius + KELVIN;
        float cold = args[medium + GridSlots.AMBIENT] + KELVIN;
        float away = (celsius - args[medium + GridSlots.BOILS_AT]) * args[medium + GridSlots.INVERSE_BOILING_WIDTH];
        return args[medium + GridSlots.CONVECTION]
                + args[medium + GridSlots.RADIATION] * (hot * hot + cold * cold) * (hot + cold)
                + args[medium + GridSlots.BOILING] / ((1f + away * away) * (1f + away * away));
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

    /**
     * For each part of the block: its fill, its fill times enthalpy above ambient, and the most of that enthalpy. {@code
     * parts} is the lines in a part, and in the block.
     */
    public static void sumHeat(
            int[] range, int[] dims, int[] parts, float[] args, float[] fill, float[] enthalpy, float[] sums) {
        int from = range[0];
        int count = range[1];
        int length = parts[0];
        int width = dims[GridSlots.BLOCK_WIDTH];
        for (@Parallel int n = 0; n < count; n++) {
            int part = from + n;
            int end = min(parts[1], (part + 1) * length);
            float metal = 0f;
            float heat = 0f;
            float most = 0f;
            for (int line = part * length; line < end; line++) {
                int start = Lookup.lineStart(dims, line);
                for (int i = start; i < start + width; i++) {
                    metal += fill[i];
                    float excess = enthalpy[i] - args[GridSlots.AMBIENT_ENTHALPY];
                    heat += fill[i] * excess;
                    most = Lookup.raised(excess, most);
                }
            }
            sums[GridSlots.SUMMED * part] = metal;
            sums[GridSlots.SUMMED * part + 1] = heat;
            sums[GridSlots.SUMMED * part + 2] = most;
        }
    }

    /** In the block, adds a share of the enthalpy above ambient, a multiple of the work, and an even heat wherever there is any work. */
    public static void warmMetal(int[] range, int[] dims, float[] args, float[] work, float[] enthalpy) {
        int from = range[0];
        int count = range[1];
        int width = dims[GridSlots.BLOCK_WIDTH];
        float ambient = args[GridSlots.AMBIENT_ENTHALPY];
        for (@Parallel int n = 0; n < count; n++) {
            int start = Lookup.lineStart(dims, from + n);
            for (@Parallel int i = start; i < start + width; i++) {

                float gain = (enthalpy[i] - ambient) * args[GridSlots.HEAT_SCALE]
                        + work[i] * args[GridSlots.WORK_SCALE]
                        + Lookup.metal(work[i]) * args[GridSlots.EVEN_HEAT];
                enthalpy[i] = enthalpy[i] + gain;
            }
        }
    }
}
