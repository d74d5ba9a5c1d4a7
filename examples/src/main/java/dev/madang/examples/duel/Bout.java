package dev.madang.examples.duel;

import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.state.PredictedByAll;
import dev.madang.state.Replicated;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The best of three rounds, and then a rematch. Every client predicts all of it, so a hit shows as it lands. */
@PredictedByAll
final class Bout extends GameRules<Player> {
    static final int WINS_NEEDED = 2;
    static final float CLOSEST = 0.66f;

    enum Phase {
        WAITING(0),
        READY(90),
        FIGHT(60 * 60),
        ROUND_OVER(150),
        MATCH_OVER(300);

        final int frames;

        Phase(int frames) {
            this.frames = frames;
        }
    }

    @Replicated
    Phase phase = Phase.WAITING;

    /** The frames left of the phase. It is no timer, since a hit-stop holds it. */
    @Replicated
    int clock;

    @Replicated
    int round;

    @Replicated
    int hitStop;

    @Override
    protected int maxPlayers() {
        return 2;
    }

    /** Three frames are hard to feel, and are three fewer of the foe's to guess. Offline too, so timing carries over. */
    @Override
    protected float inputDelay(float roundTripSeconds) {
        return 0.05f;
    }

    @Override
    protected void onJoin(Player player) {

        Fighter fighter = world().spawn(Fighter.class);
        fighter.side = player.number() == 1 ? -1 : 1;
        fighter.takeCorner();
        player.possess(fighter);
        if (fighters().size() == 2) {
            startMatch();
        }
    }

    @Override
    protected void tick() {

        List<Fighter> fighters = fighters();
        if (fighters.size() < 2) {
            enter(Phase.WAITING);
            hitStop = 0;
            fighters.forEach(alone -> alone.advance(-alone.side * Fighter.WALL, true));
        } else if (hitStop > 0) {
            hitStop--;
        } else {
            fight(fighters.get(0), fighters.get(1));
            if (--clock <= 0 || (phase == Phase.FIGHT && isKnockout())) {
                endPhase();
            }
        }
    }

    private void fight(Fighter one, Fighter other) {
        float oneWas = one.x();
        one.advance(other.x(), phase == Phase.FIGHT);
        other.advance(oneWas, phase == Phase.FIGHT);
        separate(one, other);
        if (phase == Phase.FIGHT) {
            for (Blow blow : Blow.between(one, other)) {
                hitStop = Math.max(hitStop, blow.land());
            }
        }
    }

    /** Each gives way by half, unless one is high enough to pass over the other. */
    private static void separate(Fighter one, Fighter other) {
        Vec2 gap = other.transform().xy().minus(one.transform().xy());
        if (Math.abs(gap.x()) < CLOSEST && Math.abs(gap.y()) < 1.1f) {
            float room = Fighter.WALL - CLOSEST / 2;
            float middle = Maths.clamp((one.x() + other.x()) / 2, -room, room);
            // They are level only against a wall, which the one on the ground keeps.
            float half = Math.copySign(CLOSEST / 2, gap.x() != 0 ? gap.x() : -gap.y() * middle);
            one.transform()
                    .setPosition(new Vec2(middle - half, one.transform().xy().y()));
            other.transform()
                    .setPosition(new Vec2(middle + half, other.transform().xy().y()));
        }
    }

    private void endPhase() {
        switch (phase) {
            case READY -> {
                enter(Phase.FIGHT);
                fighters().get(0).send(new Fighter.Show(Spark.Kind.GONG, Vec2.ZERO));
            }
            case FIGHT -> {
                Fighter winner = leader();
                if (winner != null) {
                    winner.wins++;
                }
                enter(winner != null && winner.wins == WINS_NEEDED ? Phase.MATCH_OVER : Phase.ROUND_OVER);
            }
            case ROUND_OVER -> startRound();
            case WAITING, MATCH_OVER -> startMatch();
        }
    }

    private void startMatch() {
        fighters().forEach(fighter -> fighter.wins = 0);
        round = 0;
        startRound();
    }

    private void startRound() {
        fighters().forEach(Fighter::takeCorner);
        round++;
        hitStop = 0;
        enter(Phase.READY);
    }

    private void enter(Phase next) {
        phase = next;
        clock = next.frames;
    }

    List<Fighter> fighters() {
        return world().all(Fighter.class);
    }

    boolean isKnockout() {
        return fighters().stream().anyMatch(fighter -> fighter.health == 0);
    }

    /** Returns the healthier fighter, or null if they are level. A drawn round counts for neither. */
    @Nullable
    Fighter leader() {
        List<Fighter> both = fighters();
        int lead = both.size() < 2 ? 0 : both.get(0).health - both.get(1).health;
        return lead == 0 ? null : both.get(lead > 0 ? 0 : 1);
    }
}
