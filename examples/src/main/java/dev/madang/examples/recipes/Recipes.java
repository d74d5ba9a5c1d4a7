package dev.madang.examples.recipes;

import dev.madang.app.Game;
import dev.madang.app.Views;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The manual's how-tos as one small game: get ready in a lobby, fetch a key, open a door, chat, save and continue. */
public final class Recipes extends Game<Lobby> {
    @Option(names = "--save", paramLabel = "FILE", description = "The saved game. Default: ~/.madang/recipes.save.")
    Path save = Path.of(System.getProperty("user.home"), ".madang", "recipes.save");

    Recipes() {
        super(Lobby.class);
    }

    public static void main(String[] args) {
        new Recipes().run(args);
    }

    @Override
    protected Views views() {
        return new RecipeViews(new SaveSlot(save));
    }

    @Override
    protected boolean hasLobby() {
        return true;
    }
}
