package dev.madang.assets.table;

import static dev.madang.assets.table.Bestiary.Later.BEAST;
import static dev.madang.assets.table.Bestiary.Later.LOOT;
import static dev.madang.assets.table.Bestiary.MONSTERS;
import static dev.madang.assets.table.Bestiary.RAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.assets.table.Bestiary.Loot;
import dev.madang.assets.table.Bestiary.Monster;
import dev.madang.state.Definition;
import dev.madang.world.Prefab;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReferencesTest {
    record Level(int points) {}

    static final class ReadsNumbersEarly {
        static final int POINTS = new EditedFile("levels.csv", "key,points\n1,70")
                .read("levels", Level.class)
                .row("1")
                .get()
                .points();

        private ReadsNumbersEarly() {}
    }

    static final class ReadsNamesEarly {
        static final Loot EGG = loot("early", "[egg]").row("egg").get();

        private ReadsNamesEarly() {}
    }

    @Test
    void rowsNameEachOtherAndDefinitionsThatAreDeclaredLater() {
        assertThat(RAT.get())
                .isEqualTo(new Monster(1, BEAST, List.of(LOOT.row("egg"), LOOT.row("bone")), MONSTERS.row("wolf")));
        assertThat(LOOT.row("egg").get().summons()).isSameAs(RAT);
    }

    @Test
    void aTableThatNoWorldHasSeenFindsItsGame() {
        assertThat(loot("more", "[egg]\nsummons = 'Monsters.Rat'")
                        .row("egg")
                        .get()
                        .summons())
                .isSameAs(RAT);
    }

    @Test
    void aStaticInitializerMayReadARecordOnlyIfItNamesNoDefinitions() {
        assertThat(ReadsNumbersEarly.POINTS).isEqualTo(70);
        assertThatThrownBy(() -> ReadsNamesEarly.EGG.summons())
                .cause()
                .hasMessageContaining("loot.toml: a static initializer asks for a row's values");
    }

    @Test
    void aMistypedNameSuggestsTheNearestOfItsKind() {
        assertThatThrownBy(loot("more", "[egg]\nsummons = 'wolff'")::fingerprint)
                .hasMessage("loot.toml: row \"egg\", summons: there is no row of Monster named \"wolff\"; did you mean"
                        + " \"wolf\"?");
        assertThatThrownBy(loot("more", "[egg]\nsummons = 'bone'")::fingerprint)
                .hasMessageContaining("no row of Monster");
        assertThatThrownBy(monsters("more", "bat,1,baest,")::fingerprint)
                .hasMessageContaining("body: there is no Prefab named \"baest\"; did you mean \"beast\"?");
    }

    @Test
    void aKeyMeansTheRowOfItsOwnTableAndMustOtherwiseFitOneTable() {
        Table<Monster> bosses = monsters("bosses", "rat,9,beast,rat\nking,9,beast,monsters.rat");
        assertThat(bosses.rows()).map(row -> row.get().becomes()).containsExactly(bosses.row("rat"), RAT);

        assertThatThrownBy(() -> link(loot("more", "[egg]\nsummons = 'rat'"), MONSTERS, bosses))
                .hasMessageContaining("\"rat\" could be \"monsters.rat\", \"bosses.rat\"; write one of those");
    }

    @Test
    void aRowCannotTakeAnotherDefinitionsName() {
        Prefab<?> clash = Prefab.of("more.egg", Bestiary.Beast.class, beast -> {});

        assertThatThrownBy(() -> link(loot("more", "[egg]"), clash))
                .hasMessageContaining("another definition is named \"more.egg\"");
    }

    @Test
    void aConstructorThatReadsAnotherRowIsToldWhatToDo() {
        record Chain(Row<Chain> next) {
            @SuppressWarnings("UnusedMethod") // The table calls it.
            Chain {
                next.get();
            }
        }

        assertThatThrownBy(new EditedFile("chain.csv", "key,next\na,a").read("chain", Chain.class)::fingerprint)
                .hasMessageContaining(
                        "line 2, row \"a\": Chain refuses it: a record's constructor cannot read the row");
    }

    private static void link(Table<?> table, Definition... game) {
        ((FileTable<?>) table).link(List.of(game));
    }

    private static Table<Loot> loot(String name, String text) {
        return new EditedFile("loot.toml", text).read(name, Loot.class);
    }

    private static Table<Monster> monsters(String name, String rows) {
        return new EditedFile("monsters.csv", "key,speed,body,becomes\n" + rows).read(name, Monster.class);
    }
}
