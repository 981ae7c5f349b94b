package dev.hotwork.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A fenced block of the README or of a page under docs/. */
record Snippet(String page, long line, String text) {
    static List<Snippet> in(String language) throws IOException {
        Pattern fence = Pattern.compile("^( *)```" + language + "\\R(.*?)^ *```", Pattern.MULTILINE | Pattern.DOTALL);
        List<Path> pages = new ArrayList<>(List.of(Path.of("../README.md")));
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            docs.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
        }
        List<Snippet> snippets = new ArrayList<>();
        for (Path page : pages) {
            String text = Files.readString(page);
            for (Matcher block = fence.matcher(text); block.find(); ) {
                snippets.add(new Snippet(
                        page.getFileName().toString(),
                        text.substring(0, block.start()).lines().count() + 1,
                        block.group(2).indent(-block.group(1).length())));
            }
        }
        return snippets;
    }

    boolean isInReadme() {
        return page.equals("README.md");
    }

    /** A Java name that leads back to it. */
    String name() {
        return page.replaceAll("\\W", "_") + "_line_" + line;
    }

    @Override
    public String toString() {
        return page + ":" + line;
    }
}
