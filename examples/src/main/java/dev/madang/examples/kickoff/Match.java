package dev.madang.examples.kickoff;

import static dev.madang.state.Route.MULTICAST;

import dev.madang.math.Vec3;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Timer;

/** Keeps the score and the clock. A draw goes on until the next goal, and a new match follows each win. */
public final class Match extends GameRules<Player> {
    record Goal(Vec3 place) {}

    static final float SECONDS = 180;
    static final float COUNTDOWN_SECONDS = 3;
    static final float CHEER_SECONDS = 3;

    @Replicated
    int blueGoals;

    @Replicated
    int orangeGoals;

    @Replicated
    Team lastScorer = Team.BLUE;

    @Replicated
    boolean over;

    /** When play starts. Clients hear of it seconds ahead, so they line up and set off in the same tick as the server. */
    @Replicated
    Timer kickoff = Timer.OVER;

    @Replicated
    Timer fullTime = Timer.OVER;

    @Override
    protected int maxPlayers() {
        return 4;
    }

    /** Up to three ticks, which are hard to feel in a car, and which need not be guessed of the others. */
    @Override
    protected float inputDelay(float roundTripSeconds) {
        return Math.min(0.05f, roundTripSeconds / 3);
    }

    @Override
    protected void beginPlay() {
        world().spawn(Pitch.class);
        world().spawn(Ball.class);
        stopPlay(COUNTDOWN_SECONDS, SECONDS);
    }

    @Override
    protected void onJoin(Player player) {
        player.possess(world().spawn(Car.class, car -> car.seat = player.number() - 1));
    }

    @Override
    protected void tick() {
        if (over && !isCheering()) {
            world().changeLevel(Match.class, next -> {});
        } else if (kickoff.isOver(world())) {
            world().all(Ball.class).forEach(this::watchGoalLines);
            if (secondsLeft() == 0 && blueGoals != orangeGoals) {
                over = true;
                stopPlay(2 * CHEER_SECONDS + COUNTDOWN_SECONDS, 0);
            }
        }
    }

    /** Returns the time on the clock, which stands still until the kick-off. */
    float secondsLeft() {
        return (float) Math.max(0, fullTime.endTick() - Math.max(world().tick(), kickoff.endTick())) / tickRate();
    }

    boolean isCheering() {
        return kickoff.endTick() > world().timer(COUNTDOWN_SECONDS).endTick();
    }

    boolean isCountingDown() {
        return !kickoff.isOver(world()) && !isCheering();
    }

    /** Returns 3, 2 or 1 during the countdown, and otherwise 0. */
    int count() {
        return isCountingDown() ? (int) (kickoff.endTick() - world().tick() - 1) / tickRate() + 1 : 0;
    }

    /** Tells whether this is the tick in which the cars and the ball go back to their places. */
    boolean isTimeToLineUp() {
        return kickoff.equals(world().timer(COUNTDOWN_SECONDS));
    }

    private void watchGoalLines(Ball ball) {
        Vec3 place = ball.transform().position();
        if (Math.abs(place.z()) > Pitch.HALF_LENGTH + Ball.RADIUS) {
            lastScorer = place.z() > 0 ? Team.BLUE : Team.ORANGE;
            blueGoals += lastScorer == Team.BLUE ? 1 : 0;
            orangeGoals += lastScorer == Team.ORANGE ? 1 : 0;
            stopPlay(CHEER_SECONDS + COUNTDOWN_SECONDS, secondsLeft());
            send(new Goal(place));
        }
    }

    private void stopPlay(float seconds, float secondsToPlay) {
        kickoff = world().timer(seconds);
        fullTime = Timer.endingAt(kickoff.endTick() + Math.round(secondsToPlay * tickRate()));
    }

    @Rpc(MULTICAST)
    void on(Goal goal) {
        Burst.show(world(), Burst.Kind.GOAL, goal.place());
    }
}
