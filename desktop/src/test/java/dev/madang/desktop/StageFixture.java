package dev.madang.desktop;

import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.ui.Theme;
import dev.madang.desktop.internal.ui.Widget;
import dev.madang.math.Vec2;
import java.util.List;
import java.util.function.Consumer;

/** Plays a player at a stage with no window. Each gesture is followed by a frame of 1/60 s. */
final class StageFixture {
    final Stage stage = new Stage(getClass(), new Presentation.Constructors());
    final Ui ui = stage.ui;
    /** What the game sees in the last frame. */
    final Input game = stage.frameInput;

    Viewport viewport = new Viewport(800, 600, 1);
    private Runnable content = () -> {};

    void show(Runnable eachFrame) {
        content = eachFrame;
        frame();
    }

    /** Shows a menu in the top left corner, with no margin. */
    void showMenu(Consumer<Ui> widgets) {
        show(() -> ui.panel(Panel.at(Anchor.TOP_LEFT).withMargin(0, 0).asMenu(), () -> widgets.accept(ui)));
    }

    void frame() {
        stage.beginFrame(viewport, 1.0 / 60);
        content.run();
        stage.endFrame();
    }

    void frames(int count) {
        for (int i = 0; i < count; i++) {
            frame();
        }
    }

    /** Presses or releases a key, on the first gamepad if it is a gamepad's. No frame follows. */
    void set(Key key, boolean down) {
        if (key.isOnGamepad()) {
            stage.padButton(0, key, down);
        } else {
            stage.button(key, down);
        }
    }

    void tap(Key... keys) {
        for (Key key : keys) {
            set(key, true);
            set(key, false);
            frame();
        }
    }

    void type(String text) {
        stage.text(text);
        frame();
    }

    /** Takes points from the window's top left. */
    void pointAt(Vec2 place) {
        stage.cursor(place.x(), viewport.height() / viewport.pixelsPerPoint() - place.y());
        frame();
    }

    void click(Vec2 place) {
        pointAt(place);
        tap(Key.MOUSE_LEFT);
    }

    /** Returns the middle of a widget that the last frame showed, in points from the window's top left. */
    Vec2 middleOf(int panel, int index) {
        Widget widget = stage.uiInput.panels.get(panel).widgets.get(index);
        Vec2 place = widget.panel.toScreen(widget.box.middleX(), widget.box.middleY());
        return new Vec2(place.x(), viewport.height() / viewport.pixelsPerPoint() - place.y());
    }

    /** Returns each piece of text that the last frame drew, from the lowest to the topmost. */
    List<String> drawnText() {
        return stage.writer.list.sorted().stream()
                .filter(batch -> batch.typeface != null && !batch.silhouette)
                .map(batch -> batch.text)
                .toList();
    }

    /** Returns a place in a row of {@link #showMenu}, a share of the way across it. */
    static Vec2 row(int row, float across) {
        Theme style = Theme.DEFAULT;
        return new Vec2(
                style.padding() + across * (280 - 2 * style.padding()),
                style.padding() + row * (style.rowHeight() + style.gap()) + style.rowHeight() / 2);
    }
}
