package dev.madang.examples.platformer;

import dev.madang.animation.Clip;
import dev.madang.desktop.Action;
import dev.madang.desktop.Align;
import dev.madang.desktop.Axis;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Font;
import dev.madang.desktop.Key;
import dev.madang.desktop.MapView;
import dev.madang.desktop.Music;
import dev.madang.desktop.Sound;
import dev.madang.desktop.UiStyle;
import dev.madang.desktop.Views2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.world.World;
import java.util.List;

final class ValleyViews extends Views2D {
    private static final float VIEW_HEIGHT = 12.5f;
    private static final float PIXELS_PER_UNIT = 16;
    private static final Color INK = Color.hex(0x2B2438);
    private static final Font BOLD = Font.DEFAULT.bold();

    private final MapView level = MapView.load(asset(Valley.MAP));
    private final Pictures pictures = new Pictures(assets());
    private final Flourishes flourishes = new Flourishes(assets());
    private final Music theme = Music.load(asset("theme.ogg"));
    private final Sound fanfare = Sound.load(asset("win.wav"));
    private final Axis run = actions()
            .axis(
                    "Run",
                    Key.A,
                    Key.D,
                    Key.LEFT,
                    Key.RIGHT,
                    Key.PAD_LEFT,
                    Key.PAD_RIGHT,
                    Key.LEFT_STICK_LEFT,
                    Key.LEFT_STICK_RIGHT);
    private final Action jump = actions().button("Jump", Key.SPACE, Key.W, Key.UP, Key.PAD_SOUTH);
    private boolean cheered;

    ValleyViews() {
        window().setTitle("Persimmon Valley");
        camera().setPixelExact(PIXELS_PER_UNIT).setBackground(Color.hex(0x6FB4F0));
        ui().setStyle(UiStyle.DEFAULT
                .withColors(INK, Color.hex(0xFFF6E5), Color.hex(0xF28C28))
                .withFont(BOLD));
        menus().allowSecondPlayer();
        control(Runner.class, (input, runner) -> new Runner.Moves(input.value(run), input.isHeld(jump)));
        onAppear(Puff.class, puff -> flourishes.play(puff, audio()));

        add(Gate.class, (canvas, gate) -> canvas.sprite(pictures.gate, 0, 0, 4, 4));
        add(Raft.class, (canvas, raft) -> canvas.sprite(pictures.raft, 0, 0, 3, 0.5f));
        add(Lantern.class, this::lantern);
        add(Spring.class, this::spring);
        add(Persimmon.class, this::persimmon);
        add(Beetle.class, this::beetle);
        add(Runner.class, this::runner);
    }

    @Override
    protected void drawBackdrop(Canvas canvas) {
        audio().crossFade(theme, 1);
        camera().setPixelExact(PIXELS_PER_UNIT)
                .setHeight(VIEW_HEIGHT)
                .setBounds(Vec2.ZERO, level.map().size());
        camera().setCenter(new Vec2(60 - 48 * Maths.cos(2 * time()), 8));
        level.draw(canvas.useWorld(), time());
    }

    @Override
    protected void drawBelow(Canvas canvas, World world) {
        audio().crossFade(theme, 1);
        follow(
                canvas.screenSize(),
                world.all(Runner.class).stream()
                        .filter(runner -> world.localPlayers().contains(runner.player()))
                        .toList());
        level.draw(canvas, time(), "distance", "trees", "ground");
    }

    @Override
    protected void drawAbove(Canvas canvas, World world) {
        level.draw(canvas, time(), "water");
        flourishes.draw(canvas, deltaTime());
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        Vec2 screen = canvas.setFont(BOLD).screenSize();
        List<Runner> runners = world.all(Runner.class);
        for (Runner runner : runners) {
            canvas.push().translate(runner.isRabbit ? screen.x() - 76 : 76, screen.y() - 36);
            canvas.fillBox(INK.withAlpha(0.75f), 128, 48);
            canvas.sprite(pictures.animal(runner.isRabbit, RunnerClips.IDLE, 0), -40, 2, 32, 48);
            canvas.sprite(pictures.persimmon.once(0), 0, 0, 32, 32);
            canvas.text(Colors.WHITE, "" + runner.persimmons, 38, 0, 22, Align.CENTER);
            canvas.pop();
        }
        boolean finished = world.rules(Valley.class).finished;
        if (finished) {
            canvas.translate(screen.x() / 2, 0.72f * screen.y()).fillBox(INK.withAlpha(0.75f), screen.x(), 84);
            canvas.text(Colors.WHITE, verdict(runners), 0, 0, 36, Align.CENTER);
        }
        if (finished && !cheered) {
            audio().play(fanfare);
        }
        cheered = finished;
    }

    /** The view widens to hold two players who are far apart. */
    private void follow(Vec2 screen, List<Runner> local) {
        if (!local.isEmpty()) {
            Vec2 one = local.get(0).transform().xy();
            Vec2 other = local.get(local.size() - 1).transform().xy();
            float width = 1.5f * (one.distanceTo(other) + 2);
            // Exact pixels cannot shrink below those of the window.
            camera().setPixelExact(width * PIXELS_PER_UNIT <= screen.x() ? PIXELS_PER_UNIT : 0);
            camera().setHeight(Math.max(VIEW_HEIGHT, width * screen.y() / screen.x()));
            // A view that is higher than the map shows more sky, and nothing below the ground.
            Vec2 size = level.map().size();
            camera().setBounds(Vec2.ZERO, new Vec2(size.x(), Math.max(size.y(), camera().height())))
                    .follow(one.lerp(other, 0.5f).plus(new Vec2(2, 1.5f)), 0.2f);
        }
    }

    private void runner(Canvas canvas, Runner runner) {
        Clip clip = runner.animator.clip();
        if (clip != null) {
            canvas.sprite(
                    pictures.animal(runner.isRabbit, clip, runner.animator.seconds()),
                    0,
                    0.72f,
                    runner.facesLeft ? -1 : 1,
                    1.5f);
        }
    }

    private void persimmon(Canvas canvas, Persimmon fruit) {
        canvas.sprite(pictures.persimmon.looping(time() + fruit.transform().xy().x()), 0, 0, 1, 1);
    }

    private void beetle(Canvas canvas, Beetle beetle) {
        float height = beetle.isStomped() ? -1 : 1;
        canvas.sprite(pictures.beetle.looping(time()), 0, 0.1f * height, beetle.facesLeft ? -1 : 1, height);
    }

    private void spring(Canvas canvas, Spring spring) {
        boolean pressed = spring.world().all(Puff.class).stream().anyMatch(puff -> puff.kind == Puff.Kind.BOUNCE);
        canvas.sprite(pictures.spring.get(pressed ? 1 : 0), 0, 0, 1, 1);
    }

    private void lantern(Canvas canvas, Lantern lantern) {
        boolean lit = lantern.world().all(Runner.class).stream()
                .anyMatch(runner ->
                        runner.checkpoint.x() >= lantern.transform().xy().x());
        canvas.sprite(pictures.lantern.get(lit ? 1 : 0), 0, 0, 1, 1);
    }

    private static String verdict(List<Runner> runners) {
        if (runners.size() == 1) {
            return "Home, with " + runners.get(0).persimmons + " persimmons!";
        }
        int rabbitsLead = runners.stream()
                .mapToInt(runner -> (runner.isRabbit ? 1 : -1) * runner.persimmons)
                .sum();
        return rabbitsLead == 0 ? "A draw!" : rabbitsLead > 0 ? "The rabbit wins!" : "The tiger wins!";
    }
}
