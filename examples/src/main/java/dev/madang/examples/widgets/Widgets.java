package dev.madang.examples.widgets;

import static dev.madang.desktop.Directions.ARROWS;
import static dev.madang.desktop.Directions.LEFT_STICK;
import static dev.madang.desktop.Directions.WASD;
import static java.util.stream.Collectors.joining;

import dev.madang.desktop.Action;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Axis2D;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Game2D;
import dev.madang.desktop.Key;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.UiStyle;
import dev.madang.desktop.ui.RichText;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.util.List;
import java.util.Map;

/** A ship that named actions fly, a menu that paints it, its {@link Hold}, and the settings screen. */
public final class Widgets extends Game2D {
    record Paint(String name, Color color) {}

    static final List<Paint> PAINTS = List.of(
            new Paint("Amber", Color.hex(0xFFB627)),
            new Paint("Coral", Color.hex(0xFF6B6B)),
            new Paint("Mint", Color.hex(0x5EE6A8)),
            new Paint("Lilac", Color.hex(0xC3A6FF)),
            new Paint("Ice", Color.hex(0xA5E8FF)),
            new Paint("Rose", Color.hex(0xFF9ECF)),
            new Paint("Lime", Color.hex(0xC6F35B)));

    private static final Panel HANGAR =
            Panel.at(Anchor.LEFT).withTitle("Hangar").withWidth(340).asMenu();
    private static final Panel HUD = Panel.at(Anchor.TOP_RIGHT).withWidth(240).bare();

    private final Axis2D move = actions().axis2D("Move", WASD, ARROWS, LEFT_STICK);
    private final Action boost = actions().button("Boost", Key.LEFT_SHIFT, Key.RIGHT_TRIGGER);
    private final Action flare = actions().button("Flare", Key.MOUSE_LEFT, Key.PAD_WEST);
    private final Action menu = actions().button("Menu", Key.ESCAPE, Key.PAD_START);
    private final Action cargo = actions().button("Hold", Key.I, Key.PAD_NORTH);
    private final Hold hold = new Hold(assets());

    private boolean inHangar = true;
    private String name = "";
    private int paint;
    private float speed = 4;
    private float scale = 1;
    private boolean shield = true;

    private Vec2 position = new Vec2(2, 0);
    private float heading = 90;
    private float fuel = 1;
    private int flares;
    private float flaredAt = Float.NEGATIVE_INFINITY;

    Widgets() {
        window().setTitle("Widgets").setQuitOnEscape(false);
        camera().setHeight(8).setBackground(Color.hex(0x26324A)).setGrid(1);
    }

    @Override
    protected void update(Canvas canvas) {
        fly();
        drawShip(canvas.translate(position));

        Ui ui = ui();
        ui.panel(HUD, () -> {
            ui.bar("Fuel", fuel, PAINTS.get(paint).color());
            ui.label("Flares: " + flares, ui.style().muted(), Align.RIGHT);
            ui.label(
                    "Hold: " + cargo.keys().stream().map(texts()::nameOf).collect(joining(", ")),
                    ui.style().muted(),
                    Align.RIGHT);
        });
        inHangar ^= input().justPressed(menu);
        hold.open ^= input().justPressed(cargo);
        if (hold.open) {
            hold.show(ui, RichText.of(PAINTS.get(paint).color(), name.isEmpty() ? "Pilot" : name));
        } else if (inHangar) {
            ui.panel(HANGAR, () -> hangar(ui));
        }
    }

    private void hangar(Ui ui) {
        name = ui.textField("Name", name, 24, "Name your ship");
        speed = ui.slider("Speed", speed, 1, 8, 0.5f);
        scale = ui.slider("Menu size", scale, 0.75f, 2, 0.25f);
        // A slider that grew while it was held would run from the cursor.
        if (!ui.isActive()) {
            ui.setStyle(UiStyle.DEFAULT.withScale(scale));
        }
        shield = ui.checkbox("Shield", shield);
        paint = ui.list(PAINTS.size(), row -> PAINTS.get(row).name(), paint, 5);
        ui.row(1, 1, 1);
        if (ui.button("Fly") || ui.back()) {
            inHangar = false;
        }
        if (ui.button(texts().get("settings.title"))) {
            settings().open();
        }
        if (ui.button("Quit")) {
            quit();
        }
    }

    private void fly() {
        Vec2 direction = input().value(move);
        float push = input().value(boost);
        fuel = Maths.clamp(fuel + (0.2f - 0.7f * push) * deltaTime(), 0, 1);
        if (input().justPressed(flare)) {
            flares++;
            flaredAt = time();
        }
        Vec2 next = position.plus(direction.times(speed * (fuel > 0 ? 1 + push : 1) * deltaTime()));
        float right = camera().width() / 2;
        float top = camera().height() / 2;
        position = new Vec2(Maths.clamp(next.x(), -right, right), Maths.clamp(next.y(), -top, top));
        heading = direction.length() > 0 ? direction.angle() : heading;
    }

    private void drawShip(Canvas canvas) {
        Color color = PAINTS.get(paint).color();
        float age = time() - flaredAt;
        if (age < 1) {
            canvas.strokeCircle(color.withAlpha(1 - age), 0.06f, 0.8f + 3 * age);
        }
        if (shield) {
            canvas.fillCircle(color.withAlpha(0.1f), 0.8f);
            canvas.strokeCircle(color.withAlpha(0.5f), 0.03f, 0.8f);
        }
        canvas.text(Colors.WHITE, name, 0, -1.1f, 0.26f, Align.CENTER);
        canvas.rotate(heading)
                .fillPolygon(
                        color,
                        List.of(new Vec2(0.55f, 0), new Vec2(-0.4f, 0.4f), new Vec2(-0.2f, 0), new Vec2(-0.4f, -0.4f)));
    }

    @Override
    protected void report(Map<String, Object> game) {
        game.putAll(Map.of("name", name, "speed", speed, "shield", shield, "flares", flares));
    }

    public static void main(String[] args) {
        new Widgets().run(args);
    }
}
