package dev.madang.examples.map;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.assets.Assets;
import dev.madang.assets.tiled.FromMap;
import dev.madang.assets.tiled.MapObject;
import dev.madang.assets.tiled.Terrain;
import dev.madang.assets.tiled.TiledMap;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.MapView;
import dev.madang.desktop.Views2D;
import dev.madang.math.Colors;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Prefab;
import dev.madang.world.World;
import java.util.Map;

/** The least that a game with a level needs. */
public final class Cave extends Game<Cave.Rules> {
    static final class Rules extends GameRules<Player> {
        @Override
        protected void beginPlay() {
            TiledMap map =
                    TiledMap.load(Assets.beside(Rules.class).file("cave.tmx")).get();
            map.spawnInto(world());
        }
    }

    static final class Coin extends Actor implements FromMap {
        static final Prefab<Coin> PREFAB = Prefab.of("Coin", Coin.class, coin -> {});

        int worth;

        @Override
        public void read(MapObject object) {
            worth = object.properties().integer("worth", 1);
        }
    }

    static final class CaveViews extends Views2D {
        private final MapView level = MapView.load(asset("cave.tmx"));

        CaveViews() {
            add(Coin.class, (canvas, coin) -> canvas.fillCircle(Colors.RED, 0.4f));
        }

        @Override
        protected void drawBelow(Canvas canvas, World world) {
            camera().setCenter(level.map().size().times(0.5f)).setHeight(3);
            level.draw(canvas, time(), "ground", "things");
        }

        @Override
        protected void drawAbove(Canvas canvas, World world) {
            level.draw(canvas, time(), "leaves");
        }
    }

    Cave() {
        super(Rules.class);
    }

    public static void main(String[] args) {
        new Cave().run(args);
    }

    @Override
    protected Views views() {
        return new CaveViews();
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        game.put("terrain", world.all(Terrain.class).size());
        game.put(
                "worth",
                world.all(Coin.class).stream().mapToInt(coin -> coin.worth).sum());
    }
}
