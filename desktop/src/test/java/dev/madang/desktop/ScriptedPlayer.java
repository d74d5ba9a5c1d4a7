package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import dev.madang.app.Game;
import dev.madang.app.TestLauncher;
import dev.madang.app.Views;
import dev.madang.app.internal.launch.Clock;
import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.MatchControls;
import dev.madang.desktop.internal.backend.WindowSpec;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.ui.FieldWidget;
import dev.madang.desktop.internal.ui.Widget;
import dev.madang.desktop.internal.views.ViewsBridge;
import dev.madang.desktop.internal.views.ViewsFrontend;
import dev.madang.math.Vec2;
import dev.madang.net.transport.Transport;
import dev.madang.world.GameRules;
import dev.madang.world.World;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Plays a whole game as a person does, a frame at a time, with no window. Each frame takes one tick. */
final class ScriptedPlayer implements Clock {
    interface Script {
        void run() throws Exception;
    }

    private static final WindowSpec SURFACE = new WindowSpec("Test", 1100, 900, true, false, null, false, true);
    private static final int PATIENCE_FRAMES = 20_000;

    final Stage stage;
    MatchControls match;
    ViewsFrontend frontend;
    /** Runs before each frame. */
    Runnable meanwhile = () -> {};

    /** Runs in place of the loop that follows, if the first script ends the match that the flags describe. */
    Script sequel;

    /** What the game plays over, in place of the engine's own. */
    Transport transport;

    private final GameViews views;
    private Runnable frame;
    private boolean sequelBegun;
    private Throwable failure;
    private long now;

    /** Whether a script starts only once the loading screen is over. */
    boolean waitsForAssets = true;

    ScriptedPlayer(GameViews views) {
        this.views = views;
        stage = views.stage;
    }

    /** Runs a script in place of the game's loop. */
    <R extends GameRules<?>> void play(Class<R> rules, boolean lobby, List<String> args, Script script) {
        frontend = CanvasFixture.open(small -> new ViewsFrontend(ViewsBridge.INSTANCE.callbacksOf(views), SURFACE));
        var game = new Game<R>(rules) {
            @Override
            protected Views views() {
                return views;
            }

            @Override
            protected boolean hasLobby() {
                return lobby;
            }

            @Override
            protected Transport transport(Transport standard) {
                return transport != null ? transport : standard;
            }
        };
        int status = TestLauncher.execute(game, args, this, (sameViews, run) -> scripted(script));
        if (failure != null) {
            fail(failure);
        }
        assertThat(status).isZero();
    }

    @Override
    public long nanos() {
        return now;
    }

    @Override
    public void sleep(long nanos) {
        now += nanos;
    }

    World world() {
        return match.simulation().world();
    }

    void frames(int count) {
        for (int i = 0; i < count; i++) {
            now += 1_000_000_000 / 60 + 1;
            meanwhile.run();
            frame.run();
        }
    }

    /** Runs frames until another thread has done its part. */
    void await(BooleanSupplier done) {
        for (int left = PATIENCE_FRAMES; !done.getAsBoolean(); left--) {
            assertThat(left).as(() -> "frames left to wait, showing " + shown()).isPositive();
            frames(1);
            LockSupport.parkNanos(2_000_000);
        }
    }

    void tap(Key... keys) {
        for (Key key : keys) {
            hold(key, true);
            hold(key, false);
            frames(3);
        }
    }

    void hold(Key key, boolean down) {
        if (key.isOnGamepad()) {
            stage.padButton(0, key, down);
        } else {
            stage.button(key, down);
        }
    }

    /** Returns the titles of the panels, and the labels of their widgets. */
    List<String> shown() {
        return stage.uiInput.panels.stream()
                .<String>mapMulti((panel, labels) -> {
                    labels.accept(panel.panel.title());
                    panel.widgets.forEach(widget -> labels.accept(widget.label));
                })
                .toList();
    }

    List<Widget> widgets() {
        return stage.uiInput.panels.stream()
                .flatMap(panel -> panel.widgets.stream())
                .toList();
    }

    Widget widget(String label) {
        return widgets().stream()
                .filter(widget -> widget.takesMouse() && widget.label.equals(label))
                .findFirst()
                .orElseGet(() -> fail("There is no " + label + " among " + shown()));
    }

    void click(String label) {
        click(widget(label), 0.5f, 0.5f);
    }

    /** Clicks at shares of the way across and down a widget's control. */
    void click(Widget widget, float across, float down) {
        widget.panel.reveal(widget);
        Vec2 place = widget.panel.toScreen(
                widget.control().left() + across * widget.control().width(),
                widget.box.top() + down * widget.box.height());
        stage.cursor(place.x(), place.y());
        tap(Key.MOUSE_LEFT);
    }

    /** Replaces a field's text, and presses Enter. */
    void enter(String label, String text) {
        enter(widget(label), text);
    }

    void enter(Widget field, String text) {
        click(field, 0.5f, 0.5f);
        ((FieldWidget) field).selectAll();
        stage.text(text);
        frames(1);
        tap(Key.ENTER);
    }

    private Frontend scripted(Script script) {
        Class<?>[] types = {Frontend.class};
        return (Frontend) Proxy.newProxyInstance(getClass().getClassLoader(), types, (proxy, method, args) -> {
            switch (method.getName()) {
                case "poll" -> {
                    sequelBegun = frame != null;
                    runScript(sequelBegun ? sequel : script, (Runnable) args[0]);
                    return sequel != null && !sequelBegun;
                }
                case "show" -> {
                    return null;
                }
                case "begin" -> match = (MatchControls) args[0];
                default -> {}
            }
            try {
                return method.invoke(frontend, args);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }

    private void runScript(Script script, Runnable oneFrame) {
        frame = oneFrame;
        try {
            // The views start by loading every look that this package declares.
            await(() -> !waitsForAssets || stage.assets.progress() == 1);
            frames(2);
            script.run();
        } catch (Exception | AssertionError e) {
            failure = e;
        }
    }
}
