package dev.madang.examples.arena;

import dev.madang.desktop.Canvas;
import dev.madang.desktop.Font;
import dev.madang.desktop.Music;
import dev.madang.desktop.Scene;
import dev.madang.desktop.UiStyle;
import dev.madang.desktop.Views3D;
import dev.madang.desktop.settings.Stored;
import dev.madang.world.World;

/** Puts together all that a player sees, hears and presses. */
final class ArenaViews extends Views3D {
    record Options(boolean shadows, float mouseSpeed) {}

    private final Stored<Options> options = settings().stored("options", new Options(true, 0.12f));
    private final Bindings bindings = new Bindings(actions());
    private final Director director = new Director(camera(), flashback());
    private final CourtyardView courtyard = new CourtyardView(assets(), lighting());
    private final HeroView heroes = new HeroView(assets());
    private final Sounds sounds = new Sounds(assets(), audio());
    private final Music theme = Music.load(asset("theme.ogg"));
    private final Font bold = Font.DEFAULT.bold();
    private final Hud hud = new Hud(bindings);
    private Chat chat = new Chat();

    ArenaViews() {
        window().setTitle("Madang Arena").setSize(1280, 720).setMouseCaptured(true);
        ui().setStyle(UiStyle.DEFAULT
                .withColors(Palette.INK, Palette.PAPER, Palette.of(Team.TIGERS))
                .withFont(bold));
        settings().setRows(this::showOptions).setResetAction(options::reset);
        control(Hero.class, (input, hero) -> director.steer(hero, input.movement(), bindings.buttons(input)));
        onAppear(Flare.class, sounds::play);

        add(Hero.class, (scene, hero) -> heroes.draw(scene, hero, time()));
        add(Turret.class, courtyard::drawTurret);
        add(Pickup.class, (scene, pickup) -> courtyard.drawPickup(scene, pickup, time()));
        add(Fireball.class, (scene, ball) -> FlareView.drawFireball(scene, ball, time()));
        add(Flare.class, FlareView::draw);
    }

    @Override
    protected void beginMatch() {
        chat = new Chat();
        sounds.beginMatch();
    }

    @Override
    protected void updateBackdrop(Scene scene) {
        audio().crossFade(theme, 1);
        director.circle(time());
        drawCourtyard(scene);
    }

    @Override
    protected void update(Scene scene, World world) {
        audio().crossFade(theme, 1).setVolume(0.5f);
        director.place(world, bindings.look(input(), options.get().mouseSpeed(), deltaTime()), time());
        drawCourtyard(scene);
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        Round round = world.rules(Round.class);
        sounds.announce(round);
        // The HUD is laid out for a window that is 720 points high.
        float scale = canvas.screenSize().y() / 720;
        Overlay overlay = new Overlay(canvas.setFont(bold).scale(scale), bold, camera(), scale);
        if (world.localPlayer() instanceof Warrior me) {
            director.watchForDeath(me);
            hud.drawPlayer(overlay, me, flashback().isPlaying());
            chat.update(ui(), me, input().justPressed(bindings.chat));
        }
        if (!flashback().isPlaying()) {
            Labels.draw(overlay, world);
        }
        Scoreboard.drawScore(overlay, round);
        Chat.drawNotices(overlay, world);
        if (round.over || input().isHeld(bindings.scores)) {
            Scoreboard.drawTable(overlay, round);
        }
    }

    private void drawCourtyard(Scene scene) {
        lighting().setShadowDistance(options.get().shadows() ? 60 : 0);
        courtyard.draw(scene, time());
    }

    private void showOptions() {
        options.set(new Options(
                ui().checkbox(texts().get("options.shadows"), options.get().shadows()),
                ui().slider(texts().get("options.mouse"), options.get().mouseSpeed(), 0.02f, 0.4f, 0.01f)));
    }
}
