package dev.hotwork.cli;

import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar of blows on standard error, shown only on a terminal. */
final class Progress implements AutoCloseable {
    private static final int COLUMNS = 78;

    private final @Nullable ProgressBar bar;

    Progress(long blows) {
        // The launcher knows whether standard error is a terminal; Java knows only about input and output.
        bar = blows > 0 && Boolean.getBoolean("hotwork.terminal")
                ? new ProgressBarBuilder()
                        .setTaskName("Forging")
                        .setInitialMax(blows)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(100)
                        .setConsumer(new ConsoleProgressBarConsumer(System.err, COLUMNS))
                        .build()
                : null;
    }

    void step() {
        if (bar != null) {
            bar.step();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
