package dev.hotwork.forge.internal.forming;

/**
 * What lies between a face and the anvil or die that bears its blow.
 *
 * @param thickness of the first metal under the face
 * @param gap the mean of the air under that, down to the next metal or the anvil's face
 * @param leastGap the least of that air
 */
public record Backing(Bearing kind, double thickness, double gap, double leastGap) {
    /** Only the first is a case for the voxels' pressure kernels. */
    public enum Bearing {
        /** Metal, all the way. */
        SOLID,
        /** One layer of metal, with air between it and the anvil's face. */
        GAP,
        /** Air between two layers of metal, as in a tube, a ring or a fold. */
        HOLLOW,
        /** Metal all the way, but with other metal across air from it, which a bar's two rigid ends would drag along. */
        BRANCHED,
        /** Metal all the way, but with a rib beside it, or a thin wing on each side, which the voxels' drop would shear. */
        WINGED,
        /** Metal all the way, but so tall and thin that it may bow. */
        SLENDER,
        /** The anvil's edge, its horn or a grip, and not its flat face. */
        OVERHANG
    }

    public boolean isSolid() {
        return kind == Bearing.SOLID;
    }

    /** Whether one layer of metal lies on the anvil's face, or over it, as a bar does. */
    public boolean isOnFace() {
        return kind == Bearing.SOLID || kind == Bearing.WINGED || kind == Bearing.GAP;
    }

    /** Whether the face can only sink in, since nothing under it can bend. */
    public boolean isFirm() {
        return kind == Bearing.SOLID || kind == Bearing.WINGED || kind == Bearing.BRANCHED;
    }
}
