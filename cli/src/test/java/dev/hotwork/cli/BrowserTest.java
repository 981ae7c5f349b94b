package dev.hotwork.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.WebSocketRoute;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives {@code hotwork serve} in headless Chromium. With HOTWORK_BROWSER_TEST set, it fails where it would skip. */
class BrowserTest {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 520;
    private static final double PATIENCE_MILLIS = 150_000;

    @TempDir
    Path folder;

    private final List<String> complaints = new ArrayList<>();
    private final List<WebSocketRoute> sockets = new ArrayList<>();
    private Page page;

    private static Path onPath(String... names) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(place -> Stream.of(names).map(name -> new File(place, name)))
                .filter(File::canExecute)
                .map(File::toPath)
                .findFirst();
        String cause = names[0] + " is not on the PATH";
        assumeTrue(found.isPresent() || System.getenv("HOTWORK_BROWSER_TEST") != null, cause);
        return found.orElseThrow(() -> new AssertionError(cause));
    }

    @Test
    void whatIsDoneWithTheMouseReplays() throws Exception {
        BrowserType.LaunchOptions chromium = new BrowserType.LaunchOptions()
                .setExecutablePath(onPath("chromium", "google-chrome"))
                .setArgs(List.of(
                        "--use-angle=swiftshader",
                        "--enable-unsafe-swiftshader",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync"));
        Map<String, String> driver = Map.of(
                "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
                "1",
                "PLAYWRIGHT_NODEJS_PATH",
                onPath("node", "nodejs").toString());
        Path start = Files.writeString(folder.resolve("start.yaml"), "workpiece: {box: [60, 20, 16], edgeLength: 2}");
        PipedWriter out = new PipedWriter();
        BufferedReader printed = new BufferedReader(new PipedReader(out));
        Thread server = new Thread(() -> {
            try (PrintWriter both = new PrintWriter(out, true)) {
                Main.execute(both, both, "serve", start.toString(), "--port", "0");
            }
        });
        server.start();
        try (Playwright playwright = Playwright.create(new Playwright.CreateOptions().setEnv(driver));
                Browser browser = playwright.chromium().launch(chromium)) {
            String line = printed.readLine();
            assertThat(line).startsWith("Open http://127.0.0.1:");
            open(browser, line.split(" ", -1)[1]);
            forge();
            editTheGround();
            replay();
            survive();
            lookInside();
            assertThat(complaints).isEmpty();
        } finally {
            server.interrupt();
            server.join();
        }
    }

    private void open(Browser browser, String address) {
        page = browser.newPage(new Browser.NewPageOptions().setViewportSize(WIDTH, HEIGHT));
        page.setDefaultTimeout(PATIENCE_MILLIS);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                complaints.add(message.text());
            }
        });
        page.onPageError(complaints::add);
        page.onRequest(request -> {
            if (!request.url().startsWith(address) && !request.url().startsWith("blob:")) {
                complaints.add("not bundled: " + request.url());
            }
        });
        page.onDialog(dialog -> dialog.accept());
        page.navigate(address);
        expect("#model", "voxel");
    }

    private void forge() {
        page.mouse().click(WIDTH / 2.0, HEIGHT / 2.0 - 25);
        expect("#steps", "1");
        expect("#blow", " ms, ");
        press("Turn");
        expect("#steps", "2");
        press("Peen");
        press("Parameters");
        type("blowEfficiency", "0.5");
        page.mouse().click(WIDTH / 2.0 + 50, HEIGHT / 2.0 - 35);
        expect("#steps", "3");
        page.keyboard().press("t");
        expect("#steps", "4");
        press("Undo");
        expect("#steps", "3");
        press("Grinder");
        page.mouse().click(WIDTH / 2.0 - 50, HEIGHT / 2.0 - 10);
        expect("#steps", "4");
    }

    private void editTheGround() {
        press("Ground");
        page.getByLabel("Procedural", new Page.GetByLabelOptions().setExact(true))
                .selectOption("wood");
        expect("#verdict", "Rebuilt");
        page.getByText("Finish").click();
        type("Roughness", "0.35");
        expect("#verdict", "in place");
    }

    private void replay() throws IOException {
        press("Piece");
        Path recipe = download("Recipe");
        assertThat(Files.readString(recipe))
                .containsSubsequence(
                        "procedural: wood", "roughness: 0.35", "ball", "rotate", "blowEfficiency: 0.5", "peen", "grind")
                .containsOnlyOnce("rotate");
        assertThat(Ran.hotwork("run", recipe, "--out", folder.resolve("out")).status())
                .isZero();
        assertThat(download("STL")).hasSameBinaryContentAs(folder.resolve("out/workpiece.stl"));
        assertThat(download("GLB")).content(StandardCharsets.ISO_8859_1).startsWith("glTF");
    }

    /** A bad upload, a reload and a dropped connection leave the piece, and a file's name stays text. */
    private void survive() throws IOException {
        String size = page.locator("#size").textContent();
        load("broken.stl", new byte[] {1, 2, 3});
        expect("#notices", "broken.stl");

        page.routeWebSocket(Pattern.compile("/socket"), socket -> {
            sockets.add(socket);
            if (sockets.size() != 2) {
                socket.connectToServer();
            } else {
                socket.close();
            }
        });
        page.reload();
        expect("#size", size);
        sockets.get(0).close();
        expect("#offline", "connection to hotwork was lost");
        PlaywrightAssertions.assertThat(page.locator("#offline")).isHidden();
        press("Undo");
        expect("#steps", "3");

        press("Piece");
        String name = "<img src=x onerror=alert(1)>.hwk";
        load(name, Files.readAllBytes(download("Save")));
        expect("#title", name);
        assertThat(page.locator("#title *").count()).isZero();
    }

    /** Each view's shader compiles, or the console would say so. */
    private void lookInside() {
        press("View");
        press("Temperature");
        page.getByLabel("Slice").selectOption("strain");
        page.getByLabel("Marks").selectOption("stress");
        expect("#legends", "Strain");
        expect("#legends", "Fall of stress");
        expect("#legends", "Temperature");
        page.screenshot();
    }

    private void load(String name, byte[] bytes) {
        page.locator("#piece-tab input[type=file]")
                .setInputFiles(new FilePayload(name, "application/octet-stream", bytes));
    }

    private Path download(String button) {
        var download = page.waitForDownload(() -> press(button));
        Path file = folder.resolve(download.suggestedFilename());
        download.saveAs(file);
        return file;
    }

    private void press(String name) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }

    private void type(String label, String value) {
        Locator box = page.getByRole(AriaRole.SPINBUTTON, new Page.GetByRoleOptions().setName(label));
        box.fill(value);
        box.press("Enter");
    }

    private void expect(String selector, String text) {
        PlaywrightAssertions.assertThat(page.locator(selector)).containsText(text);
    }
}
