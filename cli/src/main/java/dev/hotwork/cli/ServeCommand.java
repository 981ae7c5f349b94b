package dev.hotwork.cli;

import picocli.CommandLine.Command;

@Command(name = "serve", hidden = true)
final class ServeCommand {}
