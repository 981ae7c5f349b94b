package dev.hotwork.examples;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.ScreenshotAppState;
import com.jme3.font.BitmapText;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.input.controls.Trigger;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import dev.hotwork.forge.Shapes;
import java.io.File;
import java.nio.file.Path;
import org.joml.Vector3d;

/** The demo: click a hot bar to strike it. */
public final class Smithy extends SimpleApplication {
    private final Smith smith = new Smith();

    private HotMetal metal;
    private Stage stage;

    @SuppressWarnings("NullAway.Init") // The engine calls simpleInitApp before any frame.
    private Smithy() {
        super(new ScreenshotAppState(Path.of("").toAbsolutePath() + File.separator, "smithy"));
    }

    public static void main(String[] args) {
        Smithy smithy = new Smithy();
        smithy.setSettings(settings(1280, 720));
        smithy.setShowSettings(false);
        smithy.setPauseOnLostFocus(false);
        smithy.start();
    }

    static AppSettings settings(int width, int height) {
        AppSettings settings = new AppSettings(true);
        settings.setTitle("Hotwork smithy");
        settings.setResolution(width, height);
        settings.setGammaCorrection(true);
        settings.setAudioRenderer(null);
        return settings;
    }

    @Override
    public void simpleInitApp() {
        metal = new HotMetal(assetManager, new Vector3f(0.88f, -0.42f, 0.1f));
        rootNode.attachChild(metal.geometry());
        stage = new Stage(
                this, Shapes.box(190, 50, 18), new Vector3f(0.08f, 0.185f, 0.21f), new Vector3f(0, 0.002f, 0));

        BitmapText help = new BitmapText(guiFont);
        help.setText("Click: strike     T: turn     H: heat     P: picture     Esc: quit");
        help.setColor(ColorRGBA.Gray);
        help.setLocalTranslation(16, 12 + help.getLineHeight(), 0);
        guiNode.attachChild(help);

        on("strike", new MouseButtonTrigger(MouseInput.BUTTON_LEFT), this::strike);
        on("turn", new KeyTrigger(KeyInput.KEY_T), smith::turn);
        on("heat", new KeyTrigger(KeyInput.KEY_H), smith::heat);
        on("picture", new KeyTrigger(KeyInput.KEY_P), stateManager.getState(ScreenshotAppState.class)::takeScreenshot);
        System.out.println("Ready");
    }

    private void on(String name, Trigger trigger, Runnable action) {
        inputManager.addMapping(name, trigger);
        ActionListener listener = (mapping, pressed, seconds) -> {
            if (pressed) {
                action.run();
            }
        };
        inputManager.addListener(listener, name);
    }

    private void strike() {
        Vector3f near = cam.getWorldCoordinates(inputManager.getCursorPosition(), 0);
        Vector3f ray =
                cam.getWorldCoordinates(inputManager.getCursorPosition(), 1).subtractLocal(near);
        smith.strike(new Vector3d(near.x, near.y, near.z), new Vector3d(ray.x, ray.y, ray.z));
    }

    @Override
    public void simpleUpdate(float seconds) {
        metal.show(smith.feed().latest());
        stage.warm(metal.heat());
    }

    @Override
    public void destroy() {
        smith.close();
        super.destroy();
    }
}
