package dev.hotwork.bench.measure;

import dev.hotwork.solver.internal.kernels.WindowSlots;
import dev.hotwork.solver.internal.settings.Checks;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What can be measured. */
public enum Case {
    STRESS("The three diffusion steps of one blow", Unit.SIDE, 20, 50, 100, 256),
    DISPLACEMENT("The displacement of every cell's faces", Unit.SIDE, 20, 50, 100, 256),
    HEAT("One step of conduction and cooling", Unit.SIDE, 20, 50, 100, 256),
    INJECT("Plasticity, and a blow's stress put in", Unit.SIDE, 20, 100),
    ADVECT("Every cell carried through one frame of flow", Unit.SIDE, 20, 50),
    CARRY("Every cell's fields resampled, and its strain added", Unit.SIDE, 20, 50),
    PRESSURE("Forty pressure sweeps of a flow window", Unit.WINDOW, 15, 31),
    SAMPLE("The fields sampled at vertices", Unit.VERTICES, 20_000, 100_000, 500_000),
    NORMALS("Vertex normals", Unit.VERTICES, 20_000, 100_000, 500_000),
    BLOW("A voxel blow on a 200 mm cube", Unit.VERTICES, 100_000, 200_000, 500_000),
    SURFACE("A surface blow on a 200 mm cube", Unit.VERTICES, 100_000, 200_000, 500_000),
    BAR("A voxel blow on a 20 mm square bar", Unit.LENGTH, 150, 1500),
    BEND("A blow that bends a held 220 x 12 x 8 mm bar over the anvil's edge", Unit.RESOLUTION, 8),
    VISCOPLASTIC("The viscoplastic bite that is checked against finite elements", Unit.RESOLUTION, 8, 16),
    PRESS("One lattice stroke: a flat die pressed into a bar", Unit.CELLS, 2000, 20_000, 200_000),
    WAIT("An hour's wait of a hot 20 mm square bar on the anvil", Unit.LENGTH, 150),
    QUENCH("A whole air quench of that bar", Unit.LENGTH, 150),
    FRAMES("Its first ten seconds on the anvil, in 600 frames", Unit.LENGTH, 150),
    TWIST("One and a half turns over 76 mm of a 12.7 mm square bar", Unit.LENGTH, 130),
    PUNCH("A 9 mm hole punched through a 20 x 10 mm bar", Unit.LENGTH, 100),
    FOLD("A 20 x 10 mm bar notched, folded, and welded in one blow", Unit.LENGTH, 100),
    UNION("A solid made of rods that lie through one another", Unit.TRIANGLES, 50_000, 500_000),
    STOCK("A workpiece built from round, square or many-sided stock", Unit.SIDES, Case.ROUND, Case.SQUARE, 360),
    BLADE("The blows of the blade recipe", Unit.FIXED, 150),
    HAND("A player's careless blows on a 150 x 20 x 20 mm bar", Unit.BLOWS, 500);

    /** Raised whenever a case's work changes, since figures of different versions cannot be compared. */
    public static final int WORKLOAD_VERSION = 7;

    /** The sizes of {@link #STOCK} that stand for the built-in cylinder and box. Any other is a mesh with that many sides. */
    static final int ROUND = 1;

    public static final int SQUARE = 4;

    private enum Unit {
        SIDE("voxels a side", 4, 512),
        WINDOW("cells across", 5, WindowSlots.MOST_ACROSS),
        VERTICES("vertices", 1000, 2_000_000),
        LENGTH("mm long", 100, 10_000),
        RESOLUTION("flow cells across", 4, 64),
        CELLS("lattice cells", 200, 750_000),
        TRIANGLES("triangles", 1000, 2_000_000),
        SIDES("sides", ROUND, 10_000),
        BLOWS("blows", 20, 1000),
        FIXED("mm of stock", 150, 150);

        final String words;
        final int least;
        final int most;

        Unit(String words, int least, int most) {
            this.words = words;
            this.least = least;
            this.most = most;
        }
    }

    private final String title;
    private final Unit unit;

    @SuppressWarnings("ImmutableEnumChecker") // It is never written, and never handed out.
    private final int[] sizes;

    Case(String title, Unit unit, int... sizes) {
        this.title = title;
        this.unit = unit;
        this.sizes = sizes;
    }

    public static Case named(String name) {
        return Stream.of(values())
                .filter(known -> known.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Checks.unknown(
                        "case", name, Stream.of(values()).map(Case::toString).toList()));
    }

    public String title() {
        return title;
    }

    /** What its size counts. */
    public String unit() {
        return unit.words;
    }

    public List<Integer> defaultSizes() {
        return IntStream.of(sizes).boxed().toList();
    }

    /** Its sizes in a run that names no case, which has to be over in two minutes. None if that leaves it out. */
    public List<Integer> briefSizes() {
        int count =
                switch (this) {
                    case STRESS, DISPLACEMENT, HEAT, PRESS -> sizes.length - 1;
                    case PRESSURE, BLOW, SURFACE, BEND -> 1;
                    default -> 0;
                };
        return defaultSizes().subList(0, count);
    }

    public boolean isOverAGrid() {
        return unit == Unit.SIDE;
    }

    /** Whether it only passes time for a piece. */
    boolean isCooling() {
        return this == WAIT || this == QUENCH || this == FRAMES;
    }

    /** Whether it makes a solid or a piece. */
    boolean isMaking() {
        return this == UNION || this == STOCK;
    }

    /** Whether it is one of the smith's operations. */
    boolean isCraft() {
        return this == TWIST || this == PUNCH || this == FOLD;
    }

    /** Whether it makes or works a whole piece, and so is set against the yardstick. */
    public boolean isWholePiece() {
        return isCooling()
                || isMaking()
                || isCraft()
                || this == BLOW
                || this == SURFACE
                || this == BAR
                || this == BEND
                || this == VISCOPLASTIC
                || this == BLADE
                || this == HAND;
    }

    public void checkSize(int size) {
        Checks.within("the size of " + this, size, unit.least, unit.most, unit.words);
        if (unit == Unit.WINDOW && size % 2 == 0) {
            throw new IllegalArgumentException("the size of " + this + " must be odd, and is " + size);
        }
        if (unit == Unit.SIDES && size == 2) {
            throw new IllegalArgumentException(
                    "the size of " + this + " must be 1 for round stock, or 3 sides or more");
        }
    }

    /** Whether a backend or a baseline has a version of it. */
    public boolean runsOn(String backend) {
        if (this == UNION) {
            return backend.equals(Uniting.BACKEND);
        }
        return switch (backend) {
            case Label.SEQUENTIAL -> true;
            case Label.C -> this == STRESS || this == DISPLACEMENT || this == HEAT || this == PRESS;
            case Label.OPENCL_C, Label.CEILING -> this == STRESS;
            // It would spend the stroke on its own race.
            case "auto" -> this != NORMALS && this != PRESS;
            default -> this != NORMALS;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
