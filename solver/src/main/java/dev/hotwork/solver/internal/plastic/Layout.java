package dev.hotwork.solver.internal.plastic;

import dev.hotwork.solver.internal.kernels.PlasticSlots;
import dev.hotwork.solver.internal.plastic.Problem.Touch;
import java.util.Arrays;
import org.joml.Vector3d;

/** Writes a problem and a first guess into the kernels' arrays, and reads the solution back. */
final class Layout {
    /** The air's viscosity, as a share of the flowing metal's. It carries the motion on smoothly outside the metal. */
    private static final double AIR = 1e-3;

    /** Metal only creeps at under this share of the mean strain, which keeps its viscosity finite. */
    private static final double CREEP = 0.1;

    /** Even smooth dies hold the piece in its place. */
    private static final double LEAST_FRICTION = 0.002;

    private final PlasticSteps steps;
    private final Problem problem;
    private final Cells cells;
    private final int first;
    private final int stride;

    Layout(PlasticSteps steps, Levels levels, Problem problem) {
        this.steps = steps;
        this.problem = problem;
        cells = problem.cells;
        first = levels.first(0);
        stride = levels.stride;
    }

    void write() {
        double strain = problem.usualStrain;
        double softest = problem.flowStresses().getMin();
        cells.forEach((cell, i, j, k) -> {
            put(cell, PlasticSlots.VOLUME, problem.volume[cell]);
            put(cell, PlasticSlots.SHRINKAGE, problem.shrinkage[cells.index(i, j, 0)]);
            put(cell, PlasticSlots.AIR, AIR * softest / (3 * strain) * cells.volume(i, j, k));
            put(cell, PlasticSlots.VISCOSITY, problem.flowStress[cell] / (3 * strain));
            put(cell, PlasticSlots.EXPONENT, problem.sensitivity[cell] - 1);
        });
        for (int at = 0; at < problem.held.length; at++) {
            put(at / 3, PlasticSlots.HELD + at % 3, problem.held[at] ? 1 : 0);
        }
        writeTouches();
        double creep = CREEP
                * Math.min(
                        strain,
                        problem.displaced() / Arrays.stream(problem.volume).sum());
        steps.args[PlasticSlots.INVERSE_STRAIN] = (float) (1 / strain);
        steps.args[PlasticSlots.CREEP] = (float) (creep * creep);
        steps.args[PlasticSlots.LOG_CREEP] = (float) StrictMath.log(creep / strain);
    }

    /** The dies' net sideways push is left out: the tongs take it, so the metal under the face stays there. */
    private void writeTouches() {
        Vector3d push = new Vector3d();
        for (Touch touch : problem.touches) {
            if (touch.top() && touch.overlap() > 0) {
                push.fma(touch.area(), new Vector3d(touch.slopeX(), touch.slopeY(), 1));
            }
        }
        push.div(Math.max(push.z, Double.MIN_NORMAL));
        for (Touch touch : problem.touches) {
            int layer = cells.z().cellAt(touch.z());
            int cell = touch.column() + layer * cells.plane();
            double steep = touch.slopeX() * touch.slopeX() + touch.slopeY() * touch.slopeY();
            boolean tongs = touch.top() || touch.slopeX() != 0 || touch.slopeY() != 0;
            int at = slot(touch) * PlasticSlots.CONTACT;
            float[] out = steps.contacts;
            out[at + PlasticSlots.AREA] = (float) touch.area();
            out[at + PlasticSlots.LAYER] = layer;
            out[at + PlasticSlots.PLACE] = (float) cells.x().along(touch.column() % cells.row(), touch.x());
            out[at + PlasticSlots.PLACE + 1] = (float) cells.y().along(touch.column() / cells.row(), touch.y());
            out[at + PlasticSlots.PLACE + 2] = (float) cells.z().along(layer, touch.z());
            out[at + PlasticSlots.OVERLAP] = (float) touch.overlap();
            out[at + PlasticSlots.SLOPE] = (float) touch.slopeX();
            out[at + PlasticSlots.SLOPE + 1] = (float) touch.slopeY();
            out[at + PlasticSlots.THRUST] = (float) (touch.slopeX() - (tongs ? push.x : 0));
            out[at + PlasticSlots.THRUST + 1] = (float) (touch.slopeY() - (tongs ? push.y : 0));
            out[at + PlasticSlots.GRIP] = (float) (Math.max(LEAST_FRICTION, problem.friction)
                    * problem.flowStress[cell]
                    / Math.sqrt(3)
                    * (1 + Math.min(1, steep)));
        }
    }

    private static int slot(Touch touch) {
        return 2 * touch.column() + (touch.top() ? 0 : 1);
    }

    /** Starts from the flow stress on every contact that is bearing. */
    void guess() {
        int pressed = -1;
        for (Touch touch : problem.touches) {
            pressed = touch.overlap() > 0 ? touch.column() : pressed;
            int cell = touch.column() + cells.z().cellAt(touch.z()) * cells.plane();
            steps.contacts[slot(touch) * PlasticSlots.CONTACT + PlasticSlots.TRACTION + 2] =
                    touch.column() == pressed ? (float) problem.flowStress[cell] : 0;
        }
    }

    /** Starts from an earlier solution. */
    void guess(Solution earlier) {
        Vector3d u = new Vector3d();
        cells.forEachNode((node, i, j, k) -> {
            earlier.motionAt(cells.x().line(i), cells.y().line(j), cells.z().line(k), u);
            for (int axis = 0; axis < 3; axis++) {
                steps.motion[first + node + axis * stride] = problem.held[3 * node + axis] ? 0 : (float) u.get(axis);
            }
        });
        cells.forEach((cell, i, j, k) -> {
            int old = earlier.cells.cellAt(
                    cells.x().middle(i), cells.y().middle(j), cells.z().middle(k));
            put(cell, PlasticSlots.LOG_STRAIN, earlier.logStrain[old]);
            put(cell, PlasticSlots.MEAN_STRESS, earlier.meanStress[old]);
        });
        for (Touch touch : problem.touches) {
            int old = 2
                            * earlier.cells.cellAt(
                                    touch.x(), touch.y(), earlier.cells.z().low())
                    + slot(touch) % 2;
            System.arraycopy(
                    earlier.traction,
                    3 * old,
                    steps.contacts,
                    slot(touch) * PlasticSlots.CONTACT + PlasticSlots.TRACTION,
                    3);
        }
    }

    /** The motion, the metal and the contacts must be current on the host. */
    Solution read(double work) {
        Solution solution = new Solution(cells, work);
        for (int at = 0; at < solution.motion.length; at++) {
            solution.motion[at] = problem.held[at] ? 0 : steps.motion[first + at / 3 + at % 3 * stride];
        }
        copy(PlasticSlots.STRAIN, solution.strain);
        copy(PlasticSlots.LOG_STRAIN, solution.logStrain);
        copy(PlasticSlots.MEAN_STRESS, solution.meanStress);
        for (Touch touch : problem.touches) {
            System.arraycopy(
                    steps.contacts,
                    slot(touch) * PlasticSlots.CONTACT + PlasticSlots.TRACTION,
                    solution.traction,
                    3 * slot(touch),
                    3);
        }
        return solution;
    }

    private void put(int cell, int channel, double value) {
        steps.metal[first + cell + channel * stride] = (float) value;
    }

    private void copy(int channel, float[] out) {
        System.arraycopy(steps.metal, first + channel * stride, out, 0, out.length);
    }
}
