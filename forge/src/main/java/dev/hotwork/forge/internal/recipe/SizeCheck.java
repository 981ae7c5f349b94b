package dev.hotwork.forge.internal.recipe;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/** Stops YAML that is too deep or too large, with its aliases counted out, before a tree is made of it. */
final class SizeCheck {
    private static final int MOST_DEPTH = 100;
    private static final int MOST_ALIASES = 10_000;
    /** A node with its marks, and what a reader makes of it, take about half of this many bytes. */
    private static final long HEAP_A_VALUE = 800;

    private static final long MOST_VALUES = Runtime.getRuntime().maxMemory() / HEAP_A_VALUE;
    private static final String TOO_MANY = String.format(
            Locale.ROOT,
            "it has over %,d values, with its aliases counted out; use repeat and pass, or raise Java's -Xmx",
            MOST_VALUES);

    /** A collection or scalar: the count of values before it, and its size and depth so far. */
    private static final class Extent {
        long start;
        long values = 1;
        int depth;
    }

    private final Document document;
    private final Deque<Extent> open = new ArrayDeque<>();
    private final Map<Anchor, Extent> anchored = new HashMap<>();
    private long values;
    private int aliases;

    SizeCheck(Document document) {
        this.document = document;
    }

    /** Takes the parser's events in turn. */
    void count(Event event) {
        if (event instanceof AliasEvent alias) {
            require(++aliases <= MOST_ALIASES, event, "there are over " + MOST_ALIASES + " aliases; use repeat");
            Extent original = anchored.getOrDefault(alias.getAlias(), new Extent());
            require(!open.contains(original), event, "this alias names what it is in, and so is nested over and over");
            values += original.values;
            reach(original.depth, event);
        } else if (event instanceof NodeEvent node) {
            Extent extent = new Extent();
            extent.start = values++;
            node.getAnchor().ifPresent(anchor -> anchored.put(anchor, extent));
            if (event instanceof CollectionStartEvent) {
                open.push(extent);
                reach(0, event);
            }
        } else if (event instanceof CollectionEndEvent) {
            Extent extent = open.pop();
            extent.values = values - extent.start;
            reach(++extent.depth, event);
        }
        require(values <= MOST_VALUES, event, TOO_MANY);
    }

    /** Notes that something this deep lies in the innermost open collection. */
    private void reach(int depth, Event event) {
        require(open.size() + depth <= MOST_DEPTH, event, "it is nested over " + MOST_DEPTH + " deep");
        Optional.ofNullable(open.peek()).ifPresent(outer -> outer.depth = Math.max(outer.depth, depth));
    }

    private void require(boolean holds, Event event, String cause) {
        if (!holds) {
            throw document.error(event.getStartMark().map(Mark::getLine).orElse(0) + 1L, cause);
        }
    }
}
