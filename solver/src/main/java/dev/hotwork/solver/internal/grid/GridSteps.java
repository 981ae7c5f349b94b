package dev.hotwork.solver.internal.grid;

import static dev.hotwork.solver.internal.backend.Kernel.ADD_DRIFT;
import static dev.hotwork.solver.internal.backend.Kernel.ADD_STRAIN;
import static dev.hotwork.solver.internal.backend.Kernel.ADVECT_POINTS;
import static dev.hotwork.solver.internal.backend.Kernel.BATHE_SURFACE;
import static dev.hotwork.solver.internal.backend.Kernel.CHILL_CELLS;
import static dev.hotwork.solver.internal.backend.Kernel.CHILL_SURFACE;
import static dev.hotwork.solver.internal.backend.Kernel.CLEAR_BLOCK;
import static dev.hotwork.solver.internal.backend.Kernel.CONDUCT_HEAT;
import static dev.hotwork.solver.internal.backend.Kernel.COOL_SURFACE;
import static dev.hotwork.solver.internal.backend.Kernel.COPY_FIELD;
import static dev.hotwork.solver.internal.backend.Kernel.COUNT_NEIGHBOURS;
import static dev.hotwork.solver.internal.backend.Kernel.DERIVE_BLOCK;
import static dev.hotwork.solver.internal.backend.Kernel.DIFFUSE_STRESS;
import static dev.hotwork.solver.internal.backend.Kernel.DISPLACE_FACES;
import static dev.hotwork.solver.internal.backend.Kernel.DISPLACE_NODES;
import static dev.hotwork.solver.internal.backend.Kernel.EXTEND_NODES;
import static dev.hotwork.solver.internal.backend.Kernel.FINISH_TRACE;
import static dev.hotwork.solver.internal.backend.Kernel.HEAT_POTENTIAL;
import static dev.hotwork.solver.internal.backend.Kernel.INJECT_STRESS;
import static dev.hotwork.solver.internal.backend.Kernel.LINK_CELLS;
import static dev.hotwork.solver.internal.backend.Kernel.MOVE_ENDS;
import static dev.hotwork.solver.internal.backend.Kernel.PREDICT_SQUASH;
import static dev.hotwork.solver.internal.backend.Kernel.RESAMPLE_FIELDS;
import static dev.hotwork.solver.internal.backend.Kernel.RESAMPLE_STRUCTURE;
import static dev.hotwork.solver.internal.backend.Kernel.RESET_PRESSURE;
import static dev.hotwork.solver.internal.backend.Kernel.SAMPLE_FIELDS;
import static dev.hotwork.solver.internal.backend.Kernel.SAMPLE_WINDOW;
import static dev.hotwork.solver.internal.backend.Kernel.SETTLE_FIELDS;
import static dev.hotwork.solver.internal.backend.Kernel.SETTLE_STRUCTURE;
import static dev.hotwork.solver.internal.backend.Kernel.SET_HEAT;
import static dev.hotwork.solver.internal.backend.Kernel.SOAK_METAL;
import static dev.hotwork.solver.internal.backend.Kernel.SOFTEN_METAL;
import static dev.hotwork.solver.internal.backend.Kernel.START_TRACE;
import static dev.hotwork.solver.internal.backend.Kernel.SUM_HEAT;
import static dev.hotwork.solver.internal.backend.Kernel.SURVEY_HEAT;
import static dev.hotwork.solver.internal.backend.Kernel.SWEEP_PRESSURE;
import static dev.hotwork.solver.internal.backend.Kernel.TREAT_METAL;
import static dev.hotwork.solver.internal.backend.Kernel.UNPACK_PRESSURE;
import static dev.hotwork.solver.internal.backend.Kernel.WARM_METAL;

import dev.hotwork.solver.internal.backend.Launch;
import dev.hotwork.solver.internal.backend.Program;
import dev.hotwork.solver.internal.backend.Step;
import dev.hotwork.solver.internal.flow.pressure.PressureArrays;
import dev.hotwork.solver.internal.kernels.GridSlots;
import java.util.ArrayList;
import java.util.List;

/** Every launch and transfer that a piece needs, as data. A range is {from, count}, and starts empty. */
public final class GridSteps {
    /** Points that are advected lie in lines of this many. */
    static final int BATCH_LINE = 16;

    final int[] allCells = new int[2];
    /** All but the first and last plane, for stencils. */
    final int[] innerCells = new int[2];

    /** The cells of a slab for its copy of the stress, and for each of three diffusion steps. */
    public final int[][] slab = new int[4][2];

    /** The lines of the block that {@code dims} describes. */
    final int[] block = new int[2];

    /** The lines in each part of a sum, and in all. */
    final int[] partSizes = new int[2];

    final int[] sumParts = new int[2];
    /** The cells in each part of a survey, and in all. */
    final int[] surveySizes = new int[2];

    final int[] surveyParts = new int[2];

    /** From the first cell that touches steel to the last. */
    public final int[] touchingCells = new int[2];

    final int[] batch = new int[2];
    final int[] batchLines = new int[2];
    final int[] windowCells = new int[2];
    /** All but the first plane. */
    final int[] windowFaces = new int[2];

    final int[] windowColumns = new int[2];
    /** The nodes that have cells on all sides, and their columns. */
    final int[] windowNodes = new int[2];

    final int[] nodeColumns = new int[2];

    final int[] windowPairs = new int[2];
    final int[] windowEnds = new int[2];

    /** For a cell whose trace finds no metal. */
    public final float[] meanEnthalpy = {0};

    final float[] points;

    final Step loadFill;
    public final Step loadArea;
    public final Step loadContact;
    final Step sample;
    final Step setHeat;
    public final Step stepHeat;
    public final Step stepBath;
    public final Step stepOnAnvil;
    public final Step chill;
    public final Step treat;
    public final Step soak;
    public final Step survey;
    final Step sumWork;
    public final Step warm;
    final Step sumHeat;

    public final Step rest;
    public final Step copyStress;
    public final Step keepStress;
    public final Step diffuseThrice;
    public final Step soften;
    public final Step inject;
    public final Step diffuseOut;
    public final Step diffuseBack;
    public final Step keepSpare;
    public final Step decay;
    final Step startFlow;
    final Step sweep;
    final Step finishFlow;
    public final Step advect;

    /** Finds where each cell came from, through the frames. The carries then resample along that. */
    public final Step trace;

    public final Step carryStructure;
    public final Step carry;

    /** The same, along displacements that the host has traced. It leaves the new strain to the next. */
    public final Step carryTraced;

    public final Step addStrain;

    private final List<Step> all = new ArrayList<>();
    private final List<Object> resident = new ArrayList<>();

    GridSteps(GridArrays g, PressureArrays w, float[] table, int batchPoints) {
        points = new float[3 * batchPoints];
        resident.addAll(List.of(points, g.heatSums, g.workSums, g.survey, w.frames));
        resident.addAll(g.resident());
        resident.addAll(w.resident());

        loadFill = add(
                "loadFill",
                Launch.of(COPY_FIELD, allCells, g.incoming, g.fill),
                Launch.of(COUNT_NEIGHBOURS, innerCells, g.dims, g.fill, g.share));
        loadArea = add("loadArea", Launch.of(COPY_FIELD, allCells, g.incoming, g.area));
        loadContact = add("loadContact", Launch.of(COPY_FIELD, allCells, g.incoming, g.contact));
        sample = add("sample", Launch.of(SAMPLE_FIELDS, batch, g.dims, g.fill, g.enthalpy, g.strain, points));

        setHeat = add("setHeat", Launch.of(SET_HEAT, allCells, g.dims, g.args, g.enthalpy));
        Launch potential = Launch.of(HEAT_POTENTIAL, allCells, table, g.fill, g.enthalpy, g.spare);
        Launch conduct = Launch.of(CONDUCT_HEAT, innerCells, g.dims, g.args, g.fill, g.spare, g.drift);
        Launch cool = Launch.of(COOL_SURFACE, innerCells, g.args, table, g.fill, g.area, g.enthalpy, g.drift);
        Launch bathe = Launch.of(BATHE_SURFACE, innerCells, g.dims, g.args, table, g.fill, g.area, g.enthalpy, g.drift);
        Launch touch = Launch.of(CHILL_SURFACE, touchingCells, g.args, table, g.fill, g.contact, g.enthalpy, g.drift);
        Launch drift = Launch.of(ADD_DRIFT, innerCells, g.drift, g.enthalpy);
        stepBath = add("stepBath", potential, conduct, bathe, drift);
        stepHeat = add("stepHeat", potential, conduct, cool, drift);
        stepOnAnvil = add("stepOnAnvil", potential, conduct, cool, touch, drift);
        chill = add("chill", Launch.of(CHILL_CELLS, batch, points, g.args, table, g.fill, g.enthalpy, g.plasticity));
        treat = add("treat", Launch.of(TREAT_METAL, innerCells, g.laws, table, g.fill, g.enthalpy, g.structure));
        soak = add(
                "soak",
                Launch.of(SOAK_METAL, innerCells, g.dims, g.args, g.laws, table, g.fill, g.enthalpy, g.structure));
        survey = add(
                "survey",
                Launch.of(SURVEY_HEAT, surveyParts, surveySizes, g.fill, g.enthalpy, g.drift, g.structure, g.survey));
        sumHeat = add(
                "sumHeat", Launch.of(SUM_HEAT, sumParts, g.dims, partSizes, g.args, g.fill, g.enthalpy, g.heatSums));
        // With arguments of zero, the sum of heat above ambient is a plain sum.
        sumWork = add(
                "sumWork",
                Launch.of(
                        SUM_HEAT, sumParts, g.dims, partSizes, new float[GridSlots.ARGS], g.fill, g.spare, g.workSums));
        warm = add(
                "warm",
                Launch.of(WARM_METAL, block, g.dims, g.args, g.spare, g.enthalpy),
                Launch.of(DERIVE_BLOCK, block, g.dims, table, g.fill, g.enthalpy, g.share, g.plasticity));

        rest = add("rest", Launch.of(CLEAR_BLOCK, block, g.dims, g.displacement));
        copyStress = add("copyStress", Launch.of(COPY_FIELD, slab[0], g.stress, g.spare));
        keepStress = add("keepStress", Launch.of(COPY_FIELD, innerCells, g.working, g.stress));
        diffuseThrice = add(
                "diffuseThrice",
                diffuse(g, slab[1], g.spare, g.working),
                diffuse(g, slab[2], g.working, g.spare),
                diffuse(g, slab[3], g.spare, g.working));
        soften = add("soften", Launch.of(SOFTEN_METAL, allCells, table, g.fill, g.enthalpy, g.plasticity));

        inject = add("inject", Launch.of(INJECT_STRESS, block, g.dims, g.args, g.share, g.stress, g.spare));
        diffuseOut = add("diffuseOut", diffuse(g, innerCells, g.working, g.spare));
        diffuseBack = add("diffuseBack", diffuse(g, innerCells, g.spare, g.working));
        keepSpare = add("keepSpare", Launch.of(COPY_FIELD, allCells, g.spare, g.working));
        decay = add(
                "decay",
                diffuse(g, innerCells, g.stress, g.spare),
                Launch.of(COPY_FIELD, innerCells, g.spare, g.stress));

        startFlow = add(
                "startFlow",
                Launch.of(
                        SAMPLE_WINDOW,
                        windowColumns,
                        w.shape,
                        w.window,
                        w.columns,
                        w.fill,
                        g.dims,
                        g.share,
                        g.working,
                        g.plasticity,
                        w.mobility,
                        w.weight),
                Launch.of(PREDICT_SQUASH, windowColumns, w.shape, w.window, w.columns, w.weight, w.squash),
                Launch.of(LINK_CELLS, windowColumns, w.shape, w.window, w.columns, w.fill, w.mobility, w.links),
                Launch.of(
                        RESET_PRESSURE, windowCells, w.shape, w.window, w.fill, w.links, w.squash, w.terms, w.packed));
        sweep = add(
                "sweep",
                Launch.of(SWEEP_PRESSURE, windowPairs, new int[] {0}, w.shape, w.window, w.terms, w.packed),
                Launch.of(SWEEP_PRESSURE, windowPairs, new int[] {1}, w.shape, w.window, w.terms, w.packed));
        finishFlow = add(
                "finishFlow",
                Launch.of(UNPACK_PRESSURE, windowCells, w.packed, w.pressure),
                Launch.of(DISPLACE_FACES, windowFaces, w.shape, w.window, w.links, w.squash, w.pressure, w.faces),
                Launch.of(DISPLACE_NODES, windowNodes, w.shape, w.fill, w.faces, w.nodes, w.wetted),
                Launch.of(EXTEND_NODES, nodeColumns, w.shape, w.columns, w.wetted, w.nodes),
                Launch.of(MOVE_ENDS, windowEnds, w.shape, w.window, w.fill, w.faces, w.frames));
        advect = add(
                "advect",
                Launch.of(
                        ADVECT_POINTS,
                        batchLines,
                        new VoxelLayout(1, 0, 0, 0, BATCH_LINE, batchPoints / BATCH_LINE, 1).dims(),
                        w.shape,
                        w.frames,
                        w.nodes,
                        points));

        // The strain passes through three fields that are worked out afresh afterwards.
        Launch resample = Launch.of(
                RESAMPLE_FIELDS,
                block,
                g.dims,
                meanEnthalpy,
                g.fill,
                g.incoming,
                g.displacement,
                g.working,
                g.enthalpy,
                g.strain,
                g.stress,
                g.spare,
                g.share,
                g.plasticity,
                g.area);
        trace = add(
                "trace",
                Launch.of(START_TRACE, block, g.dims, g.args, g.incoming, g.displacement),
                Launch.of(ADVECT_POINTS, block, g.dims, w.shape, w.frames, w.nodes, g.displacement),
                Launch.of(FINISH_TRACE, block, g.dims, g.args, g.displacement));
        carryStructure = add(
                "carryStructure",
                Launch.of(
                        RESAMPLE_STRUCTURE,
                        block,
                        g.dims,
                        g.fill,
                        g.incoming,
                        g.displacement,
                        g.structure,
                        g.share,
                        g.plasticity,
                        g.area,
                        g.spare,
                        g.drift),
                Launch.of(
                        SETTLE_STRUCTURE, block, g.dims, g.share, g.plasticity, g.area, g.spare, g.drift, g.structure));
        carry = add("carry", resample, settle(g, 1));
        carryTraced = add("carryTraced", resample, settle(g, 0));
        addStrain = add("addStrain", Launch.of(ADD_STRAIN, batch, points, g.strain, g.spare, g.laws, g.structure));
    }

    private Launch settle(GridArrays g, int addsStretch) {
        return Launch.of(
                SETTLE_FIELDS,
                block,
                g.dims,
                new int[] {addsStretch},
                g.incoming,
                g.displacement,
                g.share,
                g.plasticity,
                g.area,
                g.spare,
                g.fill,
                g.enthalpy,
                g.strain,
                g.laws,
                g.structure);
    }

    private static Launch diffuse(GridArrays g, int[] cells, float[] in, float[] out) {
        return Launch.of(DIFFUSE_STRESS, cells, g.dims, g.args, g.share, g.plasticity, in, out);
    }

    private Step add(String name, Launch... launches) {
        Step step = new Step(name, List.of(launches));
        all.add(step);
        return step;
    }

    Program program() {
        return new Program(List.copyOf(all), List.copyOf(resident));
    }
}
