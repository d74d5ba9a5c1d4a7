package dev.madang.examples.kickoff;

import dev.madang.desktop.Action;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Key;
import dev.madang.desktop.Scene;
import dev.madang.desktop.Sound;
import dev.madang.desktop.Views3D;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts together all that a player sees, hears and presses. */
final class KickoffViews extends Views3D {
    private final Action accelerate = actions().button("Accelerate", Key.W, Key.UP, Key.RIGHT_TRIGGER);
    private final Action brake = actions().button("Brake", Key.S, Key.DOWN, Key.LEFT_TRIGGER);
    private final Action left = actions().button("Left", Key.A, Key.LEFT, Key.LEFT_STICK_LEFT);
    private final Action right = actions().button("Right", Key.D, Key.RIGHT, Key.LEFT_STICK_RIGHT);
    private final Action boost = actions().button("Boost", Key.LEFT_SHIFT, Key.PAD_EAST);
    private final Action jump = actions().button("Jump", Key.SPACE, Key.PAD_SOUTH);
    private final Action watchBall = actions().button("Watch the ball", Key.C, Key.PAD_NORTH);

    private final ChaseCamera chase = new ChaseCamera(camera());
    private final StadiumView stadium = new StadiumView(assets(), lighting());
    private final Map<Burst.Kind, Sound> sounds = new EnumMap<>(Burst.Kind.class);
    private final Sound beep = Sound.load(asset("count.wav"));
    private int lastCount;

    KickoffViews() {
        window().setTitle("Kickoff").setSize(1280, 720);
        menus().setOptions(() -> actions().all().forEach(ui()::binding));
        for (Burst.Kind kind : Burst.Kind.values()) {
            sounds.put(kind, Sound.load(asset(kind.name().toLowerCase(Locale.ROOT) + ".wav")));
        }
        control(
                Car.class,
                (input, car) -> new Controls(
                        input.value(accelerate) - input.value(brake),
                        input.value(right) - input.value(left),
                        input.isHeld(boost),
                        input.isHeld(jump)));
        onAppear(Burst.class, this::play);
        add(Car.class, (scene, car) -> CarView.draw(scene, car, time()));
        add(Ball.class, stadium::drawBall);
        add(Burst.class, StadiumView::drawBurst);
    }

    @Override
    protected void updateBackdrop(Scene scene) {
        chase.circle(time());
        stadium.draw(scene, time());
    }

    @Override
    protected void update(Scene scene, World world) {
        Car car = ownCar(world);
        Ball ball = world.first(Ball.class);
        if (car == null || ball == null) {
            updateBackdrop(scene);
            return;
        }
        chase.watchesBall ^= input().justPressed(watchBall);
        chase.follow(car, ball, deltaTime());
        stadium.draw(scene, time());

        Match match = world.rules(Match.class);
        if (match.count() != lastCount) {
            lastCount = match.count();
            audio().play(beep).setPitch(lastCount == 0 ? 1.5f : 0.75f);
        }
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        Hud.draw(canvas, camera(), world.rules(Match.class), ownCar(world));
    }

    private void play(Burst burst) {
        audio().play(Objects.requireNonNull(sounds.get(burst.kind)))
                .setRadius(burst.kind == Burst.Kind.GOAL ? 80 : 10)
                .follow(burst)
                .ringOut();
    }

    private static @Nullable Car ownCar(World world) {
        Player me = world.localPlayer();
        return me != null && me.pawn() instanceof Car car ? car : null;
    }
}
