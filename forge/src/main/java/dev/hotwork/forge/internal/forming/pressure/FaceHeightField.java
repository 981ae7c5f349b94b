package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.tool.FaceShape;
import org.joml.Vector2d;

/** A hammer face as a height field over the working frame, centred on its origin. */
public final class FaceHeightField {
    /** The share of its radius at which a rounded face gives way to the flank. */
    private static final double ROUND_UNTIL = 0.9;

    /** Edge lengths out to which the flank is followed. It is then over a hundred high. */
    public static final double FLANK = 6;

    final double angle;
    private final FaceShape tool;
    private final double turn;
    private final double edge;
    private final double floor;

    /** The height of the plane that mirrors the face into a matching die; minus infinity over a flat anvil. */
    private final double mirror;

    private final double cos;
    private final double sin;
    private final double slopeX;
    private final double slopeY;
    private final double reach;

    /** How far out the face is rounded, and its slope there. */
    private final double roundUntil;

    private final double roundSlope;

    /** No part of the face or its flank is further than this below its centre. */
    private final double dip;

    /**
     * @param turn of the working frame from the world, in radians
     * @param floor the height under which no part of the face goes
     */
    FaceHeightField(FaceShape tool, double turn, double edge, double floor) {
        this(tool, turn, edge, floor, Double.NEGATIVE_INFINITY);
    }

    private FaceHeightField(FaceShape tool, double turn, double edge, double floor, double mirror) {
        this.mirror = mirror;
        this.tool = tool;
        this.turn = turn;
        this.edge = edge;
        this.floor = floor;
        angle = tool.angle() - turn;
        cos = StrictMath.cos(angle);
        sin = StrictMath.sin(angle);
        slopeX = tool.slopeX() * StrictMath.cos(turn) + tool.slopeY() * StrictMath.sin(turn);
        slopeY = tool.slopeY() * StrictMath.cos(turn) - tool.slopeX() * StrictMath.sin(turn);
        reach = (Math.abs(cos) * tool.length() + Math.abs(sin) * tool.width()) / 2
                + tool.margin()
                + Math.min(tool.crown(), tool.rounding())
                + FLANK * edge;
        roundUntil = tool.outToSlope(ROUND_UNTIL);
        roundSlope = tool.rounding() > 0 ? tool.slopeAt(roundUntil) : 0;
        double across = Vector2d.length(tool.length(), tool.width()) / 2 + tool.margin() + roundUntil + FLANK * edge;
        dip = Vector2d.length(slopeX, slopeY) * across;
    }

    FaceHeightField withoutFloor() {
        return new FaceHeightField(tool, turn, edge, Double.NEGATIVE_INFINITY, mirror);
    }

    /** With its mirror image below it. The two share the gap that the floor kept clear. */
    FaceHeightField matched(double plane) {
        return new FaceHeightField(tool, turn, edge, plane + floor / 2, plane);
    }

    /** Whether its flat core has corners, unlike a disc's, a ball's or a peen's. */
    boolean isRectangular() {
        return tool.length() > 0 && tool.width() > 0;
    }

    /** Whether it has no core, so that its angle means nothing. */
    boolean isRound() {
        return tool.length() == 0 && tool.width() == 0;
    }

    boolean isMatched() {
        return mirror > Double.NEGATIVE_INFINITY;
    }

    /** The face's own share of the distance by which the dies close. */
    double share() {
        return isMatched() ? 0.5 : 1;
    }

    /** Whether a height is on a matching die's side of the mirror. */
    boolean isBelow(double z) {
        return z < mirror;
    }

    double mirrored(double z) {
        return 2 * mirror - z;
    }

    /** A height, or its mirror image if that is on the face's side. */
    double folded(double z) {
        return z < mirror ? mirrored(z) : z;
    }

    /** Whether the point lies under the face proper, not its flank. */
    boolean covers(double x, double y) {
        return Math.abs(x) < reach && beyondFlat(x, y) <= Math.min(tool.crown(), tool.rounding());
    }

    /** The face's height when its centre is at {@code tip}; infinite away from it. */
    double height(double x, double y, double tip) {
        double height = tip + rise(x, y);
        return height > floor ? height : floor;
    }

    /** A height that all of the face is above when its centre is at {@code tip}. */
    double lowest(double tip) {
        return tip - dip;
    }

    /** Height above the face's centre. The flank steepens over an edge length or two, the least a mesh can show. */
    double rise(double x, double y) {
        if (Math.abs(x) > reach) {
            return Double.POSITIVE_INFINITY;
        }
        double q = beyondFlat(x, y);
        if (q == 0) {
            return slopeX * x + slopeY * y;
        }
        double r = tool.rounding();
        double round = q < roundUntil ? q : roundUntil;
        double flank = q < roundUntil ? 0 : (q - round) / edge;
        if (flank > FLANK) {
            return Double.POSITIVE_INFINITY;
        }
        return slopeX * x
                + slopeY * y
                + (r > 0 ? tool.riseAt(round) + roundSlope * (q - round) : 0)
                + edge * flank * flank * (2 + flank * flank) / 8;
    }

    /** How many edge lengths the point lies out along the flank. */
    double flank(double x, double y) {
        return Math.max(0, beyondFlat(x, y) - roundUntil) / edge;
    }

    /** Whether the point lies under the flank, or under a rounded edge. */
    boolean isNearBorder(double x, double y) {
        return beyondFlat(x, y) > 0 && flank(x, y) < FLANK;
    }

    private double beyondFlat(double x, double y) {
        double along = Math.abs(x * cos + y * sin) - tool.length() / 2;
        double across = Math.abs(y * cos - x * sin) - tool.width() / 2;
        double beyond = along <= 0 ? across : across <= 0 ? along : Math.sqrt(along * along + across * across);
        return beyond > tool.margin() ? beyond - tool.margin() : 0;
    }
}
