package dev.hotwork.solver.internal.backend;

import dev.hotwork.solver.internal.kernels.CarryKernels;
import dev.hotwork.solver.internal.kernels.CellKernels;
import dev.hotwork.solver.internal.kernels.CellShapeKernels;
import dev.hotwork.solver.internal.kernels.CellSlots;
import dev.hotwork.solver.internal.kernels.ChainKernels;
import dev.hotwork.solver.internal.kernels.ContactKernels;
import dev.hotwork.solver.internal.kernels.ControlKernels;
import dev.hotwork.solver.internal.kernels.DisplacementKernels;
import dev.hotwork.solver.internal.kernels.GapKernels;
import dev.hotwork.solver.internal.kernels.GridKernels;
import dev.hotwork.solver.internal.kernels.HeatKernels;
import dev.hotwork.solver.internal.kernels.InverseKernels;
import dev.hotwork.solver.internal.kernels.LayingKernels;
import dev.hotwork.solver.internal.kernels.NodeKernels;
import dev.hotwork.solver.internal.kernels.PressureKernels;
import dev.hotwork.solver.internal.kernels.SliceKernels;
import dev.hotwork.solver.internal.kernels.StagingKernels;
import dev.hotwork.solver.internal.kernels.StressKernels;
import dev.hotwork.solver.internal.kernels.StripKernels;
import dev.hotwork.solver.internal.kernels.StructureKernels;
import dev.hotwork.solver.internal.kernels.TallyKernels;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;

/** Every kernel, by class and name, so that a backend can find its own copy or twin. */
public enum Kernel {
    COPY_FIELD(GridKernels.class, "copyField", 1),

    CLEAR_BLOCK(GridKernels.class, "clearBlock", 1),
    DERIVE_BLOCK(GridKernels.class, "deriveBlock", 6),
    COUNT_NEIGHBOURS(GridKernels.class, "countNeighbours", 2),
    ADD_STRAIN(GridKernels.class, "addStrain", 5),
    SAMPLE_FIELDS(GridKernels.class, "sampleFields", 40),
    INJECT_STRESS(StressKernels.class, "injectStress", 20),
    DIFFUSE_STRESS(StressKernels.class, "diffuseStress", 2),
    SET_HEAT(HeatKernels.class, "setHeat", 4),
    HEAT_POTENTIAL(HeatKernels.class, "heatPotential", 2),
    CONDUCT_HEAT(HeatKernels.class, "conductHeat", 3),
    COOL_SURFACE(HeatKernels.class, "coolSurface", 2),
    BATHE_SURFACE(HeatKernels.class, "batheSurface", 4),
    CHILL_SURFACE(HeatKernels.class, "chillSurface", 2),
    ADD_DRIFT(HeatKernels.class, "addDrift", 1),
    CHILL_CELLS(HeatKernels.class, "chillCells", 10),
    SURVEY_HEAT(HeatKernels.class, "surveyHeat", 500),
    TREAT_METAL(StructureKernels.class, "treatMetal", 20),
    SOAK_METAL(StructureKernels.class, "soakMetal", 20),
    WARM_METAL(HeatKernels.class, "warmMetal", 2),
    SOFTEN_METAL(HeatKernels.class, "softenMetal", 2),
    SUM_HEAT(HeatKernels.class, "sumHeat", 2),

    SAMPLE_WINDOW(PressureKernels.class, "sampleWindow", 300),
    PREDICT_SQUASH(PressureKernels.class, "predictSquash", 60),
    LINK_CELLS(PressureKernels.class, "linkCells", 250),
    RESET_PRESSURE(PressureKernels.class, "resetPressure", 10),
    SWEEP_PRESSURE(PressureKernels.class, "sweepPressure", 4),
    UNPACK_PRESSURE(PressureKernels.class, "unpackPressure", 1),
    DISPLACE_FACES(DisplacementKernels.class, "displaceFaces", 3),
    DISPLACE_NODES(DisplacementKernels.class, "displaceNodes", 20),
    EXTEND_NODES(DisplacementKernels.class, "extendNodes", 60),
    MOVE_ENDS(DisplacementKernels.class, "moveEnds", 500),
    ADVECT_POINTS(DisplacementKernels.class, "advectPoints", 40),
    START_TRACE(CarryKernels.class, "startTrace", 3),
    FINISH_TRACE(CarryKernels.class, "finishTrace", 8),
    RESAMPLE_FIELDS(CarryKernels.class, "resampleFields", 60),

    RESAMPLE_STRUCTURE(CarryKernels.class, "resampleStructure", 30),
    SETTLE_STRUCTURE(CarryKernels.class, "settleStructure", 3),
    SETTLE_FIELDS(CarryKernels.class, "settleFields", 20),

    LAY_CELLS(LayingKernels.class, "layCells", 150),
    LAY_NODES(LayingKernels.class, "layNodes", 60),
    SHAPE_CELLS(CellShapeKernels.class, "shapeCells", 300),
    TUNE_CELLS(CellShapeKernels.class, "tuneCells", 20),
    STRESS_CELLS(CellKernels.class, "stressCells", 400),
    FIND_GAPS(GapKernels.class, "findGaps", 200),
    TUNE_CONTACTS(ContactKernels.class, "tuneContacts", 180),
    PRESS_CONTACTS(ContactKernels.class, "pressContacts", 12),
    PUSH_CORNERS(ContactKernels.class, "pushCorners", 25),
    STEADY_TONGS(NodeKernels.class, "steadyTongs", 100),
    WEIGH_NODES(NodeKernels.class, "weighNodes", 15),
    GATHER_NODES(NodeKernels.class, "gatherNodes", 18),
    RELAX_NODES(NodeKernels.class, "relaxNodes", 22),
    CENTRE_SLICES(SliceKernels.class, "centreSlices", 50),
    MEASURE_ARMS(SliceKernels.class, "measureArms", 2),
    STRAIN_SIDES(SliceKernels.class, "strainSides", 400),
    COUPLE_SIDES(SliceKernels.class, "coupleSides", 80),
    SUM_COUPLINGS(StripKernels.class, "sumCouplings", 170),
    SUM_SPRINGS(StripKernels.class, "sumSprings", 100),
    SUM_LOADS(StripKernels.class, "sumLoads", 100),
    ASSEMBLE_CHAIN(SliceKernels.class, "assembleChain", 30),
    STIFFEN_SLICES(SliceKernels.class, "stiffenSlices", 50),
    LOAD_SLICES(SliceKernels.class, "loadSlices", 50),
    FACTOR_CHAIN(ChainKernels.class, "factorChain", 1),
    SOLVE_CHAIN(ChainKernels.class, "solveChain", 1),
    INVERT_CHAIN(InverseKernels.class, "invertChain", 3000),
    TIMES_INVERSE(InverseKernels.class, "timesInverse", 30),
    TIMES_TRANSPOSE(InverseKernels.class, "timesTranspose", 30),
    FOLD_PRODUCT(InverseKernels.class, "foldProduct", 15),
    TALLY_LATTICE(TallyKernels.class, "tallyLattice", 500),
    FOLD_SUMS(TallyKernels.class, "foldSums", 50),
    STEER_STROKE(ControlKernels.class, "steerStroke", 1),

    RECEIVE_STAGED(StagingKernels.class, "receiveStaged", 1),
    OPEN_PARCEL(StagingKernels.class, "openParcel", 1),
    SCATTER_FLOATS(StagingKernels.class, "scatterFloats", 20),
    SCATTER_INTS(StagingKernels.class, "scatterInts", 20),
    GATHER_FLOATS(StagingKernels.class, "gatherFloats", 20),
    SEND_STAGED(StagingKernels.class, "sendStaged", 1);

    private final Class<?> owner;
    private final String methodName;
    private final int cost;

    Kernel(Class<?> owner, String methodName, int cost) {
        this.owner = owner;
        this.methodName = methodName;
        this.cost = cost;
    }

    public Class<?> owner() {
        return owner;
    }

    public String methodName() {
        return methodName;
    }

    /** Whether an iteration is a line of the block that its second argument describes. */
    public boolean goesByLines() {
        return switch (this) {
            case CLEAR_BLOCK, DERIVE_BLOCK, INJECT_STRESS, WARM_METAL, SUM_HEAT, ADVECT_POINTS -> true;
            default -> owner == CarryKernels.class;
        };
    }

    /** Whether the cells of each line are a second {@code @Parallel} loop, inside that over the lines. */
    public boolean hasParallelLines() {
        return goesByLines() && this != SUM_HEAT;
    }

    /** Whether it is always one iteration long. */
    public boolean isSerial() {
        return this == FACTOR_CHAIN || this == SOLVE_CHAIN || this == STEER_STROKE || this == OPEN_PARCEL;
    }

    /** Threads divide its range at multiples of this, so that a twin gets whole tiles, and no two write to one cache line. */
    int grain() {
        return switch (this) {
            case STRESS_CELLS, SHAPE_CELLS, TUNE_CELLS, WEIGH_NODES, GATHER_NODES, RELAX_NODES, STRAIN_SIDES ->
                CellSlots.TILE;
            default -> 1;
        };
    }

    /** Rough nanoseconds an iteration, or a cell of a line. It decides only whether a launch is worth a second thread. */
    int cost() {
        return cost;
    }

    /** The {@code @Parallel} source. */
    public Method method() {
        return in(owner).orElseThrow();
    }

    /** The method of this kernel's name in another class, if it has one. */
    public Optional<Method> in(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals(methodName))
                .findFirst();
    }
}
