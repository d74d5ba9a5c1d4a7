package dev.madang.abilities;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.save.SaveFile;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedTagsTest {
    static final TagTable WEATHER = TagTable.named("weather")
            .read(SavedTagsTest.class.getResource("weather.ini"))
            .build();

    static final class Marsh extends GameRules<Player> {
        final AbilitySystem abilities = add(new AbilitySystem(Replication.MIXED));

        @Override
        protected void beginPlay() {
            WEATHER.explicitTags().forEach(abilities::addTag);
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void redirectsRenameAndMergeTheTagsOfAnOlderSave(@TempDir Path folder) throws Exception {
        Path save = folder.resolve("save");
        try (OtherBuild older = new OtherBuild(Files.writeString(folder.resolve("weather.ini"), """
                [/Script/GameplayTags.GameplayTagsSettings]
                +GameplayTagList=(Tag="Status.Wet")
                +GameplayTagList=(Tag="Status.Damp")
                """))) {
            SaveFile.save(
                    Simulation.start((Class<? extends GameRules<?>>) older.loadClass(Marsh.class.getName()), 1), save);
        }
        Simulation simulation = Simulation.start(Marsh.class, 1);

        SaveFile.load(simulation, save);

        AbilitySystem loaded = simulation.world().rules(Marsh.class).abilities;
        Tag soaked = WEATHER.get("Weather.Soaked");
        assertThat(loaded.tags()).isEqualTo(TagSet.of(soaked));
        for (int count = 2; count > 0; count--) {
            assertThat(loaded.count(soaked)).isEqualTo(count);
            loaded.removeTag(soaked);
        }
        assertThat(loaded.has(soaked)).isFalse();
    }
}
