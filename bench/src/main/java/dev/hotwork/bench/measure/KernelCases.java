package dev.hotwork.bench.measure;

import dev.hotwork.solver.internal.backend.AutoBackend;
import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Backends;
import dev.hotwork.solver.internal.backend.Unavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Measures a case that is a few launches, one size after another. */
final class KernelCases {
    /** The first size also has to wait for the JIT. */
    private static final double FIRST_WARM_SECONDS = 0.7;

    private static final double WARM_SECONDS = 0.15;
    /** TornadoVM has much Java of its own for the JIT to compile. */
    private static final double MOST_DEVICE_SECONDS = 8;

    private static final double SECONDS = 0.6;

    private KernelCases() {}

    static List<Row> measure(Request request) {
        List<Row> rows = new ArrayList<>();
        for (int size : request.sizes()) {
            double warm = rows.isEmpty() ? FIRST_WARM_SECONDS : WARM_SECONDS;
            List<Contender> contenders = new ArrayList<>();
            try {
                enter(request, size, contenders);
                List<Lane> lanes = contenders.stream().map(Lane::new).toList();
                boolean onDevice = contenders.stream()
                        .anyMatch(contender -> contender.label().onDevice());
                Rotation.sample(
                        lanes,
                        warm * request.effort(),
                        (onDevice ? MOST_DEVICE_SECONDS : warm) * request.effort(),
                        0,
                        SECONDS * request.effort());
                lanes.forEach(lane -> rows.add(lane.row(request.what(), Map.of())));
            } finally {
                contenders.forEach(Contender::close);
            }
        }
        return rows;
    }

    private static void enter(Request request, int size, List<Contender> contenders) {
        if (request.what() == Case.NORMALS) {
            contenders.add(new VertexNormals(size));
            return;
        }
        Workload work = workload(request.what(), size);
        for (String name : request.backends()) {
            for (int threads : request.threadsFor(name)) {
                contenders.add(
                        switch (name) {
                            case Label.SEQUENTIAL -> new Sequential(work);
                            case Label.CEILING -> new Ceiling(work, threads);
                            case Label.C ->
                                new Peer(request.peers(), name, request.what().toString(), work, threads);
                            case Label.OPENCL_C -> new Peer(request.peers(), name, openClDevice(), work, threads);
                            case "auto" ->
                                new OnBackend(work, new AutoBackend(each -> Backends.open(each, threads)), threads);
                            default -> new OnBackend(work, Backends.open(name, threads), threads);
                        });
            }
        }
    }

    /** The kernel written by hand should run where TornadoVM's does. */
    private static String openClDevice() {
        try (Backend backend = Backends.open("opencl", 1)) {
            return backend.device();
        } catch (Unavailable e) {
            return "any";
        }
    }

    static Workload workload(Case what, int size) {
        return switch (what) {
            case STRESS -> GridWorkloads.stress(size);
            case DISPLACEMENT -> GridWorkloads.displacement(size);
            case HEAT -> GridWorkloads.heat(size);
            case INJECT -> GridWorkloads.inject(size);
            case CARRY -> GridWorkloads.carry(size);
            case SAMPLE -> GridWorkloads.sample(size);
            case ADVECT -> FlowWorkloads.advect(size);
            case PRESSURE -> FlowWorkloads.pressure(size);
            default -> throw new IllegalArgumentException(what + " launches no kernels of its own");
        };
    }
}
