package dev.madang.desktop.internal.settings;

import dev.madang.desktop.Action;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Key;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.VolumeGroup;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The ready settings screen. It hangs from the top, so that its tabs stay under the cursor as pages change its height. */
final class SettingsScreen {
    private static final Panel PANEL = Panel.at(Anchor.TOP).withWidth(480).asMenu();
    private static final float USUAL_HEIGHT = 420;
    private static final float LEAST_MARGIN = 6;
    private static final double SECONDS_TO_CONFIRM = 4;

    private enum Page {
        GENERAL,
        DISPLAY,
        SOUND,
        CONTROLS
    }

    final DisplayPage display;
    Runnable gameRows = () -> {};
    boolean open;

    private final Stage stage;
    private final ProblemNotice notice;
    private final Runnable reset;
    private Page page = Page.GENERAL;
    private double confirmUntil;
    private boolean languageChanged;

    SettingsScreen(Stage stage, ProblemNotice notice, Runnable reset) {
        this.stage = stage;
        this.notice = notice;
        this.reset = reset;
        display = new DisplayPage(stage);
    }

    void show() {
        if (!open) {
            page = Page.GENERAL;
            confirmUntil = 0;
            return;
        }
        float height = stage.canvas.screenSize().y();
        float room = height / stage.uiFrame.scaleOf(stage.ui.style()) - USUAL_HEIGHT;
        Panel panel = PANEL.withMargin(LEAST_MARGIN, Math.max(LEAST_MARGIN, room / 2));
        stage.uiFrame.hideMenus();
        stage.ui.panel(panel.withTitle(stage.texts.get("settings.title")), this::fill);
    }

    private void fill() {
        Ui ui = stage.ui;
        List<Action> actions = rebindable();
        List<Page> pages = actions.isEmpty() ? List.of(Page.GENERAL, Page.DISPLAY, Page.SOUND) : List.of(Page.values());
        List<String> names = pages.stream()
                .map(each -> stage.texts.get("settings." + each.name().toLowerCase(Locale.ROOT)))
                .toList();
        page = pages.get(ui.tabs(names, Math.max(0, pages.indexOf(page))));
        switch (page) {
            case GENERAL -> fillGeneral();
            case DISPLAY -> display.fill();
            case SOUND -> stage.audio.groupNames().forEach(this::fillVolume);
            case CONTROLS -> {
                ui.label(stage.texts.get("settings.controls.hint"), ui.style().muted(), Align.LEFT);
                actions.forEach(ui::binding);
            }
        }
        fillButtons();
    }

    /** Esc cancels the prompt, so an action that has it could never get it back. */
    private List<Action> rebindable() {
        return stage.actions.all().stream()
                .filter(action -> !action.keys().contains(Key.ESCAPE))
                .toList();
    }

    private void fillGeneral() {
        chooseLanguage();
        stage.ui.keyed(Settings.class, gameRows);
        notice.listAll();
    }

    /** The first choice is to follow the system. */
    private void chooseLanguage() {
        List<Locale> languages = new ArrayList<>(stage.texts.languages());
        Locale current = stage.texts.chosen();
        if (current != null && !languages.contains(current)) {
            languages.add(current);
        }
        List<String> names = new ArrayList<>(List.of(stage.texts.get("settings.language.system")));
        languages.forEach(language -> names.add(stage.texts.nameOf(language)));
        int now = languages.indexOf(current) + 1;
        int chosen = stage.ui.choice(stage.texts.get("settings.language"), names, now);
        if (languageChanged) {
            // Widgets are known by their labels, so the new language's are new ones.
            stage.ui.focus();
        }
        languageChanged = chosen != now;
        if (languageChanged) {
            stage.texts.choose(chosen == 0 ? null : languages.get(chosen - 1));
        }
    }

    private void fillVolume(String name) {
        VolumeGroup group = stage.audio.group(name);
        float now = 100 * group.volume();
        float chosen = stage.ui.slider(stage.texts.nameOfVolumeGroup(name), now, 0, 100, 5);
        if (chosen != now) {
            group.setVolume(chosen / 100);
        }
    }

    private void fillButtons() {
        Ui ui = stage.ui;
        ui.row(1, 2);
        boolean done = ui.button(stage.texts.get("common.back"));
        if (ui.back() || done) {
            open = false;
        }
        boolean confirming = stage.time < confirmUntil;
        if (ui.button(stage.texts.get(confirming ? "settings.reset.confirm" : "settings.reset"))) {
            confirmUntil = confirming ? 0 : stage.time + SECONDS_TO_CONFIRM;
            if (confirming) {
                reset.run();
            }
        }
    }
}
