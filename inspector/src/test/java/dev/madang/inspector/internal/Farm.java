package dev.madang.inspector.internal;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.AttributeSet;
import dev.madang.abilities.Effect;
import dev.madang.abilities.TagTable;
import dev.madang.math.Vec2;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.state.ServerOnly;
import dev.madang.state.StateList;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Timer;

/** A game with some of everything that the inspector shows. */
final class Farm extends GameRules<Player> {
    static final TagTable TAGS =
            TagTable.named("farm.tags").read(Farm.class.getResource("farm.ini")).build();
    static final Attribute POWER = Attribute.of("farm.power", 10).atMost(100);
    static final AttributeSet STATS = AttributeSet.of("farm.stats", POWER);
    static final Effect MUD = Effect.infinite("farm.mud")
            .multiply(POWER, 0.5f)
            .grants(TAGS.get("Farm.Muddy"))
            .build();

    enum Gear {
        LOW,
        HIGH
    }

    record Drive() {}

    record Sack(String crop, int kilos) {
        Sack {
            if (kilos < 0) {
                throw new IllegalStateException("a sack cannot weigh " + kilos);
            }
        }
    }

    static final class Tractor extends Pawn<Drive> {
        final AbilitySystem abilities = add(new AbilitySystem(STATS));
        final Collider collider = add(new Collider(Shape.rectangle(new Vec2(0.4f, 0.2f))));

        @Replicated
        int fuel = 1000;

        @Replicated
        Gear gear = Gear.LOW;

        @Replicated
        boolean lights;

        @Replicated
        Timer service = Timer.OVER;

        @Replicated
        StateList<Sack> load = new StateList<>();

        @ServerOnly
        String secret = "key under the seat";

        @Override
        protected void beginPlay() {
            load.add(new Sack("oats", 5));
            abilities.apply(MUD);
        }

        @Override
        protected void control(Drive input) {}

        @Override
        protected void tick() {
            fuel--;
        }
    }

    static final class Trailer extends Actor {}

    static final class Stalk extends Actor {}

    @Override
    protected void onJoin(Player player) {
        Tractor tractor = world().spawn(Tractor.class);
        player.possess(tractor);
        world().spawn(Trailer.class).transform().setParent(tractor);
    }
}
