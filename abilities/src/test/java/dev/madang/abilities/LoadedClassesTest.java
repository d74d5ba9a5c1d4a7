package dev.madang.abilities;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.abilities.internal.runtime.AbilityScheduler;
import dev.madang.abilities.internal.tageditor.TagFileEditor;
import dev.madang.abilities.internal.tagfiles.TagFile;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs a game in a class loader of its own, to see what it loads. */
class LoadedClassesTest {
    /** Its tags come from a file, as those of a game that has been edited do. */
    public static final class Game implements Runnable {
        @Override
        public void run() {
            Simulation.start(SavedTagsTest.Marsh.class, 1).step(3);
            Simulation duel = Simulation.start(Duel.class, 1);
            duel.join(Controller.IDLE);
            duel.step();
            duel.world().first(Duel.Mage.class).abilities.activate(Duel.Spell.DASH.ability);
            duel.step(3);
        }
    }

    private static final class RecordingLoader extends URLClassLoader {
        final List<String> loaded = new ArrayList<>();

        RecordingLoader() {
            super(new URL[] {locationOf(Tag.class), locationOf(Duel.class)}, Duel.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (findResource(name.replace('.', '/') + ".class") == null) {
                return super.loadClass(name, resolve);
            }
            loaded.add(name);
            Class<?> known = findLoadedClass(name);
            return known != null ? known : findClass(name);
        }

        private static URL locationOf(Class<?> type) {
            return type.getProtectionDomain().getCodeSource().getLocation();
        }
    }

    @Test
    void aRunningGameLoadsNothingOfTheTagEditor() throws Exception {
        try (RecordingLoader loader = new RecordingLoader()) {
            loader.loadClass(Game.class.getName())
                    .asSubclass(Runnable.class)
                    .getConstructor()
                    .newInstance()
                    .run();

            assertThat(loader.loaded)
                    .contains(TagFile.class.getName(), AbilityScheduler.class.getName())
                    .doesNotContain(TagEditor.class.getName())
                    .noneMatch(name -> name.startsWith(TagFileEditor.class.getPackageName()));
        }
    }
}
