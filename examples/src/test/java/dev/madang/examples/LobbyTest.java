package dev.madang.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Views2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.ScreenWindow;
import dev.madang.testsupport.VirtualScreen;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LobbyTest {
    static final class Room extends GameRules<Player> {}

    public static final class Party extends Game<Room> {
        Party() {
            super(Room.class);
        }

        public static void main(String[] args) {
            new Party().run(args);
        }

        @Override
        protected boolean hasLobby() {
            return true;
        }

        @Override
        protected Views views() {
            return new PartyViews();
        }
    }

    /** Prints what it shows, and counts frames so that the test can wait for a key to have been acted on. */
    static final class PartyViews extends Views2D {
        PartyViews() {
            window().setSize(480, 400);
            menus().setTitle("Garden Party").allowSecondPlayer();
        }

        @Override
        protected void drawBackdrop(Canvas canvas) {
            Vec2 size = canvas.screenSize();
            canvas.fillBox(Color.hex(0x2E7D5B), size.x() / 2, size.y() / 6, size.x(), size.y() / 3);
            System.out.println("lobby");
        }

        @Override
        protected void drawHud(Canvas canvas, World world) {
            String status = world.all(Player.class).size() + " playing";
            canvas.text(Colors.GOLD, status, 16, 16, 16, Align.LEFT);
            System.out.println(status);
        }
    }

    @Test
    void oneWindowHostsAndAnotherPastesItsAddress(@TempDir Path folder) {
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child host = screen.start(Child.java(Party.class));
                Child guest = screen.start(Child.java(Party.class))) {
            ScreenWindow guestWindow = screen.windowOf(guest);
            guestWindow.moveTo(600, 0);
            ScreenWindow hostWindow = screen.windowOf(host);
            host.awaitLine("lobby");
            press(screen, host, "Down", "Return");
            press(screen, host, "Down", "Down");
            press(screen, host, "0", "Return");
            assertThat(host.awaitLine("madang://"))
                    .startsWith("madang://127.0.0.1:")
                    .doesNotContain(":7842/");
            host.awaitLine("1 playing");
            press(screen, host);
            press(screen, host, "Down", "Return");

            guestWindow.focus();
            guest.awaitLine("lobby");
            press(screen, guest, "Down", "Down", "Return");
            press(screen, guest, "ctrl+v", "Return");
            guest.awaitLine("2 playing");
            host.awaitLine("2 playing");

            hostWindow.focus();
            press(screen, host, "Up", "Up");
            screen.xdotool("key", "Return");
            assertThat(host.awaitExit()).isZero();
            guest.await(
                    "the lobby again",
                    () -> guest.output().lines().reduce((a, b) -> b).filter("lobby"::equals));
        }
    }

    private static void press(VirtualScreen screen, Child game, String... keys) {
        List<String> command = new ArrayList<>(List.of("key"));
        command.addAll(List.of(keys));
        if (keys.length > 0) {
            screen.xdotool(command.toArray());
        }
        long frames = game.output().lines().count();
        game.await("more frames", () -> game.output().lines().skip(frames + 4).findFirst());
    }
}
