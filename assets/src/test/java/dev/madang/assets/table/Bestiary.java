package dev.madang.assets.table;

import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Prefab;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game of two tables that name each other, and a prefab that is declared after both. */
final class Bestiary extends GameRules<Player> {
    record Monster(
            int speed,
            Prefab<?> body,
            List<Row<Loot>> drops,
            @Nullable Row<Monster> becomes) {}

    record Loot(@Nullable Row<Monster> summons) {}

    static final String MONSTER_ROWS = "key,speed,body,drops,becomes\nrat,1,beast,egg|bone,wolf\nwolf,2,beast,,\n";
    static final String LOOT_ROWS = "[egg]\nsummons = 'rat'\n[bone]\n";
    static final EditedFile MONSTER_FILE = new EditedFile("monsters.csv", MONSTER_ROWS);

    static final Table<Monster> MONSTERS = MONSTER_FILE.read("monsters", Monster.class);
    static final Row<Monster> RAT = MONSTERS.row("rat");

    static final class Later {
        static final EditedFile LOOT_FILE = new EditedFile("loot.toml", LOOT_ROWS);
        static final Table<Loot> LOOT = LOOT_FILE.read("loot", Loot.class);
        static final Prefab<Beast> BEAST = Prefab.of("beast", Beast.class, beast -> {});

        private Later() {}
    }

    static final class Beast extends Actor {
        @Replicated
        Row<Monster> kind = RAT;

        @Replicated
        int walked;

        @Override
        protected void tick() {
            walked += kind.get().speed();
        }
    }

    @Override
    protected void beginPlay() {
        world().spawn(RAT.get().body());
    }
}
