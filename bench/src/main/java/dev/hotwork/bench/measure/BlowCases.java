package dev.hotwork.bench.measure;

import dev.hotwork.forge.Forge;
import dev.hotwork.forge.Recipe;
import dev.hotwork.forge.StrikeResult;
import dev.hotwork.forge.Workpiece;
import dev.hotwork.solver.internal.backend.AutoBackend;
import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Backends;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Measures whole blows, waits and the making of stock, with the yardstick taken between them. */
final class BlowCases {
    private static final double WARM_SECONDS = 2;
    private static final double MOST_WARM_SECONDS = 20;

    /** HotSpot gives a method its best code only after 600 calls, and may lie idle until then. Much of a blow is called once. */
    private static final int WARM_BLOWS = 1000;

    private static final double SECONDS = 3;
    private static final int BLOWS_A_YARDSTICK = 20;
    private static final int YARDSTICK_RUNS = 8;

    /** Samples that a lane takes in a row, so that most find the caches as its own work leaves them. */
    private static final int TURN = 7;

    private BlowCases() {}

    /** All the sizes take turns, so that they can be compared too. */
    static List<Row> strike(Request request) {
        warmTwins();
        List<Contender> contenders = new ArrayList<>();
        try {
            for (int size : request.sizes()) {
                BiFunction<String, Integer, Contender> maker = maker(request.what(), size);
                for (String backend : request.backends()) {
                    for (int threads : request.threadsFor(backend)) {
                        contenders.add(maker.apply(backend, threads));
                    }
                }
            }
            int pieces = contenders.size();
            Peer.yardstick(request.peers()).ifPresent(contenders::add);
            List<Lane> lanes = contenders.stream().map(Lane::new).toList();
            Rotation.sample(
                    lanes.stream()
                            .flatMap(lane ->
                                    Collections.nCopies(
                                            isLong(request.what(), lanes.indexOf(lane) < pieces) ? 1 : TURN, lane)
                                            .stream())
                            .toList(),
                    WARM_SECONDS * request.effort(),
                    MOST_WARM_SECONDS * request.effort(),
                    isLong(request.what(), true) ? 0 : WARM_BLOWS / TURN,
                    SECONDS * request.effort());
            Map<String, Double> yardstick = yardstick(lanes.size() > pieces ? lanes.get(pieces).samples : List.of());
            return lanes.stream()
                    .limit(pieces)
                    .map(lane -> lane.row(request.what(), yardstick))
                    .toList();
        } finally {
            contenders.forEach(Contender::close);
        }
    }

    /** Makes contenders for a backend and its threads, which will be checked against the sequential version or a known volume. */
    private static BiFunction<String, Integer, Contender> maker(Case what, int size) {
        if (what == Case.UNION) {
            return (backend, threads) -> new Uniting(size);
        }
        if (what == Case.STOCK) {
            return (backend, threads) -> new Stocking(size, backend, threads);
        }
        if (what.isCraft()) {
            double expected = Crafting.reference(what, size);
            return (backend, threads) -> new Crafting(what, size, backend, threads, expected);
        }
        if (what.isCooling()) {
            Waiting.Cooled expected = Waiting.reference(what, size);
            return (backend, threads) -> new Waiting(what, size, backend, threads, expected);
        }
        Likeness expected = Hammering.reference(what, size);
        return (backend, threads) -> new Hammering(what, size, backend, threads, expected);
    }

    /** Whether a sample lasts so long that the caches make no difference to it. */
    private static boolean isLong(Case what, boolean isPiece) {
        return what == Case.VISCOPLASTIC || ((what.isCooling() || what.isMaking() || what.isCraft()) && isPiece);
    }

    static List<Row> blade(Request request) throws IOException {
        Recipe recipe =
                Recipe.read(Peers.unpack("blade.yaml", Path.of(request.peers().folder())));
        return job(
                request,
                Case.BLADE.defaultSizes().get(0),
                (forge, afterBlow) -> recipe.run(forge, (place, result) -> afterBlow.accept(result)));
    }

    static List<Row> hand(Request request) {
        String backend = request.backends().get(0);
        int threads = request.threadsFor(backend).get(0);
        Map<String, Double> start = request.effort() >= 1 ? FirstBlow.facts(backend, threads) : Map.of();
        List<Row> rows = new ArrayList<>();
        request.sizes().forEach(blows -> rows.addAll(job(request, blows, new HandForging(blows))));
        // A JVM starts only once, so only the first row has those figures.
        Row first = rows.get(0);
        Map<String, Double> facts = new LinkedHashMap<>(first.facts());
        facts.putAll(start);
        rows.set(0, new Row(first.what(), first.label(), first.verified(), first.samples(), facts));
        return rows;
    }

    /** A job is one call, so its samples are its blows' own times. The sequential run comes first, and then one to warm the JIT. */
    private static List<Row> job(Request request, int size, Job job) {
        warmTwins();
        Likeness expected;
        try (Forge forge = Pieces.open(Label.SEQUENTIAL, 1)) {
            expected = new Likeness(job.run(forge, result -> {}));
        }
        Optional<Contender> peer = Peer.yardstick(request.peers());
        try {
            Optional<Contender> checked = peer.filter(Contender::verify);
            List<Row> rows = new ArrayList<>();
            String first = request.backends().get(0);
            if (request.effort() >= 1) {
                try (Forge forge = Pieces.open(first, Collections.max(request.threadsFor(first)))) {
                    job.run(forge, result -> {});
                }
            }
            for (String backend : request.backends()) {
                for (int threads : request.threadsFor(backend)) {
                    try (Forge forge = Pieces.open(backend, threads)) {
                        Label label = Pieces.label(forge, backend, size, threads);
                        rows.add(timed(request.what(), label, job, forge, expected, checked));
                    }
                }
            }
            return rows;
        } finally {
            peer.ifPresent(Contender::close);
        }
    }

    /** A blow's bytes include those of any turn, heat or wait since the blow before it. */
    private static Row timed(
            Case what, Label label, Job job, Forge forge, Likeness expected, Optional<Contender> peer) {
        List<Double> blows = new ArrayList<>();
        List<Double> yardsticks = new ArrayList<>();
        Allocation allocation = new Allocation();
        allocation.start();
        Workpiece piece = job.run(forge, result -> {
            if (result.outcome() == StrikeResult.Outcome.FORGED) {
                allocation.stop();
                blows.add(result.elapsed().toNanos() / 1e6);
                if (blows.size() % BLOWS_A_YARDSTICK == 0 && peer.isPresent()) {
                    peer.get().prepare();
                    peer.get().run(YARDSTICK_RUNS);
                    for (int run = 0; run < YARDSTICK_RUNS; run++) {
                        peer.get().run(1);
                        yardsticks.add(peer.get().ownClock().orElseThrow());
                    }
                }
            }
            allocation.start();
        });
        Map<String, Double> facts = new LinkedHashMap<>(yardstick(yardsticks));
        facts.put(Row.VERTICES, (double) piece.surface().vertexCount());
        facts.putAll(allocation.facts());
        return new Row(what, label, expected.matches(piece, label), blows, facts);
    }

    private static void warmTwins() {
        try (Backend backend = new AutoBackend(name -> Backends.open(name, 1))) {
            backend.warmUp();
        }
    }

    private static Map<String, Double> yardstick(List<Double> samples) {
        return samples.isEmpty() ? Map.of() : Map.of(Row.YARDSTICK, Row.percentile(samples, 0.5));
    }
}
