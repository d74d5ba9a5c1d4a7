package dev.madang.desktop.internal.settings;

import dev.madang.app.internal.launch.Clock;
import dev.madang.app.internal.launch.Flags;
import dev.madang.app.internal.launch.Run;
import dev.madang.desktop.Action;
import dev.madang.desktop.Key;
import dev.madang.desktop.VolumeGroup;
import dev.madang.desktop.internal.WindowOptions;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.store.ConfigFolder;
import dev.madang.desktop.internal.store.PlayerFolder;
import dev.madang.desktop.internal.store.Problem;
import dev.madang.desktop.settings.Settings;
import dev.madang.desktop.settings.Stored;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lays the player's stored choices over a stage's defaults and the flags over both, and stores what changes later. */
public final class PlayerSettings implements Settings {
    private final Stage stage;
    private final Class<?> game;
    private final PlayerFolder folder = new PlayerFolder();
    private final Choices choices = new Choices();
    private final SettingsScreen screen;
    private final ProblemNotice notice;
    private Runnable resetAction = () -> {};
    private @Nullable String folderName;
    private boolean applied;
    private int watchedActions;
    private int watchedGroups;

    public PlayerSettings(Stage stage, Class<?> game) {
        this.stage = stage;
        this.game = game;
        notice = new ProblemNotice(stage, folder.problems());
        screen = new SettingsScreen(stage, notice, this::reset);
        folder.add(choices);
    }

    /** Reads a run's folder, so that the game can use its stored data and the player's language. */
    public void read(Run run) {
        stage.texts.setSystemLanguage(Locale.getDefault(Locale.Category.DISPLAY));
        read(run.isHeadless() || run.flags().screenshot() != null ? null : locate(run));
    }

    /** Reads a folder. Given null, nothing is read or written. */
    public void read(@Nullable Path path) {
        folder.open(path);
        choices.read(folder);
        choices.restore(new Setting<>(
                Choices.LANGUAGE,
                Notation.LANGUAGE,
                false,
                () -> Optional.ofNullable(stage.texts.chosen()),
                language -> stage.texts.choose(language.orElse(null))));
    }

    /** Takes what the game has set so far as its defaults, and applies the rest. Later calls do nothing. */
    public void apply(@Nullable Flags flags) {
        if (applied) {
            return;
        }
        applied = true;
        if (!folder.isOpen()) {
            read((Path) null);
        }
        choices.overlook();
        applyToWindow(stage.options, flags);
        watchNewcomers();
    }

    /** Takes note of what has changed since the last call; {@code inMenu} if a panel or a rebind prompt has done it. */
    public void notice(boolean inMenu) {
        if (applied) {
            watchNewcomers();
            choices.notice(inMenu);
        }
    }

    /** Declares the engine's own panels, after all of the game's, and writes what is due. */
    public void endFrame() {
        screen.show();
        if (!screen.open) {
            notice.show();
        }
        notice(false);
        folder.saveIfDue(stage.time);
    }

    /** Writes what is left to write. */
    public void finish() {
        notice(false);
        folder.close(Clock.SYSTEM);
    }

    @Override
    public void open() {
        screen.open = true;
    }

    @Override
    public void close() {
        screen.open = false;
    }

    @Override
    public boolean isOpen() {
        return screen.open;
    }

    @Override
    public Settings setRows(Runnable rows) {
        screen.gameRows = rows;
        return this;
    }

    @Override
    public Settings setResetAction(Runnable reset) {
        resetAction = reset;
        return this;
    }

    @Override
    public <T extends Record> Stored<T> stored(String name, T defaults) {
        return folder.record(name, defaults);
    }

    @Override
    public Path folder() {
        return folder.create();
    }

    @Override
    public Settings setFolderName(String name) {
        if (folder.isOpen()) {
            throw new IllegalStateException("The settings have been read; name their folder in your constructor");
        }
        if (!name.matches("[A-Za-z0-9]([A-Za-z0-9._-]{0,98}[A-Za-z0-9])?")) {
            throw new IllegalArgumentException("\"" + name + "\" cannot name a folder; give up to 100 letters and"
                    + " digits, with dots, dashes or underscores between them");
        }
        folderName = name;
        return this;
    }

    private @Nullable Path locate(Run run) {
        String home = System.getProperty("user.home");
        Optional<Path> engine = ConfigFolder.find(System.getProperty("os.name"), home, run::variable);
        if (engine.isEmpty()) {
            folder.report(new Problem(Problem.Kind.UNWRITABLE, home, "this user has no home folder"));
            return null;
        }
        String inPackage = game.getPackageName().isEmpty() ? "" : game.getPackageName() + ".";
        String usual = run.name().isEmpty() ? game.getName() : inPackage + run.name();
        return ConfigFolder.of(
                engine.get(),
                folderName != null ? folderName : usual,
                run.flags().person().profile());
    }

    private void applyToWindow(WindowOptions window, @Nullable Flags flags) {
        screen.display.offer(window.size);
        var size =
                choices.restore(new Setting<>(Choices.SIZE, Notation.SIZE, false, () -> window.size, window::resize));
        var fullscreen = choices.restore(new Setting<>(
                Choices.FULLSCREEN, Notation.SWITCH, false, () -> window.fullscreen, on -> window.fullscreen = on));
        var monitor = choices.restore(new Setting<>(
                Choices.MONITOR,
                Notation.MONITOR,
                false,
                () -> Optional.ofNullable(window.monitor),
                number -> window.monitor = number.orElse(null)));
        choices.restore(
                new Setting<>(Choices.VSYNC, Notation.SWITCH, false, () -> window.vsync, on -> window.vsync = on));
        choices.restore(new Setting<>(
                Choices.MULTISAMPLING,
                Notation.SAMPLES,
                false,
                () -> Optional.ofNullable(window.samples),
                samples -> window.samples = samples.orElse(null)));
        if (flags == null) {
            return;
        }
        Flags.Size given = flags.size();
        if (given != null) {
            size.override(given);
        }
        if (given != null || flags.fullscreen()) {
            fullscreen.override(flags.fullscreen());
        }
        if (flags.monitor() != null) {
            monitor.override(Optional.ofNullable(flags.monitor()));
        }
    }

    /** A game may declare an action or a volume group at any time. */
    private void watchNewcomers() {
        List<String> groups = stage.audio.groupNames();
        while (watchedGroups < groups.size()) {
            String name = groups.get(watchedGroups++);
            VolumeGroup group = stage.audio.group(name);
            String line = Choices.VOLUME + name.replaceAll("[=#\\p{Cntrl}]", "_");
            choices.restore(new Setting<>(line, Notation.PERCENT, true, group::volume, group::setVolume));
        }
        List<Action> actions = stage.actions.all();
        while (watchedActions < actions.size()) {
            Action action = actions.get(watchedActions++);
            Setting<List<Key>> keys =
                    new Setting<>(Choices.KEYS + action.name(), Notation.KEYS, true, action::keys, action::bind);
            if (stage.router.rebinder.boundByFile.contains(action)) {
                choices.watch(keys);
            } else {
                choices.restore(keys);
            }
        }
    }

    private void reset() {
        choices.reset();
        resetAction.run();
    }
}
