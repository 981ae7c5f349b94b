package dev.hotwork.forge.internal.render.preview;

import dev.hotwork.forge.internal.render.look.Scale;
import dev.hotwork.solver.internal.settings.Checks;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.math.MathContext;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Draws arrows, marks and captions over a picture. */
final class Ink implements AutoCloseable {
    private static final Color PAPER = new Color(0x17191e);
    private static final Color TEXT = new Color(0xdfe3ea);
    private static final int MARGIN = 24;
    private static final int LEGEND_WIDTH = 300;

    final BufferedImage image;
    private final Graphics2D graphics;

    Ink(BufferedImage image) {
        this.image = image;
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    static Ink blank() {
        Ink ink = new Ink(new BufferedImage(PreviewCamera.WIDTH, PreviewCamera.HEIGHT, BufferedImage.TYPE_INT_RGB));
        ink.box(0, 0, PreviewCamera.WIDTH, PreviewCamera.HEIGHT, PAPER);
        return ink;
    }

    static Color colour(Scale scale, double value) {
        Vector3f light = scale.colour(value, new Vector3f());
        return new Color(ToneCurve.PLAIN.encode(light.x, light.y, light.z));
    }

    void box(int x, int y, int width, int height, Color colour) {
        graphics.setColor(colour);
        graphics.fillRect(x, y, width, height);
    }

    void dot(double x, double y, double radius, Color colour) {
        graphics.setColor(colour);
        graphics.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    /** Between two projected points. */
    void arrow(Vector3dc from, Vector3dc to, Color colour) {
        graphics.setColor(colour);
        graphics.draw(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
        double angle = Math.atan2(to.y() - from.y(), to.x() - from.x());
        double barb = Math.min(7, 0.4 * Math.hypot(to.x() - from.x(), to.y() - from.y()));
        for (double side : new double[] {-0.45, 0.45}) {
            graphics.draw(new Line2D.Double(
                    to.x(), to.y(), to.x() - barb * Math.cos(angle + side), to.y() - barb * Math.sin(angle + side)));
        }
    }

    /** {@code anchor} is the share of the text's width that lies left of x. A machine with no fonts gets no text. */
    void text(String text, double x, double y, double anchor) {
        try {
            graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 18));
            graphics.setColor(TEXT);
            graphics.drawString(
                    text, (float) (x - anchor * graphics.getFontMetrics().stringWidth(text)), (float) y);
        } catch (RuntimeException | LinkageError | InternalError noFonts) {
            // The picture is still worth having.
        }
    }

    void title(String text) {
        text(text, MARGIN, MARGIN + 14, 0);
    }

    /** A bar of the scale's colours at the foot of the picture; {@code place} counts such bars from the left. */
    void legend(Scale scale, int place) {
        int left = MARGIN + place * (LEGEND_WIDTH + 2 * MARGIN);
        int top = PreviewCamera.HEIGHT - MARGIN - 14;
        for (int x = 0; x < LEGEND_WIDTH; x++) {
            box(
                    left + x,
                    top,
                    1,
                    14,
                    colour(scale, scale.low() + (scale.high() - scale.low()) * x / (LEGEND_WIDTH - 1)));
        }
        text(number(scale.low()), left, top - 8, 0);
        text(number(scale.high()), left + LEGEND_WIDTH, top - 8, 1);
        text(scale.label(), left, top - 34, 0);
    }

    static String number(double value) {
        return Checks.show(new BigDecimal(value, new MathContext(Math.abs(value) < 1000 ? 3 : 4)).doubleValue());
    }

    @Override
    public void close() {
        graphics.dispose();
    }
}
