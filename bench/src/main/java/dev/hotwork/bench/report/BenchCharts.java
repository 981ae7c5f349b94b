package dev.hotwork.bench.report;

import dev.hotwork.bench.measure.Case;
import dev.hotwork.bench.measure.Label;
import dev.hotwork.bench.measure.Row;
import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.ChartEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** A picture of each case: lines over its sizes, or bars if it has one size. */
public final class BenchCharts {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 520;

    /** How many fit across a chart in the usual font. */
    private static final int TITLE_LETTERS = 80;

    /** Okabe and Ito's colours and one of Tol's, which stay apart for colour-blind readers. A backend keeps its own in every chart. */
    private static final Map<String, Integer> COLOURS = Map.of(
            Label.SEQUENTIAL,
            0x000000,
            Label.CEILING,
            0x999999,
            Label.C,
            0x0072b2,
            Label.OPENCL_C,
            0x56b4e9,
            "jvm",
            0xe69f00,
            "vector",
            0xd55e00,
            "opencl",
            0x009e73,
            "ptx",
            0x882255);

    private static final int OTHER_DEVICES = 0xcc79a7;
    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.SQUARE,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.DIAMOND,
            SeriesMarkers.TRIANGLE_DOWN);

    private BenchCharts() {}

    /** A PNG for each case that has a timing. It throws an {@link Error} if this Java cannot draw text. */
    public static Map<Case, byte[]> of(Results results) throws IOException {
        Map<Case, byte[]> pictures = new LinkedHashMap<>();
        for (Case what : results.cases()) {
            List<Row> rows = results.of(what).stream().filter(Row::verified).toList();
            long sizes = rows.stream().map(row -> row.label().size()).distinct().count();
            if (sizes > 0) {
                Chart<?, ?> chart = sizes > 1 ? lines(what, rows) : bars(what, rows);
                chart.setTitle(what.title() + " (" + results.host().cpu() + ")");
                // A processor's name can be long, and XChart neither wraps a title nor shrinks it.
                Font font = chart.getStyler().getChartTitleFont();
                chart.getStyler()
                        .setChartTitleFont(font.deriveFont(font.getSize2D()
                                * Math.min(
                                        1,
                                        (float) TITLE_LETTERS / chart.getTitle().length())));
                chart.getStyler().setChartBackgroundColor(Color.WHITE).setLocale(Locale.ROOT);
                pictures.put(what, ChartEncoder.getBytes(chart, "png"));
            }
        }
        return pictures;
    }

    private static XYChart lines(Case what, List<Row> rows) {
        boolean grid = what.isOverAGrid();
        XYChart chart = new XYChart(WIDTH, HEIGHT);
        chart.setXAxisTitle("Size, " + what.unit());
        chart.setYAxisTitle(
                grid
                        ? "Median nanoseconds a voxel"
                        : what == Case.PRESS ? "Million cell-steps a second" : "Median milliseconds");
        chart.getStyler().setXAxisLogarithmic(what == Case.PRESS);
        if (what == Case.PRESS) {
            chart.getStyler().setXAxisMin(100.0).setXAxisMax(1e6);
        }
        chart.getStyler()
                .setYAxisLogarithmic(grid)
                .setYAxisDecimalPattern("0.###")
                .setXAxisDecimalPattern("0");
        if (grid) {
            // Only whole powers of ten are labelled.
            DoubleSummaryStatistics powers =
                    rows.stream().mapToDouble(row -> Math.log10(height(row))).summaryStatistics();
            chart.getStyler()
                    .setYAxisMin(Math.pow(10, Math.floor(powers.getMin())))
                    .setYAxisMax(Math.pow(10, Math.ceil(powers.getMax())));
        } else {
            chart.getStyler().setYAxisMin(0.0);
        }
        List<Integer> threads = rows.stream()
                .map(row -> Math.max(1, row.label().threads()))
                .distinct()
                .sorted()
                .toList();
        Map<String, List<Row>> series = rows.stream()
                .collect(Collectors.groupingBy(row -> name(row.label()), LinkedHashMap::new, Collectors.toList()));
        series.forEach((name, points) -> {
            XYSeries line = chart.addSeries(
                    name,
                    points.stream().mapToDouble(row -> row.label().size()).toArray(),
                    points.stream().mapToDouble(BenchCharts::height).toArray());
            Label label = points.get(0).label();
            Color colour = new Color(COLOURS.getOrDefault(label.backend(), OTHER_DEVICES));
            line.setMarker(MARKERS.get(threads.indexOf(Math.max(1, label.threads())) % MARKERS.size()));
            line.setMarkerColor(colour);
            line.setLineColor(colour);
            line.setLineStyle(label.threads() > 1 ? SeriesLines.DASH_DASH : SeriesLines.SOLID);
        });
        return chart;
    }

    private static double height(Row row) {
        if (row.what() == Case.PRESS) {
            return Results.cellStepsASecond(row) / 1e6;
        }
        return row.median()
                * (row.what().isOverAGrid() ? 1e6 / Math.pow(row.label().size(), 3) : 1);
    }

    /** So that nobody takes a device that is a CPU for a GPU. */
    static String name(Label label) {
        return label.title() + (label.threads() == 0 && label.device().contains("(CPU") ? ", on the CPU" : "");
    }

    private static CategoryChart bars(Case what, List<Row> rows) {
        CategoryChart chart = new CategoryChart(WIDTH, HEIGHT);
        chart.setXAxisTitle(rows.get(0).label().size() + " " + what.unit());
        chart.setYAxisTitle("Milliseconds");
        chart.getStyler().setYAxisMin(0.0).setXAxisLabelRotation(rows.size() > 5 ? 30 : 0);
        List<String> names = rows.stream().map(row -> name(row.label())).toList();
        chart.addSeries("median", names, rows.stream().map(Row::median).toList());
        chart.addSeries("95th percentile", names, rows.stream().map(Row::p95).toList());
        return chart;
    }
}
