package dev.madang.examples.delve;

import dev.madang.assets.tiled.TileMap;
import dev.madang.math.Vec2;
import dev.madang.navigation.Sight;
import dev.madang.physics.Physics;
import dev.madang.state.Replicated;
import dev.madang.state.StateList;
import dev.madang.world.GameRules;
import dev.madang.world.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the camp and the dungeon share: walls, a hero for each player, and the party's log. */
abstract class Cave extends GameRules<Delver> {
    static final int HERO_LAYER = 1;
    private static final int LOG_LINES = 50;

    /** The floor's number, or 0 in the camp. */
    @Replicated
    int depth;

    @Replicated
    final StateList<Line> log = new StateList<>();

    @Replicated
    Ref<TileMap> walls = Ref.empty();

    Vec2 entrance = Vec2.ZERO;

    final transient Sight<Integer> sight = new Sight<>(Tiles.SET::isSolid);

    @Override
    protected int maxPlayers() {
        return 4;
    }

    @Override
    protected void beginPlay() {
        // Friends pass through each other, or one would plug a tunnel.
        Physics.of(world()).layers().setCollide(HERO_LAYER, HERO_LAYER, false);
    }

    @Override
    protected void onJoin(Delver delver) {
        Hero hero = world().spawn(Hero.class);
        hero.transform()
                .setPosition(
                        entrance.plus(Vec2.fromAngle(90f * delver.number() + 45).times(2)));
        delver.embody(hero);
        delver.ready = false;
    }

    /** Returns the layer that blocks and is dug. A client lacks it for a moment after it joins. */
    @Nullable
    TileMap walls() {
        return walls.get(world());
    }

    List<Delver> party() {
        return players().stream().filter(Delver::isConnected).toList();
    }

    void tell(Line line) {
        log.add(line);
        if (log.size() > LOG_LINES) {
            log.remove(0);
        }
    }

    /** Takes the party and its log to a floor, or to the camp given 0. */
    void leaveFor(int nextDepth) {
        List<Line> lines = List.copyOf(log);
        Class<? extends Cave> rules = nextDepth == 0 ? Camp.class : Dungeon.class;
        world().changeLevel(rules, next -> {
            next.depth = nextDepth;
            next.log.addAll(lines);
        });
    }
}
