package dev.madang.examples.delve;

import dev.madang.abilities.Ability;
import dev.madang.desktop.Action;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Key;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.settings.Texts;
import dev.madang.desktop.ui.RichText;
import java.util.List;
import java.util.stream.Collectors;

/** What a player reads at a glance in the dungeon: the party, the skills and the map. */
final class Hud {
    private static final Panel PARTY = Panel.at(Anchor.TOP_LEFT).withWidth(240).bare();
    private static final Panel MAP = Panel.at(Anchor.TOP_RIGHT).withWidth(216);
    private static final Panel SKILLS = Panel.at(Anchor.BOTTOM).withWidth(300).bare();
    private static final Panel NOTICE = Panel.at(Anchor.TOP).withWidth(460).bare();

    private final Ui ui;
    private final Art art;
    private final List<Action> keys;

    Hud(Ui ui, Art art, List<Action> keys) {
        this.ui = ui;
        this.art = art;
        this.keys = keys;
    }

    void show(Dungeon dungeon, Delver me, Hero hero, Minimap minimap) {
        Texts texts = ui.texts();
        ui.panel(PARTY, () -> {
            for (Delver delver : dungeon.party()) {
                ui.bar(delver.name(), delver.pawn() instanceof Hero each ? each.healthShare() : 0, Art.BLOOD);
            }
            ui.bar(texts.get("hud.level", me.level), (float) me.experience / me.experienceNeeded());
        });
        ui.panel(MAP, () -> {
            ui.area(192, (canvas, area) -> minimap.draw(canvas, 192, dungeon.world()));
            ui.label(texts.get("hud.floor", dungeon.depth, dungeon.monstersLeft), Art.MUTED, Align.CENTER);
        });
        ui.panel(
                SKILLS,
                () -> ui.grid(keys.size(), Math.min(keys.size(), Skill.ROWS.size()), index -> skill(hero, index)));
        if (dungeon.descent != null || hero.isDown() || me.boonsToChoose() > 0) {
            String notice = dungeon.descent != null ? "hud.stairs" : hero.isDown() ? "hud.down" : "hud.points";
            ui.panel(NOTICE, () -> ui.label(texts.get(notice), Art.GOLD, Align.CENTER));
        }
    }

    private void skill(Hero hero, int index) {
        Skill skill = Skill.ROWS.get(index).get();
        Ability ability = Skill.ABILITIES.get(index);
        float wait = hero.abilities.cooldownLeft(ability);
        boolean known = hero.abilities.isGranted(ability);
        String caption =
                known ? (wait > 0.5f ? "" + Math.round(wait) : "") : ui.texts().get("hud.locked", skill.level());
        ui.enabled(known && wait <= 0.5f, () -> ui.imageButton(art.icon(skill.icon()), caption));
        ui.tooltip(RichText.of(
                        Art.GOLD,
                        ui.texts().get("action." + Skill.ROWS.get(index).key()))
                .newLine()
                .plus(keys.get(index).keys().stream().map(Key::toString).collect(Collectors.joining(", "))));
    }
}
