package dev.hotwork.cli;

import picocli.CommandLine.Command;

@Command(name = "schema", hidden = true)
final class SchemaCommand {}
