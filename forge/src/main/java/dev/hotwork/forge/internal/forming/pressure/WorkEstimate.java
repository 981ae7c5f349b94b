package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.forming.BlowLoad;
import dev.hotwork.solver.internal.grid.FieldStatistics;
import dev.hotwork.solver.internal.material.Alloy;
import dev.hotwork.solver.internal.transfer.DropProfile;
import java.util.OptionalDouble;

/** The energy that it takes to press a face some way into a footprint: flow stress, times constraint, times volume. */
public final class WorkEstimate {
    /** Die pressure over 2k against thickness over die width, from the slip-line field for opposed dies. */
    private static final double[] SLENDERNESS = {1, 2, 3, 4, 6, 8, 8.75};

    private static final double[] PRESSURE = {1.000, 1.214, 1.499, 1.753, 2.161, 2.475, 2.571};
    /** The pressure over 2k at which a round die piles metal up: 3 times the flow stress, as in a hardness test. */
    private static final double PILING = 2.6;

    /** What closing a slight gap by bending costs, as a share of squashing as far. */
    private static final double BENDING = 0.1;

    /** One ray in this many stands for the strain. */
    private static final int SAMPLED = 5;

    /** The least share of its height that a column is taken to keep. */
    private static final double LEAST_LEFT = 0.01;

    /** The share of the energy, or of the depth, to which a travel is found. */
    private static final double CLOSE = 1e-4;

    private static final int MOST_SECANTS = 8;

    private final Footprint print;

    /** For each slice, how far it goes down through the air, and how much of that the hinges give. */
    private final double[] gap;

    private final double[] hinged;

    /** What the hinges cost, as a share of squashing as far. */
    private final double hinging;

    /** How far the face goes before it dents the metal. */
    private final double sagging;

    /** MPa, which is mJ/mm3. */
    private final double pressure;

    WorkEstimate(Footprint print, Sag sag, DropProfile drop, double pressure) {
        this.print = print;
        this.pressure = pressure;
        HeightMap map = print.map;
        gap = new double[map.nx];
        hinged = new double[map.nx];
        double swept = 0;
        for (int slice = 0; slice < map.nx; slice++) {
            gap[slice] = Math.max(0, drop.at(map.x(slice)));
            for (int ray = slice; ray < map.rays(); ray += map.nx) {
                gap[slice] = Math.min(gap[slice], Math.max(0, map.bottom[ray]));
            }
            hinged[slice] = Math.max(0, Math.min(gap[slice], sag.drop().at(map.x(slice))));
            for (int ray = slice; ray < map.rays() && hinged[slice] > 0; ray += map.nx) {
                swept += Math.min(print.pressed[ray], hinged[slice]) * map.dx * map.dy;
            }
        }
        sagging = sag.travel();
        hinging = swept > 0 ? 1000 * sag.joules() / (pressure * swept) : 0;
    }

    /** MPa on a die whose narrow side has this width, moving at {@code speed} mm/s into stock of this thickness. */
    public static double pressure(
            Alloy alloy, double celsius, double strain, double speed, double width, double thickness) {
        return alloy.flowStress().at(celsius, strain, speed / Math.min(thickness, 2 * width))
                * (2 / Math.sqrt(3))
                * constraint(thickness / width);
    }

    /**
     * What multiplies that pressure where metal surrounds the die. The flow must then stretch a ring, which adds 2k ln(R/r),
     * until it is easier to pile the metal up beside the die.
     *
     * @param surround the ring's outer width over the die's, on the side where that is least
     */
    static double enclosure(double slenderness, double surround) {
        double piling = PILING - constraint(Math.max(1, slenderness));
        return 1 + Math.min(StrictMath.log(Math.max(1, surround)), piling) / constraint(slenderness);
    }

    /** Under a die wider than the stock is thick, sticking friction raises the pressure. */
    static double constraint(double slenderness) {
        if (slenderness < 1) {
            return 0.75 + 0.25 / slenderness;
        }
        for (int i = 1; i < SLENDERNESS.length; i++) {
            if (slenderness < SLENDERNESS[i]) {
                double along = (slenderness - SLENDERNESS[i - 1]) / (SLENDERNESS[i] - SLENDERNESS[i - 1]);
                return PRESSURE[i - 1] + along * (PRESSURE[i] - PRESSURE[i - 1]);
            }
        }
        return PRESSURE[PRESSURE.length - 1];
    }

    /** Of a blow that goes some distance, where the footprint was taken at this depth. Beyond it, the mean force goes on. */
    double joules(double depth, double distance) {
        return joules(Math.max(0, depth - distance)) * Math.max(1, distance / depth);
    }

    /** Of a blow that goes some distance and takes some joules, where the footprint was taken at this depth. */
    BlowLoad load(double depth, double distance, double joules) {
        double shortBy = Math.max(0, depth - distance);
        double sagged = sagging > 0 ? Math.min(joules, joules(depth - sagging)) : 0;
        BlowLoad squashing = BlowLoad.estimated(
                distance - sagging,
                joules - sagged,
                along -> area(depth - sagging - along * (depth - sagging - shortBy)),
                strain(shortBy));
        return BlowLoad.estimated(sagging, sagged, along -> 1, BlowLoad.NONE.strain())
                .then(squashing, distance - sagging);
    }

    /** The mm2 that bear the load at that point, with the widening of the columns. Metal that still sags bears less. */
    private double area(double shortBy) {
        HeightMap map = print.map;
        double sum = 0;
        for (int row = 0; row < map.rays(); row += map.nx) {
            for (int slice = 0; slice < map.nx; slice++) {
                double pressed = print.pressed[row + slice] - shortBy;
                if (pressed > hinged[slice]) {
                    sum += 1 / Math.max(LEAST_LEFT, 1 - (pressed - hinged[slice]) / map.thickness(row + slice));
                } else if (pressed > 0) {
                    sum += hinging;
                }
            }
        }
        return sum * map.dx * map.dy;
    }

    /** The true strain of the columns under the face at that point, each taken as uniform as deep as a blow works. */
    private FieldStatistics strain(double shortBy) {
        double deep = BlowLoad.WORKED_DEPTH * print.outline.narrowSide();
        return BlowLoad.strain(print.map.rays() / SAMPLED, n -> dent(SAMPLED * n, shortBy) > 0 ? 1 : 0, n -> {
            double pressed = dent(SAMPLED * n, shortBy);
            double height = Math.min(print.map.thickness(SAMPLED * n), deep + pressed);
            return -StrictMath.log(Math.max(LEAST_LEFT, 1 - pressed / height));
        });
    }

    private double dent(int ray, double shortBy) {
        return print.pressed[ray] - shortBy - hinged[ray % hinged.length];
    }

    /** Joules to bring the face to within {@code shortBy} of where the footprint was taken. */
    private double joules(double shortBy) {
        HeightMap map = print.map;
        double sum = 0;
        for (int row = 0; row < map.rays(); row += map.nx) {
            for (int slice = 0; slice < map.nx; slice++) {
                double pressed = print.pressed[row + slice] - shortBy;
                if (pressed > 0) {
                    double bent = pressed < gap[slice] ? pressed : gap[slice];
                    double sagged = bent < hinged[slice] ? bent : hinged[slice];
                    sum += hinging * sagged
                            + BENDING * (bent - sagged)
                            + squashing(pressed - bent, map.top[row + slice] - map.bottom[row + slice]);
                }
            }
        }
        return pressure * sum * map.dx * map.dy / 1000;
    }

    /** A column widens as it shortens, so its work goes with the true strain. This is that times its height. */
    private static double squashing(double lost, double height) {
        if (!(3 * lost < height)) {
            return -height * StrictMath.log(Math.max(LEAST_LEFT, 1 - lost / height));
        }
        // This series for the logarithm is within a millionth here, and far quicker.
        double t = lost / (2 * height - lost);
        double square = t * t;
        return height * t * (2 + square * (2 / 3.0 + square * (2 / 5.0 + square * (2 / 7.0))));
    }

    /**
     * How far some energy takes the face towards the footprint, which was taken at this depth; empty if it takes it beyond. The
     * work goes nearly as a power of the travel, so secants between logarithms need few steps. Halving takes over if one strays.
     */
    OptionalDouble travelFor(double energy, double depth) {
        double travel = depth;
        double work = joules(0);
        if (work < energy) {
            return OptionalDouble.empty();
        }
        double low = 0;
        double high = depth;
        double power = 1.5;
        for (int step = 0; Math.abs(work - energy) >= CLOSE * energy && high - low > CLOSE * depth; step++) {
            double secant = travel * StrictMath.pow(energy / work, 1 / power);
            double next = step < MOST_SECANTS && secant > low && secant < high ? secant : (low + high) / 2;
            double found = joules(depth - next);
            power = StrictMath.log(found / work) / StrictMath.log(next / travel);
            travel = next;
            work = found;
            low = work < energy ? travel : low;
            high = work < energy ? high : travel;
        }
        return OptionalDouble.of(Math.abs(work - energy) >= CLOSE * energy ? low : travel);
    }

    /** Whether all of a footprint takes less than some energy however the piece bends, which need then not be worked out. */
    static boolean surelyTakesLess(Footprint print, double pressure, double energy) {
        HeightMap map = print.map;
        double sum = 0;
        for (int ray = 0; ray < map.rays(); ray++) {
            if (print.pressed[ray] > 0) {
                double height = map.thickness(ray);
                double left = 1 - print.pressed[ray] / height;
                if (!(left > LEAST_LEFT)) {
                    return false;
                }
                // Squashing costs more than bending, and this is never less than the true strain.
                sum += print.pressed[ray] * (1 + 1 / left) / 2;
            }
        }
        return pressure * sum * map.dx * map.dy / 1000 < energy;
    }
}
