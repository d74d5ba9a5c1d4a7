package dev.madang.examples.spellbook;

import static dev.madang.examples.spellbook.Spells.FIREBALL;
import static dev.madang.examples.spellbook.Spells.HEALTH;
import static dev.madang.examples.spellbook.Spells.MANA;
import static dev.madang.examples.spellbook.Spells.SPELLS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilitySystem;
import dev.madang.assets.Assets;
import dev.madang.assets.table.Table;
import dev.madang.examples.spellbook.Spells.Spell;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SpellsTest {
    private static final String ROWS = "key,damage,cooldown,cost,effect,icon\nbolt,%s,harm,%s\n";
    private static final Path FILE = temporarySheet();
    private static final Assets ASSETS = Assets.in(FILE.getParent());

    static final Table<Spell> EDITED = Table.read("edited", Spell.class, ASSETS.file(FILE));
    static final Ability BOLT = Spells.cast(EDITED.row("bolt"));

    static final class Rules extends GameRules<Player> {}

    static final class Mage extends Actor {
        final AbilitySystem abilities = add(new AbilitySystem(Spells.STATS));
    }

    private final Simulation simulation = Simulation.start(Rules.class, 1);
    private final AbilitySystem mage = simulation.world().spawn(Mage.class).abilities;

    @Test
    void anAbilityAndItsEffectTakeTheirNumbersFromARow() {
        mage.grant(FIREBALL);
        mage.activate(FIREBALL);

        assertThat(mage.get(HEALTH)).isEqualTo(70);
        assertThat(mage.get(MANA)).isEqualTo(40);
        assertThat(mage.cooldownLeft(FIREBALL)).isEqualTo(2);
        assertThat(SPELLS.row("fireball").get().icon().name()).isEqualTo("fire.png");
        assertThat(SPELLS.row("fireball").get().cues()).containsExactly(Spells.FLAMES);
        assertThat(SPELLS.row("mend").get().cost()).isZero();
    }

    @Test
    void theNextCastAfterAReloadHasTheNewNumbers() throws IOException {
        mage.grant(BOLT);
        mage.activate(BOLT);

        write(FILE, "25,0.5,20");
        ASSETS.reloadChanged();
        assertThat(mage.cooldownLeft(BOLT)).isEqualTo(1);
        simulation.step(60);
        mage.activate(BOLT);

        assertThat(mage.get(HEALTH)).isEqualTo(100 - 5 - 25);
        assertThat(mage.get(MANA)).isEqualTo(50 - 2 - 20);
        assertThat(mage.cooldownLeft(BOLT)).isEqualTo(0.5f);
    }

    /** Any file will do for the icon, so the sheet names itself. */
    private static Path write(Path file, String numbers) throws IOException {
        return Files.writeString(file, ROWS.formatted(numbers, file.getFileName()));
    }

    private static Path temporarySheet() {
        try {
            Path file = Files.createTempFile("spells", ".csv");
            file.toFile().deleteOnExit();
            return write(file, "5,1,2");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
