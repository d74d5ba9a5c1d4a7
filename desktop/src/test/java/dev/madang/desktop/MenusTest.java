package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.assets.Assets;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.math.Vec2;
import dev.madang.net.transport.Reach;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MenusTest {
    record Steer(Vec2 direction) {}

    static final class Cart extends Pawn<Steer> {
        @Override
        protected void control(Steer input) {
            transform().translate(input.direction());
        }
    }

    static final class Track extends GameRules<Player> {
        @Override
        protected int maxPlayers() {
            return 2;
        }

        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(Cart.class));
        }
    }

    private final List<String> calls = new ArrayList<>();
    private Menus menus;
    private final ScriptedPlayer tester = new ScriptedPlayer(new Views2D() {
        {
            menus = menus();
            control(Cart.class, (input, cart) -> new Steer(input.movement()));
            onAppear(Cart.class, cart -> calls.add("cart"));
            menus().allowSecondPlayer().setOptions(() -> ui().checkbox("Blood", false));
        }

        @Override
        protected void drawBackdrop(Canvas canvas) {
            calls.add("backdrop");
        }

        @Override
        protected void drawLoading(Canvas canvas, float progress) {
            calls.add("loading");
        }

        @Override
        protected void beginMatch() {
            calls.add("match");
        }
    });

    @Test
    void theKeyboardPlaysPausesLeavesAndPlaysAnew() {
        play(() -> {
            assertThat(calls).endsWith("backdrop");
            calls.removeIf("loading"::equals);
            assertThat(calls).containsOnly("backdrop");
            tester.tap(Key.ESCAPE, Key.ENTER, Key.D, Key.ESCAPE);
            long pausedAt = tester.world().tick();
            tester.tap(Key.D);
            assertThat(tester.shown()).contains("Paused", "Blood").doesNotContain("Copy the join address");
            assertThat(tester.world().tick()).isEqualTo(pausedAt);

            tester.tap(Key.ESCAPE);
            assertThat(tester.world().tick()).isGreaterThan(pausedAt);
            assertThat(places()).containsExactly(Vec2.X);

            tester.tap(Key.ESCAPE, Key.UP, Key.UP, Key.ENTER);
            assertThat(tester.shown()).contains("Host a game");
            tester.tap(Key.ENTER);
            assertThat(places()).containsExactly(Vec2.ZERO);
            assertThat(calls)
                    .filteredOn(call -> !call.equals("backdrop"))
                    .containsExactly("match", "cart", "match", "cart");
            assertThat(tester.stage.quitting).isFalse();
        });
    }

    @Test
    void aGamepadHostsCopiesTheAddressAndTurnsTheVolumeDown() {
        play(() -> {
            tester.tap(Key.PAD_DOWN, Key.PAD_SOUTH, Key.PAD_DOWN, Key.PAD_DOWN);
            tester.stage.text("0");
            tester.tap(Key.PAD_DOWN, Key.PAD_SOUTH);
            tester.await(() -> tester.shown().contains("Copy the join address"));
            tester.tap(Key.PAD_DOWN, Key.PAD_SOUTH);
            String address = tester.stage.clipboard.get();
            assertThat(address)
                    .startsWith("madang://127.0.0.1:")
                    .isEqualTo(tester.match.network().joinAddress());

            long tick = tester.world().tick();
            tester.tap(Key.PAD_DOWN, Key.PAD_DOWN, Key.PAD_LEFT, Key.W);
            tester.frames(150);
            assertThat(tester.stage.audio.master().volume()).isEqualTo(0.95f);
            assertThat(tester.world().tick()).isGreaterThan(tick);
            assertThat(places()).containsExactly(Vec2.ZERO);
            assertThat(String.join(" ", tester.shown())).doesNotContain("127.0.0.1", address.split("#", 2)[1]);

            tester.tap(Key.PAD_START);
            assertThat(tester.shown()).isEmpty();
        });
    }

    @Test
    void aPortThatIsTakenOrNoNumberIsExplained() {
        play(() -> {
            tester.click("Host a game");
            tester.enter("UDP port", "70000");
            assertThat(tester.widget("Start").enabled).isFalse();
            try (DatagramSocket taken = new DatagramSocket(0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
                tester.enter("UDP port", " " + taken.getLocalPort());
                tester.await(() -> tester.shown().contains("UDP port"));
            }
            assertThat(tester.shown()).anyMatch(text -> text.startsWith("That port cannot be used"));
        });
    }

    @Test
    void aBadAddressIsExplainedOnThePageWhereItWasPasted() {
        play(() -> {
            tester.stage.clipboard.set("madang://127.0.0.1:9/\r\n");
            tester.click("Join a game");
            tester.click("Paste");
            tester.click("Join");
            tester.await(() -> tester.shown().contains("Paste"));
            assertThat(tester.shown()).anyMatch(text -> text.startsWith("That is not a whole join address"));
        });
    }

    @Test
    void theInternetImpliesOtherComputersAndOnlyThoseCanBeShownTheGame() {
        List<Reach> asked = new ArrayList<>();
        tester.transport = new PendingTransport(asked::add);
        play(() -> {
            tester.click("Host a game");
            assertThat(tester.widget("Show the game on this network").enabled).isFalse();
            for (String box : List.of(
                    "Let friends join over the internet", "Let other computers join", "Let other computers join")) {
                tester.click(box);
                tester.click("Start");
                assertThat(tester.shown()).contains("Opening the game to others…");
                tester.click("Cancel");
            }

            assertThat(asked).containsExactly(Reach.INTERNET, Reach.THIS_COMPUTER, Reach.LOCAL_NETWORK);
        });
    }

    @Test
    void settingsOpenFromBothMenusAndTheLanguageChangesAtOnce() {
        play(() -> {
            tester.click("Settings");
            assertThat(tester.shown()).contains("Language").doesNotContain("Play");
            tester.tap(Key.ESCAPE);
            tester.click("Play");
            tester.tap(Key.ESCAPE);
            tester.click("Settings");
            long pausedAt = tester.world().tick();
            tester.stage.texts.setLanguage(Locale.KOREAN);
            tester.frames(1);
            tester.tap(Key.ESCAPE);

            assertThat(tester.shown()).contains("일시 정지", "계속하기");
            assertThat(tester.world().tick()).isEqualTo(pausedAt);
        });
    }

    @Test
    void twoPeopleShareTheKeyboard() {
        play(() -> {
            tester.click("Second player: nobody");
            tester.click("Right half of the keyboard");
            tester.click("Play");
            tester.tap(Key.D, Key.UP, Key.PAD_RIGHT);

            assertThat(places()).containsExactly(new Vec2(2, 0), Vec2.Y);
        });
    }

    @Test
    void aSecondPlayerComesWithAGamepadDuringPlayAndGoesAgain() {
        play(() -> {
            tester.stage.padConnected(0, true);
            tester.tap(
                    Key.ENTER, Key.PAD_START, Key.PAD_DOWN, Key.PAD_SOUTH, Key.PAD_DOWN, Key.PAD_SOUTH, Key.PAD_EAST);
            tester.tap(Key.UP, Key.PAD_RIGHT);
            assertThat(places()).containsExactly(Vec2.Y, Vec2.X);

            tester.tap(Key.ESCAPE);
            tester.click("Second player: gamepad 1");
            tester.click("Nobody");
            tester.click("Resume");
            tester.tap(Key.PAD_RIGHT);
            assertThat(places()).containsExactly(new Vec2(1, 1));
        });
    }

    @Test
    void rebindingLeavesTheOtherHalfOfASharedKeyboardItsKeys() {
        Action jump = tester.stage.actions.button("Jump", Key.SPACE, Key.W, Key.UP, Key.PAD_SOUTH);
        play(() -> {
            tester.click("Second player: nobody");
            tester.click("Right half of the keyboard");
            tester.stage.actions.listen(jump);
            tester.tap(Key.E);
            assertThat(jump.keys()).containsExactlyInAnyOrder(Key.E, Key.UP, Key.PAD_SOUTH);

            tester.stage.actions.listen(jump);
            tester.tap(Key.L);
            assertThat(jump.keys()).containsExactlyInAnyOrder(Key.E, Key.L, Key.PAD_SOUTH);
        });
    }

    @Test
    void aLoopThatFollowsAnActorEndsWithItsMatch() {
        play(() -> {
            tester.tap(Key.ENTER);
            Playback engine = tester.stage
                    .audio
                    .play(AudioFixture.sound(1, 400))
                    .setLooping(true)
                    .follow(tester.world().localPlayer().pawn());
            Playback music = tester.stage.audio.play(AudioFixture.music(1, 200));
            tester.frames(20);
            assertThat(engine.isPlaying()).isTrue();

            tester.tap(Key.ESCAPE);
            tester.click("Leave the game");
            tester.frames(20);
            assertThat(engine.isPlaying()).isFalse();
            assertThat(music.isPlaying()).isTrue();
        });
    }

    @Test
    void aGameThatIsFullOfPeopleHasNoRoomForASecondPlayer() {
        play(() -> {
            tester.tap(Key.ENTER);
            tester.match.simulation().joinBot(Controller.IDLE);
            tester.tap(Key.ESCAPE);
            assertThat(tester.shown()).doesNotContain("No room for a second player");

            Engine.of(tester.match.simulation()).server().join(PlayerKind.REMOTE, Person.UNKNOWN, Controller.IDLE);
            tester.tap(Key.ESCAPE);
            tester.tap(Key.ESCAPE);

            assertThat(tester.widget("No room for a second player").enabled).isFalse();
        });
    }

    @Test
    void flagsThatDescribeAMatchSkipTheLobbyAndKeepTheMenu() {
        tester.play(Track.class, true, List.of("--ticks", "1000"), () -> {
            tester.tap(Key.ESCAPE);
            assertThat(tester.shown()).contains("Paused", "Quit").doesNotContain("Leave the game");
        });
    }

    @Test
    void aMatchWaitsBehindTheLoadingScreen(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("slow.txt"), "");
        CompletableFuture<String> disk = new CompletableFuture<>();
        tester.waitsForAssets = false;
        tester.stage.assets = Assets.in(folder);
        tester.stage.assets.file("slow.txt").load(file -> disk.join());

        tester.play(Track.class, false, List.of(), () -> {
            tester.tap(Key.D);
            assertThat(calls).containsOnly("loading");
            disk.complete("");
            tester.await(() -> calls.contains("match"));
            assertThat(tester.world().tick()).isOne();
            assertThat(places()).containsExactly(Vec2.ZERO);
        });
    }

    @Test
    void theMenuSavesAndTheFrontScreenContinues(@TempDir Path folder) {
        Path file = folder.resolve("new/game.save");
        menus.setContinue(() -> file).allowSaving();
        play(() -> {
            tester.tap(Key.ENTER, Key.D, Key.ESCAPE, Key.DOWN, Key.ENTER);
            tester.frames(2);
            assertThat(tester.shown()).contains("Saved.");

            tester.tap(Key.UP, Key.UP, Key.UP, Key.ENTER);
            assertThat(tester.shown()).contains("Continue");
            tester.tap(Key.ENTER);
            assertThat(places()).containsExactly(Vec2.X);
        });
    }

    @Test
    void aGameWithNoLobbyHasNoMenu() {
        tester.play(Track.class, false, List.of(), () -> {
            tester.tap(Key.PAD_START, Key.ESCAPE);
            assertThat(tester.shown()).isEmpty();
            assertThat(tester.stage.quitting).isTrue();
        });
    }

    private void play(ScriptedPlayer.Script script) {
        tester.play(Track.class, true, List.of(), script);
    }

    private List<Vec2> places() {
        return tester.world().localPlayers().stream()
                .map(player -> player.pawn().transform().xy())
                .toList();
    }

    @Test
    void f3DoesNothingInAGameThatShipsWithoutTheInspector() {
        ScriptedPlayer player = new ScriptedPlayer(new Views2D() {});
        player.play(Track.class, false, List.of(), () -> {
            player.tap(Key.F3);

            assertThat(player.shown()).isEmpty();
            assertThat(player.stage.uiInput.inspecting).isFalse();
        });
    }
}
