package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.solver.internal.transfer.DropProfile;
import java.util.Arrays;

/**
 * How far each slice across the bar goes down before it is squashed.
 *
 * <p>A slice that stands clear of the anvil drops onto it, and then sinks until it bears on the anvil as widely as the
 * hammer bears on it, which is what gives a round bar two flats. Its neighbours follow as far as they can. The motion
 * is a shear, so it keeps the volume.
 */
final class AnvilDrop {
    private static final double STEEPEST = 0.5;

    /** Edge lengths. Metal this near to the anvil rests on it. */
    private static final double TOUCHING = 1e-6;

    /** Edge lengths. A bend that is smaller than this is not worth the reworking of a whole end. */
    private static final double SLIGHT = 0.03;

    private AnvilDrop() {}

    /** The result includes {@code sag}, by which the bar has first bent at its hinges. */
    static DropProfile under(WorkingSurface surface, Footprint print, DropProfile sag) {
        if (restsOnAnvil(print, TOUCHING * surface.edge)) {
            return sag;
        }
        Span length = surface.whole.length;
        double spacing = spacing(surface);
        int count = points(surface);
        HeightMap section = print.map.section(surface);
        double[] push = new double[count];
        // Only the points under the face are pushed. One to spare on each side covers rounding.
        int first = (int) Math.max(0, (print.map.alongX().low() - length.low()) / spacing - 1);
        int end = (int) Math.min(count, (print.map.alongX().high() - length.low()) / spacing + 2);
        surface.workerPool.share(Math.max(0, end - first), 2000, (from, to) -> {
            double[] pressed = new double[print.map.ny];
            double[] bottoms = new double[section.ny];
            for (int n = first + from; n < first + to; n++) {
                int slice = (int) Math.floor(
                        (length.low() + n * spacing - print.map.alongX().low()) / section.dx);
                if (slice >= 0 && slice < section.nx) {
                    double sagged = Math.max(0, sag.at(length.low() + n * spacing));
                    push[n] = Math.max(0, balance(print, section, slice, pressed, bottoms) - sagged);
                }
            }
        });
        if (Arrays.stream(push).allMatch(pushed -> pushed == 0)) {
            return sag;
        }
        double[] room = surface.whole.clearance(spacing, count);
        Arrays.setAll(room, n -> room[n] - sag.at(length.low() + n * spacing));
        Arrays.setAll(room, n -> Math.max(room[n] < TOUCHING * surface.edge ? 0 : room[n], push[n]));
        // A beam yields in bending, before the face can dent it, only beyond this lever from a support.
        double height = print.thickness;
        Span breadth = surface.breadth(print.map.alongX());
        double lever = Math.max(0, breadth.length() * height * height / (6 * print.area) - height / 2);
        stiffen(room, (int) (lever / spacing), STEEPEST * spacing);
        double[] drop = new double[count];
        for (int n = 0; n < count; n++) {
            drop[n] = Math.min(room[n], Math.max(push[n], n > 0 ? drop[n - 1] : 0));
        }
        for (int n = count - 2; n >= 0; n--) {
            drop[n] = Math.min(room[n], Math.max(drop[n], drop[n + 1]));
        }
        level(drop, push, 0, 1, SLIGHT * surface.edge);
        level(drop, push, count - 1, -1, SLIGHT * surface.edge);
        Arrays.setAll(drop, n -> drop[n] + sag.at(length.low() + n * spacing));
        return new DropProfile(length.low(), spacing, drop);
    }

    /** The same drop, but for any metal that it would take into the anvil. */
    static DropProfile stoppedAtAnvil(WorkingSurface surface, DropProfile drop) {
        Span length = surface.whole.length;
        double spacing = spacing(surface);
        double[] room = surface.whole.clearance(spacing, points(surface));
        Arrays.setAll(room, n -> Math.min(room[n], drop.at(length.low() + n * spacing)));
        return new DropProfile(length.low(), spacing, room);
    }

    private static double spacing(WorkingSurface surface) {
        return Math.max(surface.edge, surface.whole.length.length() / (DropProfile.MOST_POINTS - 2));
    }

    private static int points(WorkingSurface surface) {
        return (int) (surface.whole.length.length() / spacing(surface)) + 2;
    }

    /** Whether the anvil already bears wherever the hammer does. */
    private static boolean restsOnAnvil(Footprint print, double gap) {
        for (int ray = 0; ray < print.map.rays(); ray++) {
            if (print.pressed[ray] > 0 && print.map.bottom[ray] > gap) {
                return false;
            }
        }
        return true;
    }

    /** From one end inwards, slices that would drop little more than it drop just as far, so that they move as one. */
    private static void level(double[] drop, double[] push, int end, int inwards, double slight) {
        for (int n = end; push[n] == 0 && drop[n] < drop[end] + slight; n += inwards) {
            drop[n] = drop[end];
        }
    }

    /**
     * The least drop at which the anvil touches as much of the slice as the hammer does. The two arrays are room for the
     * rays that either could touch.
     */
    private static double balance(Footprint print, HeightMap section, int slice, double[] pressed, double[] bottoms) {
        double soft = 0.05 * print.deepest;
        double low = 0;
        double high = print.deepest;
        int over = 0;
        for (int ray = slice; ray < print.map.rays(); ray += print.map.nx) {
            if (print.pressed[ray] > 0) {
                pressed[over++] = print.pressed[ray];
            }
        }
        int under = 0;
        for (int ray = slice; ray < section.rays(); ray += section.nx) {
            if (section.bottom[ray] < high + 2 * soft) {
                bottoms[under++] = section.bottom[ray];
            }
        }
        double perSoft = 1 / soft;
        for (int round = 0; round < 14; round++) {
            double drop = round == 0 ? 0 : (low + high) / 2;
            double excess = 0;
            for (int n = 0; n < over; n++) {
                excess += print.map.dy * touch((pressed[n] - drop) * perSoft);
            }
            // Once there is no excess, more of the anvil changes nothing.
            for (int n = 0; n < under && excess > 0; n++) {
                // A tenth to spare, so that a flat bar under a flat face stays put whatever the rays' rounding.
                excess -= 1.1 * section.dy * touch((drop - bottoms[n]) * perSoft + 1);
            }
            if (excess > 0) {
                low = drop;
            } else if (round == 0) {
                return 0;
            } else {
                high = drop;
            }
        }
        return high;
    }

    private static double touch(double overlap) {
        return overlap <= 0 ? 0 : overlap >= 1 ? 1 : overlap;
    }

    /** Lowers the limit to that of any point within the lever, and lets it rise by at most one step a point. */
    private static void stiffen(double[] room, int lever, double step) {
        double[] free = room.clone();
        for (int n = 0; n < room.length; n++) {
            for (int m = Math.max(0, n - lever); m < room.length && m - n <= lever; m++) {
                room[n] = Math.min(room[n], free[m]);
            }
        }
        for (int n = 1; n < room.length; n++) {
            room[n] = Math.min(room[n], room[n - 1] + step);
        }
        for (int n = room.length - 2; n >= 0; n--) {
            room[n] = Math.min(room[n], room[n + 1] + step);
        }
    }
}
