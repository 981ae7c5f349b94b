package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.abs;
import static dev.hotwork.solver.internal.backend.FloatMath.max;
import static dev.hotwork.solver.internal.backend.FloatMath.min;
import static dev.hotwork.solver.internal.backend.FloatMath.sqrt;
import static dev.hotwork.solver.internal.kernels.ControlSlots.ADVANCE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.AGILITY;
import static dev.hotwork.solver.internal.kernels.ControlSlots.BOLDNESS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.DISPLACED;
import static dev.hotwork.solver.internal.kernels.ControlSlots.DRIFT;
import static dev.hotwork.solver.internal.kernels.ControlSlots.FIRMNESS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.FORCE_SCALE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.INCREMENTS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.LAST_FORCE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.LAST_RESIDUAL;
import static dev.hotwork.solver.internal.kernels.ControlSlots.LEAST_FORCE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.LEAST_RATE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.LEAST_STRIDE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.LOSS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.MEAN_RATE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.MEAN_STRAIN;
import static dev.hotwork.solver.internal.kernels.ControlSlots.MOST_INCREMENTS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.MOST_ROUNDS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.NOT_CONVERGED;
import static dev.hotwork.solver.internal.kernels.ControlSlots.PEAK_RATE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.PEAK_SPIN;
import static dev.hotwork.solver.internal.kernels.ControlSlots.PEAK_WEAR;
import static dev.hotwork.solver.internal.kernels.ControlSlots.READINGS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.RESHAPE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.RESIDUAL;
import static dev.hotwork.solver.internal.kernels.ControlSlots.ROUNDS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.RUNNING;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SINK_SHARE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SPENT;
import static dev.hotwork.solver.internal.kernels.ControlSlots.STATUS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.STRAIN_STEP;
import static dev.hotwork.solver.internal.kernels.ControlSlots.STRIDE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.STRIDE_LIMIT;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUMS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_CHANGE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_FLOW;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_FORCE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_MISFIT;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_NODE_CHANGE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_PARTS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_POWER;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_POWER_RATE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_PRESSED_AREA;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_PRESSURE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_RUBBING;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_UNBALANCED;
import static dev.hotwork.solver.internal.kernels.ControlSlots.TOLERANCE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.TRAVEL;
import static dev.hotwork.solver.internal.kernels.ControlSlots.TRAVEL_LIMIT;
import static dev.hotwork.solver.internal.kernels.ControlSlots.TURN;
import static dev.hotwork.solver.internal.kernels.ControlSlots.WORK;
import static dev.hotwork.solver.internal.kernels.ControlSlots.WORK_LIMIT;
import static dev.hotwork.solver.internal.kernels.ControlSlots.WORN;

import dev.hotwork.solver.internal.backend.Parallel;

/**
 * Steers a lattice stroke from round to round, so that a device needs nothing from the host until the stroke ends. The
 * metal moves only through an increment whose solve has converged.
 *
 * <p>Its constants were tuned for the fewest steps on bars, rings, tubes, plates and the blade recipe.
 */
public final class ControlKernels {
    /** The first increment starts from rest, and so takes at least this many rounds. */
    private static final int FIRST_ROUNDS = 4;

    /** An increment that has not converged is halved each time that it has had this many more rounds. */
    private static final int PATIENCE = 50;

    /** The most radians that any cell turns in an increment, and the most strain that it takes. */
    private static final float TURN_STEP = 0.2f;

    private static final float PEAK_STEP = 0.45f;

    /** A lattice is worn once the mean strain, or the turn, has reached these. */
    private static final float MOST_STRAIN = 0.3f;

    private static final float MOST_TURN = 0.45f;

    /** An increment that is within this share of ending the stroke is scaled to end it exactly. */
    private static final float NEARLY = 0.06f;

    /** The tongs' penalty, against the blow's force. */
    public static final float TONGS_FIRMNESS = 0.3f;

    /** No increment is taken with a residual over this. The host's tolerance doubles in this many rounds, on its way there. */
    public static final float MOST_RESIDUAL = 0.05f;

    private static final float SLACKENING = 30f;

    /** What a step's movement counts for in the residual, and what the last round's residual does. */
    private static final float MOVEMENT = 0.6f;

    private static final float MEMORY = 0.4f;

    /** Millimetres. A contact's misfit is a share of the stride or of this, whichever is less, so that it stays unseen. */
    private static final float FINE_STRIDE = 1f;

    /** The stride is set by a solve whose residual is under this. In the first few rounds it goes part of the way anyhow. */
    private static final float TRUSTED = 0.05f;

    private static final float EARLY_ROUNDS = 4f;
    private static final float EARLY_TRUST = 0.5f;

    /** Each time that patience runs out, the nodes' steps are multiplied by this, down to the least. */
    private static final float CAUTION = 0.6f;

    private static final float LEAST_BOLDNESS = 0.2f;

    /** A scale may gain this many times itself in an increment's first round, and an eighth of that after this many. */
    private static final float QUICK = 2f;

    private static final float CALM = 24f;

    /** Velocities drift if their running share of the change is over this. Each such round softens the penalties. */
    private static final float DRIFTING = 0.85f;

    private static final float DRIFT_FOLLOWING = 0.15f;
    private static final float SOFTENING = 0.8f;
    private static final float LEAST_FIRMNESS = 0.15f;

    /** A residual over this is a slow wave's and no drift, and softening would only swell that. */
    private static final float WAVE = 0.3f;

    /** A residual that no solve comes back from. */
    private static final float RUN_AWAY = 1e9f;

    private ControlKernels() {}

    /**
     * Judges the round that has ended: takes the increment, or changes its stride, or ends the stroke. It is serial, and
     * its range is one iteration. Once the stroke has ended, more rounds move nothing.
     */
    public static void steerStroke(int[] range, float[] sums, float[] control, float[] tongs) {
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            total(sums);
            control[ADVANCE] = 0f;
            control[RESHAPE] = 0f;
            if (control[STATUS] == RUNNING) {
                control[ROUNDS] += 1f;
                control[ControlSlots.ALL_ROUNDS] += 1f;
                float power = sums[SUM_POWER] + sums[SUM_RUBBING];
                float force = max(sums[SUM_FORCE], power);
                // A residual that has only dipped on its way through a slow wave is not to be believed.
                float latest = residual(sums, max(force, control[LEAST_FORCE]), control[STRIDE]);
                float residual = max(latest, MEMORY * control[LAST_RESIDUAL]);
                control[LAST_RESIDUAL] = latest;
                float longest = longestStride(sums, control);
                float wanted = wantedStride(control, power, force, longest);
                float ending = endingShare(control, power);

                // A device's min may pass over a NaN, which a comparison does not.
                if (min(readiness(control, residual, longest, wanted, ending), latest < RUN_AWAY ? 1f : -1f) > 0f) {
                    take(sums, control, min(ending, ending < 1f + NEARLY ? 1f + NEARLY : 1f), power);
                    control[RESIDUAL] = max(control[RESIDUAL], residual);
                    control[LAST_FORCE] = force;
                    control[STATUS] = ending < 1f + NEARLY ? SPENT : wear(sums, control) > 1f ? WORN : RUNNING;
                    control[STRIDE] = wantedStride(control, force, force, longest);
                } else {
                    retry(control, residual, wanted, longest);
                }
                control[ControlSlots.REMEASURE] = Lookup.positive(control[RESHAPE] - control[STATUS]);
                rescale(sums, control, force);
                soften(sums, control, latest);
                tongs[LatticeSlots.TONGS_PENALTY] = TONGS_FIRMNESS * control[FIRMNESS] * control[FORCE_SCALE];
            }
        }
    }

    /** Adds the parts up into the first. */
    private static void total(float[] sums) {
        for (int at = SUMS; at < SUMS * SUM_PARTS; at += SUMS) {
            for (int slot = 0; slot < SUMS; slot++) {
                sums[slot] = slot < PEAK_RATE ? sums[slot] + sums[at + slot] : max(sums[slot], sums[at + slot]);
            }
        }
    }

    /**
     * The worst of three shares: how far the last step moved the velocities and the stresses, how much of the blow's power is
     * out of balance, and how far the contacts are from just touching.
     */
    private static float residual(float[] sums, float force, float stride) {
        float moving = MOVEMENT * sqrt(abs(sums[SUM_CHANGE] + sums[SUM_NODE_CHANGE]) / force);
        float misfit = sums[SUM_MISFIT] / max(sums[SUM_PRESSURE], force) * max(1f, stride / FINE_STRIDE);
        return max(max(moving, misfit), abs(sums[SUM_UNBALANCED]) / force);
    }

    /** The longest over which the present velocities stay true. */
    private static float longestStride(float[] sums, float[] control) {
        float limit = max(
                meanRate(sums, control) / control[STRAIN_STEP],
                max(sums[PEAK_RATE] / PEAK_STEP, sums[PEAK_SPIN] / TURN_STEP));
        return min(max(1f / (limit + 1e-9f), control[LEAST_STRIDE]), control[STRIDE_LIMIT]);
    }

    /** Weighted by the power, and fading to nothing with that. */
    private static float meanRate(float[] sums, float[] control) {
        return sums[SUM_POWER_RATE] / max(sums[SUM_POWER], control[LEAST_FORCE]);
    }

    /** What is left of the stroke in equal strides. The work grows with the stride at the rate of the final force. */
    private static float wantedStride(float[] control, float power, float force, float longest) {
        float stride = control[STRIDE];
        float unspent = control[WORK_LIMIT] - control[WORK] - stride * power;
        float left = min(control[TRAVEL_LIMIT] - control[TRAVEL], stride + unspent / max(force, control[LEAST_FORCE]));
        float strides = min(left / longest, 1e6f);
        return max(left / ((int) (strides + 0.85f) + (strides < 0.15f ? 1 : 0)), 1e-7f);
    }

    /** The share of the present increment that would end the stroke. */
    private static float endingShare(float[] control, float power) {
        return min(control[TRAVEL_LIMIT] - control[TRAVEL], (control[WORK_LIMIT] - control[WORK]) / (power + 1e-9f))
                / control[STRIDE];
    }

    /**
     * Positive if the increment is solved, and of a fit length. The longer it has taken, the less that length matters. It is
     * the least of several margins, since TornadoVM 5.2 miscompiles the same as a chain of conditions.
     */
    private static float readiness(float[] control, float residual, float longest, float wanted, float ending) {
        float rounds = control[ROUNDS];
        float leeway = 1f + 0.02f * rounds;
        float stride = control[STRIDE];
        float solved =
                min(MOST_RESIDUAL, control[TOLERANCE] * (1f + rounds * rounds / (SLACKENING * SLACKENING))) - residual;
        float underWay = rounds + FIRST_ROUNDS * control[INCREMENTS] - FIRST_ROUNDS + 0.5f;
        float shortEnough = min(1.3f * leeway * longest - stride * min(ending, 1f), ending * leeway - 1f + NEARLY);
        float longEnough = max(1f + NEARLY - ending, stride * leeway * leeway - 0.5f * wanted);
        return min(min(solved, underWay), min(shortEnough, longEnough));
    }

    private static void take(float[] sums, float[] control, float share, float power) {
        float advance = share * control[STRIDE];
        int reading = READINGS + 2 * (int) control[INCREMENTS];
        control[reading] = advance;
        control[reading + 1] = power;
        control[INCREMENTS] += 1f;
        control[ADVANCE] = advance;
        control[RESHAPE] = 1f;
        control[ROUNDS] = 0f;
        control[TRAVEL] += advance;
        control[WORK] += advance * power;
        control[DISPLACED] += advance * displacing(sums);
        control[MEAN_STRAIN] += advance * meanRate(sums, control);
        control[TURN] += advance * sums[PEAK_SPIN];
    }

    /** The dies' area times their speed, unless the metal mostly gives way under them without straining. */
    private static float displacing(float[] sums) {
        return min(sums[SUM_PRESSED_AREA], sums[SUM_FLOW]);
    }

    /** Over 1 once a new lattice is needed. */
    private static float wear(float[] sums, float[] control) {
        float overall = max(control[MEAN_STRAIN] / MOST_STRAIN, control[TURN] / MOST_TURN);
        float local = sums[PEAK_WEAR] + control[ADVANCE] * sums[PEAK_RATE] / TallyKernels.WORN_STRAIN;
        return max(max(overall, local), (control[INCREMENTS] + 0.5f) / MOST_INCREMENTS);
    }

    /** Draws the stride towards what is wanted, as far as the residual lets that be trusted. */
    private static void retry(float[] control, float residual, float wanted, float longest) {
        float rounds = control[ROUNDS];
        float stride = control[STRIDE];
        float early = rounds <= EARLY_ROUNDS ? EARLY_TRUST : 0f;
        float trust = residual < TRUSTED ? 1f : longest < 0.5f * stride ? 0.5f : early;
        if (min(0.5f - ((int) rounds) % PATIENCE, residual - MOST_RESIDUAL) > 0f) {
            control[STRIDE_LIMIT] = max(0.5f * stride, min(stride, 0.5f * control[LEAST_STRIDE]));
            control[BOLDNESS] = max(LEAST_BOLDNESS, CAUTION * control[BOLDNESS]);
        }
        control[STRIDE] = min(
                control[STRIDE_LIMIT],
                stride
                        + (abs(wanted - stride) > 0.3f * NEARLY * stride ? trust : 0f)
                                * (Lookup.limited(wanted, 0.3f * stride, 2.5f * stride) - stride));
        control[STATUS] = min(control[MOST_ROUNDS] - rounds, control[LAST_RESIDUAL] < RUN_AWAY ? 1f : -1f) > 0f
                ? RUNNING
                : NOT_CONVERGED;
    }

    private static void rescale(float[] sums, float[] control, float force) {
        float rate = control[MEAN_RATE];
        float scale = control[FORCE_SCALE];
        // Penalties settle as the rounds go by. Ones that went on following a slow wave would pump it up.
        float youth = CALM / (CALM + control[ROUNDS]);
        float most = 1f + QUICK * youth * youth * youth;
        control[AGILITY] = most;
        control[MEAN_RATE] =
                Lookup.limited(max(meanRate(sums, control), control[LEAST_RATE]), rate / most, rate * most);
        control[FORCE_SCALE] = Lookup.limited(max(force, control[LEAST_FORCE]), scale / most, scale * most);
        control[SINK_SHARE] = control[LOSS] * displacing(sums) / (sums[SUM_FLOW] + 1e-20f);
    }

    /** Velocities that keep drifting under steady stresses need lower penalties. Each new increment takes some of that back. */
    private static void soften(float[] sums, float[] control, float residual) {
        float all = abs(sums[SUM_NODE_CHANGE]) + sums[SUM_CHANGE] + 1e-20f;
        control[DRIFT] += DRIFT_FOLLOWING * (abs(sums[SUM_NODE_CHANGE]) / all - control[DRIFT]);
        float change =
                control[ROUNDS] == 0f ? 2f : min(control[DRIFT] - DRIFTING, WAVE - residual) > 0f ? SOFTENING : 1f;
        control[FIRMNESS] = Lookup.limited(control[FIRMNESS] * change, LEAST_FIRMNESS, 1f);
    }
}
