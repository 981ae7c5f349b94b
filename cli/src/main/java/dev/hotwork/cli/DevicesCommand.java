package dev.hotwork.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.hotwork.forge.BackendInfo;
import dev.hotwork.forge.Forge;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "devices", description = "Lists the backends, with the reason for any that is unavailable.")
final class DevicesCommand implements Runnable {
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Option(names = "--json", description = "Print the list as JSON.")
    boolean json;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        for (BackendInfo backend : Forge.backends()) {
            boolean available = backend.device().isPresent();
            list.addObject()
                    .put("name", backend.name())
                    .put("available", available)
                    .put("device", backend.device().orElse(null))
                    .put("reason", backend.reason().orElse(null));
            if (!json) {
                out.printf(
                        "%-8s%-13s%s%n",
                        backend.name(),
                        available ? "available" : "unavailable",
                        backend.device().or(backend::reason).orElse(""));
            }
        }
        if (json) {
            out.println(list.toPrettyString());
        }
    }
}
