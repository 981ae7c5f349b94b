package dev.hotwork.solver.internal.flow.lattice;

import static dev.hotwork.solver.internal.backend.Kernel.ASSEMBLE_CHAIN;
import static dev.hotwork.solver.internal.backend.Kernel.CENTRE_SLICES;
import static dev.hotwork.solver.internal.backend.Kernel.COUPLE_SIDES;
import static dev.hotwork.solver.internal.backend.Kernel.FACTOR_CHAIN;
import static dev.hotwork.solver.internal.backend.Kernel.FIND_GAPS;
import static dev.hotwork.solver.internal.backend.Kernel.FOLD_PRODUCT;
import static dev.hotwork.solver.internal.backend.Kernel.FOLD_SUMS;
import static dev.hotwork.solver.internal.backend.Kernel.GATHER_NODES;
import static dev.hotwork.solver.internal.backend.Kernel.INVERT_CHAIN;
import static dev.hotwork.solver.internal.backend.Kernel.LAY_CELLS;
import static dev.hotwork.solver.internal.backend.Kernel.LAY_NODES;
import static dev.hotwork.solver.internal.backend.Kernel.LOAD_SLICES;
import static dev.hotwork.solver.internal.backend.Kernel.MEASURE_ARMS;
import static dev.hotwork.solver.internal.backend.Kernel.PRESS_CONTACTS;
import static dev.hotwork.solver.internal.backend.Kernel.PUSH_CORNERS;
import static dev.hotwork.solver.internal.backend.Kernel.RELAX_NODES;
import static dev.hotwork.solver.internal.backend.Kernel.SHAPE_CELLS;
import static dev.hotwork.solver.internal.backend.Kernel.SOLVE_CHAIN;
import static dev.hotwork.solver.internal.backend.Kernel.STEADY_TONGS;
import static dev.hotwork.solver.internal.backend.Kernel.STEER_STROKE;
import static dev.hotwork.solver.internal.backend.Kernel.STIFFEN_SLICES;
import static dev.hotwork.solver.internal.backend.Kernel.STRAIN_SIDES;
import static dev.hotwork.solver.internal.backend.Kernel.STRESS_CELLS;
import static dev.hotwork.solver.internal.backend.Kernel.SUM_COUPLINGS;
import static dev.hotwork.solver.internal.backend.Kernel.SUM_LOADS;
import static dev.hotwork.solver.internal.backend.Kernel.SUM_SPRINGS;
import static dev.hotwork.solver.internal.backend.Kernel.TALLY_LATTICE;
import static dev.hotwork.solver.internal.backend.Kernel.TIMES_INVERSE;
import static dev.hotwork.solver.internal.backend.Kernel.TIMES_TRANSPOSE;
import static dev.hotwork.solver.internal.backend.Kernel.TUNE_CELLS;
import static dev.hotwork.solver.internal.backend.Kernel.TUNE_CONTACTS;
import static dev.hotwork.solver.internal.backend.Kernel.WEIGH_NODES;

import dev.hotwork.solver.internal.backend.Launch;
import dev.hotwork.solver.internal.backend.Program;
import dev.hotwork.solver.internal.backend.Step;
import dev.hotwork.solver.internal.kernels.ControlSlots;
import dev.hotwork.solver.internal.kernels.InverseKernels;
import dev.hotwork.solver.internal.kernels.LatticeSlots;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The lattice's launches, as data. A stroke is {@link #lay}, {@link #tune}, and then rounds until the control ends it. */
final class LatticeSteps {
    final Step lay;

    /** Moves the metal if an increment was taken, and renews all that a round takes as given. */
    final Step tune;

    /** The steps of a round, in order. The last makes the move of any increment that the round has solved. */
    final List<Step> round;

    /** One step of the iteration. */
    private final Step relax;

    private final Step steer;

    // Each is {from, count}, and starts empty.
    private final int[] cells = new int[2];
    private final int[] tiledCells = new int[2];
    private final int[] touchingCells = new int[2];
    private final int[] contacts = new int[2];
    private final int[] nodes = new int[2];
    private final int[] freeNodes = new int[2];
    private final int[] slices = new int[2];
    private final int[] sides = new int[2];
    private final int[] couplings = new int[2];
    private final int[] blockRows = new int[2];
    private final int[] tongsModes = new int[2];
    private final int[] sumParts = new int[2];
    private final int[] foldedSums = new int[2];
    private final int[] couplingStrips = new int[2];
    private final int[] nodeStrips = new int[2];
    private final int[] serial = new int[2];

    /** Either the first of these is empty or the other two are: the chain is solved by substitution, or by its inverse. */
    private final int[] substitution = new int[2];

    private final int[] chainRows = new int[2];
    private final int[] productParts = new int[2];
    private final int invertedRows;
    private final List<Object> resident;

    LatticeSteps(LatticeArrays a) {
        resident = a.resident();
        invertedRows = a.invertedRows;
        lay = new Step(
                "layLattice",
                List.of(
                        Launch.of(LAY_CELLS, tiledCells, a.counts, a.metal, a.cells),
                        Launch.of(LAY_NODES, nodes, a.nodeLinks, a.starts, a.corners, a.nodes, a.cells)));
        tune = new Step(
                "tuneLattice",
                needed(
                        Launch.of(SHAPE_CELLS, cells, a.control, a.cells),
                        Launch.of(TUNE_CELLS, cells, a.control, a.cells),
                        Launch.of(FIND_GAPS, contacts, a.contactLinks, a.control, a.tools, a.cells, a.contacts),
                        Launch.of(
                                TUNE_CONTACTS,
                                touchingCells,
                                a.firstContacts,
                                a.contactLinks,
                                a.control,
                                a.contacts,
                                a.cells),
                        Launch.of(WEIGH_NODES, freeNodes, a.nodeLinks, a.corners, a.control, a.cells, a.tongs, a.nodes),
                        Launch.of(CENTRE_SLICES, slices, a.sliceLinks, a.control, a.nodes, a.origins),
                        Launch.of(MEASURE_ARMS, freeNodes, a.nodeLinks, a.control, a.origins, a.nodes),
                        Launch.of(STRAIN_SIDES, sides, a.sideLinks, a.control, a.cells, a.origins, a.sides),
                        Launch.of(COUPLE_SIDES, couplings, a.pairs, a.control, a.sides, a.couplings),
                        Launch.of(
                                SUM_COUPLINGS,
                                couplingStrips,
                                a.pairs,
                                a.sideLinks,
                                a.cells,
                                a.couplings,
                                a.couplingStrips),
                        Launch.of(SUM_SPRINGS, nodeStrips, a.nodes, a.nodeStrips),
                        Launch.of(
                                ASSEMBLE_CHAIN,
                                blockRows,
                                a.counts,
                                a.firstCouplings,
                                a.pairs,
                                a.sideLinks,
                                a.cells,
                                a.couplings,
                                a.couplingStrips,
                                a.blocks),
                        Launch.of(STIFFEN_SLICES, slices, a.counts, a.sliceLinks, a.nodes, a.nodeStrips, a.blocks),
                        Launch.of(FACTOR_CHAIN, serial, a.counts, a.sliceLinks, a.floors, a.blocks),
                        Launch.of(INVERT_CHAIN, chainRows, a.counts, a.sliceLinks, a.blocks, a.inverse)));
        relax = new Step(
                "relaxLattice",
                needed(
                        Launch.of(STRESS_CELLS, tiledCells, a.cells),
                        Launch.of(PRESS_CONTACTS, contacts, a.contactLinks, a.control, a.cells, a.contacts),
                        Launch.of(PUSH_CORNERS, touchingCells, a.firstContacts, a.contactLinks, a.contacts, a.cells),
                        Launch.of(STEADY_TONGS, tongsModes, a.counts, a.held, a.nodes, a.tongs),
                        Launch.of(GATHER_NODES, freeNodes, a.nodeLinks, a.corners, a.cells, a.tongs, a.nodes),
                        Launch.of(SUM_LOADS, nodeStrips, a.nodes, a.nodeStrips),
                        Launch.of(LOAD_SLICES, slices, a.counts, a.sliceLinks, a.nodes, a.nodeStrips, a.motions),
                        Launch.of(SOLVE_CHAIN, substitution, a.counts, a.sliceLinks, a.blocks, a.motions),
                        Launch.of(TIMES_INVERSE, productParts, a.counts, a.inverse, a.motions, a.productParts),
                        Launch.of(FOLD_PRODUCT, chainRows, a.counts, a.productParts, a.motions),
                        Launch.of(TIMES_TRANSPOSE, productParts, a.counts, a.inverse, a.motions, a.productParts),
                        Launch.of(FOLD_PRODUCT, chainRows, a.counts, a.productParts, a.motions),
                        Launch.of(
                                RELAX_NODES,
                                freeNodes,
                                a.nodeLinks,
                                a.corners,
                                a.control,
                                a.motions,
                                a.nodes,
                                a.cells)));
        steer = new Step(
                "steerLattice",
                List.of(
                        Launch.of(
                                TALLY_LATTICE,
                                sumParts,
                                a.counts,
                                a.contactLinks,
                                a.cells,
                                a.nodes,
                                a.contacts,
                                a.sums),
                        Launch.of(FOLD_SUMS, foldedSums, a.counts, a.sums),
                        Launch.of(STEER_STROKE, serial, a.sums, a.control, a.tongs)));
        round = Stream.concat(Collections.nCopies(LatticeSolver.STEPS_A_ROUND, relax).stream(), Stream.of(steer, tune))
                .toList();
    }

    /** Leaves out the launches on the chain's inverse, if there is no room for one. */
    private List<Launch> needed(Launch... launches) {
        return Arrays.stream(launches)
                .filter(launch -> invertedRows > 0 || launch.kernel().owner() != InverseKernels.class)
                .toList();
    }

    /** Sets the ranges, for a lattice with this many nodes that no grip holds and this many cells that have contacts. */
    void cover(LatticeSizes sizes, int free, int touching) {
        cells[1] = sizes.cells();
        tiledCells[1] = sizes.tiledCells();
        touchingCells[1] = touching;
        contacts[1] = sizes.contacts();
        nodes[1] = sizes.nodes();
        freeNodes[1] = free;
        slices[1] = sizes.slices();
        sides[1] = sizes.sides();
        couplings[1] = sizes.couplings();
        blockRows[1] = LatticeSlots.RIGID * sizes.blocks();
        tongsModes[1] = LatticeSlots.TONGS_MODES;
        sumParts[1] = sizes.sumParts();
        foldedSums[1] = sizes.isFine() ? ControlSlots.SUMS * ControlSlots.SUM_PARTS : 0;
        couplingStrips[1] = sizes.isFine() ? sizes.couplings() / LatticeSlots.STRIP * LatticeSlots.RIGID : 0;
        nodeStrips[1] = sizes.isFine() ? free / LatticeSlots.STRIP : 0;
        serial[1] = 1;
        int rows = LatticeSlots.RIGID * sizes.slices();
        boolean inverts = sizes.isFine() && rows <= invertedRows;
        substitution[1] = inverts ? 0 : 1;
        chainRows[1] = inverts ? rows : 0;
        productParts[1] = LatticeSlots.INVERSE_PARTS * chainRows[1];
    }

    Program program() {
        return new Program(List.of(lay, tune, relax, steer), resident);
    }
}
