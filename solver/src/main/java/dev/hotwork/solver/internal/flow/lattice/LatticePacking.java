package dev.hotwork.solver.internal.flow.lattice;

import static dev.hotwork.solver.internal.kernels.CellSlots.METAL;
import static dev.hotwork.solver.internal.kernels.CellSlots.TILE;
import static dev.hotwork.solver.internal.kernels.CellSlots.VECTOR;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.BY_STRIPS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CELL_COUNT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_CELL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_COUNT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_FACET;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_KIND;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_LEVEL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_OTHER_CELL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_OTHER_WEIGHTS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_PATH;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_PLANE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_SHARE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_COUNT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_FIRST_CORNER;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_IN_TONGS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_MOVED;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_SLICE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_START;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.PAIR;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.PAIR_COPY;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.PART_COUNT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_COUNT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_FIRST_NODE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.STOP;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_COUNT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_MODES;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_PENALTY;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_SLACK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_WEIGHTS;

import dev.hotwork.solver.internal.flow.lattice.LatticeSolution.Increment;
import dev.hotwork.solver.internal.flow.lattice.LatticeSolution.StopReason;
import dev.hotwork.solver.internal.kernels.CellSlots;
import dev.hotwork.solver.internal.kernels.ControlKernels;
import dev.hotwork.solver.internal.kernels.ControlSlots;
import dev.hotwork.solver.internal.kernels.LatticeSlots;
import dev.hotwork.solver.internal.kernels.Lookup;
import dev.hotwork.solver.internal.kernels.ToolDistance;
import dev.hotwork.solver.internal.queue.CommandQueue;
import dev.hotwork.solver.internal.queue.CommandQueue.Prefix;
import dev.hotwork.solver.internal.settings.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** Lays a problem out in the kernels' arrays, and reads its solution back. Nodes lie in the order of their slices, and gripped ones last. */
final class LatticePacking {
    /** The mean strain of an increment at the usual resolution. */
    private static final double STRAIN_STEP = 0.08;

    /** A strain rate is nothing below this share of the guess. */
    private static final double LEAST_RATE = 0.03;

    /** A sliver of metal is taken to be this thick at least, as a variance, so that it resists every mode. */
    private static final double LEAST_VARIANCE = 0.002;

    final LatticeSizes sizes;
    private final LatticeProblem problem;
    private final Lattice lattice;
    private final Slicing slicing;
    private final Buckets nodes;
    private final int freeNodes;
    private final ChainLayout chain;

    /** Item 2n is contact n on its own cell, and item 2n + 1 its copy on the other cell of a pair. */
    private final Buckets contacts;

    LatticePacking(LatticeProblem problem) {
        this.problem = problem;
        lattice = problem.lattice();
        slicing = Slicing.of(lattice);
        int[] keys = new int[lattice.nodeCount];
        Arrays.setAll(keys, node -> slicing.slices[node] < 0 ? slicing.count : slicing.slices[node]);
        nodes = new Buckets(keys, lattice.nodeCount, slicing.count + 1, lattice.workers);
        freeNodes = nodes.first(slicing.count);
        chain = new ChainLayout(lattice, slicing);
        int[] touched = new int[2 * problem.contacts().size()];
        for (int n = 0; n < problem.contacts().size(); n++) {
            LatticeContact contact = problem.contacts().get(n);
            touched[2 * n] = contact.cell();
            touched[2 * n + 1] = contact.kind() == PAIR ? contact.otherCell() : -1;
        }
        contacts = new Buckets(touched, touched.length, lattice.cellCount, lattice.workers);
        sizes = new LatticeSizes(
                lattice.cellCount,
                lattice.nodeCount,
                contacts.items.length,
                slicing.count,
                chain.sideCount,
                chain.couplingCount,
                chain.blockCount);
    }

    /** Writes all that the kernels read, so that no solve depends on the one before, and returns it. */
    List<Prefix> write(LatticeArrays arrays, LatticeSteps steps) {
        writeMetal(arrays.metal);
        writeNodes(arrays);
        chain.write(arrays, lattice.workers);
        int touching = writeContacts(arrays);
        steps.cover(sizes, freeNodes, touching);
        for (int tool = 0; tool < problem.tools().size(); tool++) {
            System.arraycopy(problem.tools().get(tool), 0, arrays.tools, ToolDistance.SIZE * tool, ToolDistance.SIZE);
        }
        writeControl(arrays.control);
        arrays.tongs[TONGS_PENALTY] = ControlKernels.TONGS_FIRMNESS * arrays.control[ControlSlots.FORCE_SCALE];
        arrays.counts[CELL_COUNT] = sizes.cells();
        arrays.counts[NODE_COUNT] = freeNodes;
        arrays.counts[CONTACT_COUNT] = sizes.contacts();
        arrays.counts[PART_COUNT] = sizes.sumParts();
        arrays.counts[BY_STRIPS] = sizes.isFine() ? 1 : 0;
        arrays.counts[SLICE_COUNT] = sizes.slices();
        arrays.counts[TONGS_COUNT] = problem.tongs().weights.size();
        return arrays.inputs(sizes, touching);
    }

    private void writeMetal(float[] metal) {
        Arrays.fill(metal, METAL * lattice.cellCount, METAL * sizes.tiledCells(), 0);
        lattice.workers.each(lattice.cellCount, 25, cell -> {
            for (int axis = 0; axis < 3; axis++) {
                metal[given(cell, CellSlots.CENTROID) + axis] = lattice.centroids[3 * cell + axis];
                // For a slab this is the mean distance from the middle, which is what its hinge moment goes by.
                metal[given(cell, CellSlots.DEPTHS) + axis] = (float) Math.sqrt(0.75
                        * Math.max(LEAST_VARIANCE, Math.min(0.1, lattice.variances[3 * cell + axis])));
            }
            metal[given(cell, CellSlots.FILL)] = lattice.fill[cell];
            metal[given(cell, CellSlots.FLOW_STRESS)] = lattice.flowStress[cell];
            metal[given(cell, CellSlots.HARDENING)] = lattice.hardening[cell];
            metal[given(cell, CellSlots.SENSITIVITY)] = lattice.sensitivity[cell];
        });
    }

    /** Where the host gives one of a cell's slots. */
    private static int given(int cell, int slot) {
        return METAL * cell + (slot - CellSlots.FILL) / TILE;
    }

    private void writeNodes(LatticeArrays arrays) {
        Buckets corners = lattice.cornersAt;
        int[] links = arrays.nodeLinks;
        int[] places = new int[lattice.nodeCount];
        for (int place = 0; place < lattice.nodeCount; place++) {
            int node = nodes.items[place];
            links[NODE_LINKS * (place + 1) + NODE_FIRST_CORNER] =
                    links[NODE_LINKS * place + NODE_FIRST_CORNER] + corners.end(node) - corners.first(node);
        }
        lattice.workers.each(lattice.nodeCount, 25, place -> {
            int node = nodes.items[place];
            places[node] = place;
            for (int axis = 0; axis < 3; axis++) {
                arrays.starts[NODE_START * place + axis] = (float) lattice.positions[3 * node + axis];
                arrays.starts[NODE_START * place + 3 + axis] = lattice.velocities[3 * node + axis];
            }
            links[NODE_LINKS * place + NODE_SLICE] = slicing.slices[node];
            links[NODE_LINKS * place + NODE_IN_TONGS] = -1;
            System.arraycopy(
                    corners.items,
                    corners.first(node),
                    arrays.corners,
                    links[NODE_LINKS * place + NODE_FIRST_CORNER],
                    corners.end(node) - corners.first(node));
        });
        for (int slice = 0; slice <= slicing.count; slice++) {
            arrays.sliceLinks[SLICE_LINKS * slice + SLICE_FIRST_NODE] = nodes.first(slice);
        }
        Tongs tongs = problem.tongs();
        Arrays.fill(arrays.tongs, 0);
        System.arraycopy(tongs.slack, 0, arrays.tongs, TONGS_SLACK, TONGS_MODES);
        int held = 0;
        for (Map.Entry<Integer, float[]> node : tongs.weights.entrySet()) {
            System.arraycopy(node.getValue(), 0, arrays.tongs, TONGS_WEIGHTS + TONGS_MODES * held, TONGS_MODES);
            arrays.held[held] = places[node.getKey()];
            arrays.nodeLinks[NODE_LINKS * arrays.held[held] + NODE_IN_TONGS] = held;
            held++;
        }
    }

    /** Returns how many cells have any. */
    private int writeContacts(LatticeArrays arrays) {
        lattice.workers.each(sizes.contacts(), 60, place -> writeContact(arrays, place));
        int touching = 0;
        for (int cell = 0; cell < lattice.cellCount; cell++) {
            if (contacts.end(cell) > contacts.first(cell)) {
                arrays.firstContacts[touching++] = contacts.first(cell);
            }
        }
        arrays.firstContacts[touching] = sizes.contacts();
        return touching;
    }

    private void writeContact(LatticeArrays arrays, int place) {
        LatticeContact contact = problem.contacts().get(contacts.items[place] / 2);
        int links = CONTACT_LINKS * place;
        arrays.contactLinks[links + CONTACT_KIND] = contacts.items[place] % 2 == 0 ? contact.kind() : PAIR_COPY;
        arrays.contactLinks[links + CONTACT_CELL] = CellSlots.of(contact.cell());
        arrays.contactLinks[links + CONTACT_OTHER_CELL] = CellSlots.of(contact.otherCell());
        int at = CONTACT * place;
        Arrays.fill(arrays.contacts, at, at + CONTACT, 0);
        put(contact.outer(), arrays.contacts, at + CONTACT_PATH);
        put(contact.middle(), arrays.contacts, at + CONTACT_PATH + 3);
        put(contact.inner(), arrays.contacts, at + CONTACT_PATH + 6);
        put(contact.facet(), arrays.contacts, at + CONTACT_FACET);
        arrays.contacts[at + CONTACT_SHARE] = (float) contact.share();
        arrays.contacts[at + CONTACT_LEVEL] = (float) contact.level();
        Vector3dc other = contact.other();
        if (contact.kind() == STOP) {
            put(other, arrays.contacts, at + CONTACT_PLANE);
            put(contact.velocity(), arrays.contacts, at + LatticeSlots.CONTACT_TOOL_VELOCITY);
        }
        for (int corner = 0; corner < 8 && contact.kind() == PAIR; corner++) {
            arrays.contacts[at + CONTACT_OTHER_WEIGHTS + corner] =
                    Lookup.cornerWeight(corner, (float) other.x(), (float) other.y(), (float) other.z());
        }
    }

    private static void put(Vector3dc vector, float[] numbers, int at) {
        numbers[at] = (float) vector.x();
        numbers[at + 1] = (float) vector.y();
        numbers[at + 2] = (float) vector.z();
    }

    private void writeControl(float[] control) {
        Arrays.fill(control, 0);
        LatticeProblem.Guess guess = problem.guess();
        double refinement = problem.settings().get(Parameter.FLOW_RESOLUTION) / Parameter.FLOW_RESOLUTION.byDefault();
        // Finer cells alone would only converge on the flow of the shape that the stroke began with.
        double strainStep = STRAIN_STEP / Math.max(1, Math.sqrt(refinement));
        double travel = Math.min(problem.travel(), problem.work() / guess.force());
        control[ControlSlots.TRAVEL_LIMIT] = (float) problem.travel();
        control[ControlSlots.WORK_LIMIT] = (float) Math.min(1e30, problem.work());
        control[ControlSlots.MOST_ROUNDS] = (float) problem.settings().get(Parameter.FLOW_ITERATIONS);
        control[ControlSlots.FRICTION] = (float) problem.settings().get(Parameter.FRICTION);
        control[ControlSlots.LOSS] = (float) (1 - problem.settings().get(Parameter.VOLUME_CONSERVATION));
        control[ControlSlots.STRAIN_STEP] = (float) strainStep;
        control[ControlSlots.STRIDE_LIMIT] = (float) problem.travel();
        control[ControlSlots.LEAST_STRIDE] = (float) problem.leastStride();
        control[ControlSlots.STRIDE] =
                (float) (travel / Math.ceil(travel / Math.max(problem.leastStride(), strainStep / guess.rate())));
        control[ControlSlots.REFERENCE_RATE] = (float) guess.rate();
        control[ControlSlots.MEAN_RATE] = (float) guess.rate();
        control[ControlSlots.LEAST_RATE] = (float) (LEAST_RATE * guess.rate());
        control[ControlSlots.FORCE_SCALE] = (float) guess.force();
        control[ControlSlots.LEAST_FORCE] = (float) (guess.negligible() * guess.force());
        control[ControlSlots.TOLERANCE] = (float) problem.tolerance();
        control[ControlSlots.BOLDNESS] = 1;
        control[ControlSlots.AGILITY] = 1;
        control[ControlSlots.RESHAPE] = 1;
        control[ControlSlots.REMEASURE] = 1;
        control[ControlSlots.FIRMNESS] = 1;
    }

    /** Fetches one of the free nodes' vectors, and all else that has been asked for. They are in the lattice's order. */
    float[] readNodes(LatticeArrays arrays, CommandQueue queue, int slot) {
        for (int place = 0; place < freeNodes; place += TILE) {
            queue.read(arrays.nodes, LatticeSlots.node(place) + slot, VECTOR);
        }
        queue.finish();
        float[] vectors = new float[3 * lattice.nodeCount];
        lattice.workers.each(freeNodes, 8, place -> {
            for (int axis = 0; axis < 3; axis++) {
                vectors[3 * nodes.items[place] + axis] = arrays.nodes[LatticeSlots.node(place) + slot + TILE * axis];
            }
        });
        return vectors;
    }

    /** The host must have the control already. */
    LatticeSolution read(LatticeArrays arrays, CommandQueue queue) {
        // A tile's works follow its strains.
        for (int cell = 0; cell < lattice.cellCount; cell += TILE) {
            queue.read(arrays.cells, CellSlots.of(cell) + CellSlots.STRAIN, 2 * TILE);
        }
        float[] moved = readNodes(arrays, queue, NODE_MOVED);
        for (int place = freeNodes; place < lattice.nodeCount; place++) {
            for (int at = 3 * nodes.items[place]; at < 3 * nodes.items[place] + 3; at++) {
                moved[at] = arrays.control[ControlSlots.TRAVEL] * lattice.velocities[at];
            }
        }
        float[] strains = new float[lattice.cellCount];
        float[] works = new float[lattice.cellCount];
        for (int cell = 0; cell < lattice.cellCount; cell++) {
            strains[cell] = arrays.cells[CellSlots.of(cell) + CellSlots.STRAIN];
            works[cell] = arrays.cells[CellSlots.of(cell) + CellSlots.WORK];
        }
        float[] control = arrays.control;
        List<Increment> increments = IntStream.range(0, (int) control[ControlSlots.INCREMENTS])
                .mapToObj(n -> new Increment(
                        control[ControlSlots.READINGS + 2 * n], control[ControlSlots.READINGS + 2 * n + 1]))
                .toList();
        StopReason reason =
                switch ((int) control[ControlSlots.STATUS]) {
                    case ControlSlots.SPENT -> StopReason.SPENT;
                    case ControlSlots.WORN -> StopReason.WORN;
                    default -> StopReason.NOT_CONVERGED;
                };
        return new LatticeSolution(
                reason,
                moved,
                strains,
                works,
                increments,
                control[ControlSlots.LAST_FORCE],
                control[ControlSlots.DISPLACED],
                control[ControlSlots.RESIDUAL],
                LatticeSolver.STEPS_A_ROUND * (int) control[ControlSlots.ALL_ROUNDS]);
    }
}
