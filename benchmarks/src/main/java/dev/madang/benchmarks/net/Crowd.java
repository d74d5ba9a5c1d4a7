package dev.madang.benchmarks.net;

import dev.madang.math.Vec2;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Timer;

/** Two square kilometres, with players and 5,000 others who wander among things that stand still. */
final class Crowd extends GameRules<Player> {
    static final float RADIUS = 100;
    static final int MOVERS = 5000;

    private static final float HALF_SIDE = 707.1f;
    private static final float SPEED = 5;

    int still;

    record Heading(Vec2 direction) {}

    @Networked(interest = Interest.NEARBY, radius = RADIUS, precision = 0.01f, angularPrecision = 1)
    static final class Visitor extends Pawn<Heading> {
        @Override
        protected void control(Heading heading) {
            transform().translate(heading.direction().clampLength(1).times(SPEED * deltaTime()));
        }
    }

    @Networked(interest = Interest.NEARBY, radius = RADIUS, precision = 0.01f, angularPrecision = 1)
    static final class Wanderer extends Actor {
        Vec2 velocity = Vec2.ZERO;
        Timer decision = Timer.OVER;

        @Override
        protected void tick() {
            if (decision.isOver(world())) {
                decision = world().timer(random().between(1, 3));
                transform().setAngle(random().between(0, 360));
                velocity = Vec2.fromAngle(transform().angle()).times(SPEED);
            }
            transform().translate(velocity.x() * deltaTime(), velocity.y() * deltaTime(), 0);
        }
    }

    @Networked(interest = Interest.NEARBY, radius = RADIUS)
    static final class Tree extends Actor {}

    @Override
    protected int maxPlayers() {
        return CrowdMatch.CLIENTS;
    }

    @Override
    protected void beginPlay() {
        for (int i = 0; i < MOVERS; i++) {
            scatter(world().spawn(Wanderer.class));
        }
        for (int i = 0; i < still; i++) {
            scatter(world().spawn(Tree.class));
        }
    }

    @Override
    protected void onJoin(Player player) {
        Visitor visitor = world().spawn(Visitor.class);
        scatter(visitor);
        player.possess(visitor);
    }

    private void scatter(Actor actor) {
        actor.transform()
                .setPosition(random().between(-HALF_SIDE, HALF_SIDE), random().between(-HALF_SIDE, HALF_SIDE), 0);
    }
}
