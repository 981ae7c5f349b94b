package dev.hotwork.solver.internal.flow.lattice;

import static dev.hotwork.solver.internal.kernels.LatticeSlots.BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.COUNTS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.RIGID;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.STRIP;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_MODES;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_WEIGHTS;

import dev.hotwork.solver.internal.kernels.CellSlots;
import dev.hotwork.solver.internal.kernels.ControlSlots;
import dev.hotwork.solver.internal.kernels.LatticeSlots;
import dev.hotwork.solver.internal.kernels.ToolDistance;
import dev.hotwork.solver.internal.queue.CommandQueue.Prefix;
import java.util.List;

/** What the lattice's kernels work on. The three slot classes say what lies where. */
final class LatticeArrays {
    final LatticeSizes room;

    /** What the host gives of the cells and of the nodes. */
    final float[] metal;

    final float[] starts;
    final float[] cells;
    final float[] nodes;
    final int[] nodeLinks;
    final int[] corners;
    final float[] contacts;
    final int[] contactLinks;

    /** The first contact of each cell that has any, and then the end of the last. */
    final int[] firstContacts;

    final int[] sliceLinks;
    final float[] origins;

    /** The slices' loads, until the chain is solved. */
    final float[] motions;

    final float[] sides;
    final int[] sideLinks;
    final float[] couplings;
    final int[] pairs;
    final float[] blocks;

    /** The first coupling of each block, and then the end of the last. */
    final int[] firstCouplings;

    final float[] tongs = new float[TONGS_WEIGHTS + TONGS_MODES * Tongs.MOST_NODES];
    final int[] held = new int[Tongs.MOST_NODES];
    final float[] tools = new float[LatticeProblem.MOST_TOOLS * ToolDistance.SIZE];
    final float[] couplingStrips;

    /** Their springs while the chain is assembled, and then their loads. */
    final float[] nodeStrips;

    final float[] floors = new float[RIGID];

    /** The rows that the chain's inverse has room for; 0 if the chain is always solved by substitution. */
    final int invertedRows;

    final float[] inverse;
    final float[] productParts;
    final float[] sums;
    final float[] control = new float[ControlSlots.SIZE];
    final int[] counts = new int[COUNTS];

    LatticeArrays(LatticeSizes room, boolean onGpu) {
        this.room = room;
        invertedRows = onGpu ? room.invertedRows() : 0;
        inverse = new float[invertedRows * invertedRows + 1];
        productParts = new float[LatticeSlots.INVERSE_PARTS * invertedRows + 1];
        metal = new float[CellSlots.METAL * room.tiledCells()];
        starts = new float[LatticeSlots.NODE_START * room.nodes()];
        cells = new float[CellSlots.SIZE * room.tiledCells()];
        corners = new int[8 * room.cells()];
        nodes = new float[NODE * CellSlots.tiled(room.nodes())];
        nodeLinks = new int[NODE_LINKS * (room.nodes() + 1)];
        contacts = new float[CONTACT * (room.contacts() + 1)];
        contactLinks = new int[CONTACT_LINKS * (room.contacts() + 1)];
        firstContacts = new int[room.contacts() + 1];
        sliceLinks = new int[SLICE_LINKS * (room.slices() + 1)];
        origins = new float[3 * (room.slices() + 1)];
        motions = new float[RIGID * (room.slices() + 1)];
        sides = new float[SIDE * CellSlots.tiled(room.sides() + 1)];
        sideLinks = new int[SIDE_LINKS * (room.sides() + 1)];
        couplings = new float[BLOCK * (room.couplings() + 1)];
        pairs = new int[2 * (room.couplings() + 1)];
        couplingStrips = new float[BLOCK * (room.couplings() / STRIP + 1)];
        nodeStrips = new float[BLOCK * (room.nodes() / STRIP + 1)];
        sums = new float[ControlSlots.SUMS * room.sumParts()];
        blocks = new float[BLOCK * (room.blocks() + 1)];
        firstCouplings = new int[room.blocks() + 1];
    }

    /** What the host writes of them, for a lattice of these sizes. The kernels work the rest out. */
    List<Prefix> inputs(LatticeSizes used, int touchingCells) {
        return List.of(
                new Prefix(metal, CellSlots.METAL * used.tiledCells()),
                new Prefix(corners, 8 * used.cells()),
                new Prefix(starts, LatticeSlots.NODE_START * used.nodes()),
                new Prefix(nodeLinks, NODE_LINKS * (used.nodes() + 1)),
                new Prefix(contacts, CONTACT * used.contacts()),
                new Prefix(contactLinks, CONTACT_LINKS * used.contacts()),
                new Prefix(firstContacts, touchingCells + 1),
                new Prefix(sliceLinks, SLICE_LINKS * (used.slices() + 1)),
                new Prefix(sideLinks, SIDE_LINKS * used.sides()),
                new Prefix(pairs, 2 * used.couplings()),
                new Prefix(firstCouplings, used.blocks() + 1),
                new Prefix(tongs, tongs.length),
                new Prefix(held, held.length),
                new Prefix(tools, tools.length),
                new Prefix(control, control.length),
                new Prefix(counts, counts.length));
    }

    /** The arrays that stay on the device through a stroke. */
    List<Object> resident() {
        return List.of(
                metal,
                starts,
                cells,
                nodes,
                nodeLinks,
                corners,
                contacts,
                contactLinks,
                firstContacts,
                sliceLinks,
                origins,
                motions,
                sides,
                sideLinks,
                couplings,
                pairs,
                blocks,
                firstCouplings,
                tongs,
                held,
                tools,
                couplingStrips,
                nodeStrips,
                floors,
                inverse,
                productParts,
                sums,
                control,
                counts);
    }
}
