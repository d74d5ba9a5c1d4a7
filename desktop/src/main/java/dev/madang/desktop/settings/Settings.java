package dev.madang.desktop.settings;

import java.nio.file.Path;

/**
 * The settings screen, and what is kept for this game and this {@code --profile} in the system's folder for settings. The
 * player's display, volumes, bindings and language are kept with no call. A headless or {@code --screenshot} run reads and
 * writes nothing there. Main thread only.
 */
public interface Settings {
    /** Shows the settings screen from this frame on, in place of any other menu, until the player leaves it. */
    void open();

    /** Closes the settings screen, as its Back button does. */
    void close();

    /** Tells whether the settings screen is showing. */
    boolean isOpen();

    /** Gives the screen's first page widgets of the game's own. {@code rows} runs in each frame that shows that page. */
    Settings setRows(Runnable rows);

    /** Sets what else the screen's reset button does, such as {@link Stored#reset} for the values of the game's rows. */
    Settings setResetAction(Runnable reset);

    /**
     * Declares a record that is kept in {@code NAME.json}. Declare each once, in a field. Its fields may be numbers,
     * booleans, strings, enums and records, and lists, sets and maps of those.
     *
     * @param name up to 64 letters from a to z, digits, dashes and underscores
     * @throws IllegalArgumentException if the name is taken, or is not such a name
     */
    <T extends Record> Stored<T> stored(String name, T defaults);

    /**
     * Returns the folder of this game and profile, as for saves, and makes it if it can. A headless or {@code --screenshot}
     * run gets an empty one that is deleted at its end.
     *
     * @throws IllegalStateException in a constructor, which runs before {@code --profile} is known
     */
    Path folder();

    /**
     * Names the game's folder, which is otherwise the package of this class and the name of the program's. Call it in your
     * constructor, so that players keep their files when you rename those.
     *
     * @param name up to 100 letters from a to z, digits, dots, dashes and underscores, with a letter or digit at each end
     * @throws IllegalArgumentException if it is not such a name
     * @throws IllegalStateException once the files have been read
     */
    Settings setFolderName(String name);
}
