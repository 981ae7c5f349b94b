package dev.hotwork.forge.internal.forming.lattice;

import static dev.hotwork.forge.internal.forming.lattice.SurfaceFacets.A_CELL;

import dev.hotwork.forge.internal.forming.Backing;
import dev.hotwork.forge.internal.forming.BlowRejectedException;
import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.forge.internal.forming.Seat;
import dev.hotwork.forge.internal.tool.Obstacles;
import dev.hotwork.forge.internal.tool.Steel;
import dev.hotwork.solver.internal.flow.lattice.LatticeContact;
import dev.hotwork.solver.internal.flow.lattice.Tongs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A tool of any shape that presses the metal against a support, while tongs keep the piece level and in line. */
public final class Dies extends Drive {
    private final DoubleFunction<Steel> tool;
    private final Vector3dc velocity;
    private final Steel support;

    /**
     * @param tool after some travel from where it now stands
     * @param velocity with which its surface rubs on the metal
     */
    public Dies(
            WorkZone zone, double stride, double rate, DoubleFunction<Steel> tool, Vector3dc velocity, Steel support) {
        super(zone, stride, rate);
        this.tool = tool;
        this.velocity = velocity;
        this.support = support;
    }

    @Override
    Restraints restrain(BlowTransaction transaction, LatticeLayout layout) throws BlowRejectedException {
        ContactPatch patch = zone.patch();
        SurfaceFacets facets = new SurfaceFacets(layout);
        TangentPlanes planes = new TangentPlanes(layout, facets, zone, stride);
        List<LatticeContact> contacts = new ArrayList<>(planes.against(tool, velocity));
        contacts.addAll(planes.against(travel -> support, new Vector3d()));
        ContactSearch search = new ContactSearch(layout, facets, patch, zone.thickness(), stride);
        search.againstMetal(zone.edge());
        // The walls of a notch cannot meet while the tool is between them.
        Steel between = tool.apply(0);
        for (LatticeContact pair : search.found()) {
            Vector3d middle = facets.position(A_CELL * pair.cell(), pair.outer(), new Vector3d())
                    .lerp(facets.position(A_CELL * pair.otherCell(), pair.other(), new Vector3d()), 0.5);
            if (between.distance(middle.x, middle.y, middle.z) > 0) {
                contacts.add(pair);
            }
        }

        int body = layout.cells.bodies[layout.locate(zone.centre())];
        Holding holding = new Holding(transaction.body.grip(), transaction.toWorld, Seat.STEADY);
        TongsGuides guides = new TongsGuides(layout, facets, patch, body, zone.edge());
        Tongs tongs = holding.guide(
                holding.hold(layout, patch, body),
                guides,
                new Backing(Backing.Bearing.SOLID, zone.thickness(), 0, 0),
                false,
                new Holding.Section(
                        zone.thickness(), Math.max(zone.thickness(), layout.surface.chords[1]), zone.thickness()));
        contacts.addAll(guides.found());
        return new Restraints(contacts, tongs);
    }

    @Override
    Obstacles obstacles() {
        return new Obstacles(tool.apply(stride), support);
    }
}
