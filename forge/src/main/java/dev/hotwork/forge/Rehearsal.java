package dev.hotwork.forge;

import dev.hotwork.forge.internal.validation.BentStock;
import java.time.Duration;
import java.util.SplittableRandom;
import org.joml.Vector3d;

/**
 * Works scrap as a player would, so that Java compiles the code of a blow before the first real one. The JIT compiles only
 * the branches that it has seen taken, so the blows vary, and go to both solvers.
 */
final class Rehearsal {
    private static final int BARS = 3;
    private static final int HEATS_A_BAR = 4;
    private static final int BLOWS_A_HEAT = 10;
    private static final int BLOWS = BARS * HEATS_A_BAR * BLOWS_A_HEAT;
    private static final Duration FRAME = Duration.ofMillis(16);

    /** About the share of the time that the backend takes to warm its kernels, before any blow. */
    private static final double KERNELS = 0.35;

    /** The share of their strength that the first blows get, which is too little to flatten the bowed bar. */
    private static final double TAP = 0.05;

    private final Forge forge;
    private final SplittableRandom random = new SplittableRandom(1);

    Rehearsal(Forge forge) {
        this.forge = forge;
    }

    void run(ProgressListener listener) {
        if (!forge.backend.warmUp(share -> listener.goOn(KERNELS * share))) {
            return;
        }
        for (int bar = 0, left = BLOWS; bar < BARS; bar++) {
            try (Workpiece scrap = forge.workpiece(stock(bar)).build()) {
                SurfaceFeed feed = scrap.surface().feed(Space.Y_UP, Channel.NORMAL, Channel.HEAT);
                for (int heat = 0; heat < HEATS_A_BAR; heat++) {
                    for (int blow = 0; blow < BLOWS_A_HEAT; blow++) {
                        strike(scrap, bar == 0 && heat == 0 ? TAP : 1);
                        scrap.advance(FRAME);
                        feed.publish();
                        if (!listener.goOn(1 - (1 - KERNELS) * --left / BLOWS)) {
                            return;
                        }
                    }
                    scrap.rotate(Axis.X, random.nextDouble(87, 93));
                    scrap.heat(scrap.material().forgingHeat());
                }
            }
        }
    }

    /** The first is bowed. It bends on the lattice under a light blow, and at hinges under a heavy one. */
    private static Shape stock(int bar) {
        return bar == 0 ? BentStock.arc(350, 25, 20, 20) : Shapes.box(150, 20, 20);
    }

    private void strike(Workpiece scrap, double strength) {
        Face face =
                switch (random.nextInt(6)) {
                    case 0 -> Face.ball(15);
                    case 1 -> Face.peen(5, 40, 90);
                    case 2 -> Face.crowned(35, 100);
                    default -> Face.flat(35).tilted(random.nextDouble(-3, 3), random.nextDouble(-3, 3));
                };
        Vector3d above =
                new Vector3d(random.nextDouble(), 0.5, 2).mul(scrap.size()).add(scrap.min());
        Blow blow = Blow.energy(face, strength * random.nextDouble(20, 100));
        scrap.pick(above, new Vector3d(0, 0, -1))
                .ifPresent(hit -> scrap.strike(
                        random.nextInt(8) == 0 ? Blow.dent(hit.point(), hit.normal(), 8, 1, 1) : blow.at(hit)));
    }
}
