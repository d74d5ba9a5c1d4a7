package dev.madang.inspector.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.app.Game;
import dev.madang.app.TestLauncher;
import dev.madang.app.Views;
import dev.madang.app.internal.launch.FrontendFactory;
import dev.madang.desktop.Key;
import dev.madang.desktop.Views2D;
import dev.madang.desktop.Views3D;
import dev.madang.desktop.internal.ui.FieldWidget;
import dev.madang.desktop.internal.ui.LabelWidget;
import dev.madang.desktop.internal.ui.ListWidget;
import dev.madang.desktop.internal.ui.SliderWidget;
import dev.madang.desktop.internal.ui.Widget;
import dev.madang.inspector.internal.Farm.Sack;
import dev.madang.inspector.internal.Farm.Stalk;
import dev.madang.inspector.internal.Farm.Tractor;
import dev.madang.internal.engine.Engine;
import dev.madang.math.Vec3;
import dev.madang.net.Authenticator;
import dev.madang.net.internal.quic.QuicListener;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.world.Simulation;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InspectorTest {
    private static final int STATIC_COLLIDER = 0x35C4F0;

    private ScriptedWindow window = new ScriptedWindow(new Views2D() {});

    @TempDir
    Path folder;

    @Test
    void fieldsOfEveryKindAreEditedFromText() {
        inspect(() -> {
            window.click("Pause");
            enter("fuel", " 7 ");
            enter("gear", "high");
            enter("service", "2 s");
            enter("secret", "a longer secret than before");
            enter("position", "1, -2.5 3");
            enter("rotation", "0, 0, 90");
            enter("farm.power", "500");
            window.click(beside("lights"), 0.05f, 0.5f);
            window.click("+ 1 item");
            window.click("+ Sack");
            enter("· · kilos", "9");

            Tractor tractor = tractor();
            assertThat(List.of(tractor.fuel, tractor.gear, tractor.lights, tractor.secret))
                    .containsExactly(7, Farm.Gear.HIGH, true, "a longer secret than before");
            assertThat(tractor.service.endTick()).isEqualTo(window.world().tick() + 120);
            assertThat(tractor.load).containsExactly(new Sack("oats", 9));
            assertThat(tractor.transform().position()).isEqualTo(new Vec3(1, -2.5f, 3));
            assertThat(tractor.transform().angle()).isCloseTo(90, within(0.001f));
            assertThat(tractor.abilities.base(Farm.POWER)).isEqualTo(100);
            assertThat(window.shown())
                    .containsSequence("· farm.mud", "multiply 0.5", "· now", "50")
                    .containsSequence("Tags", "Farm.Muddy", "Effects", "farm.mud", "infinite");
        });
    }

    @Test
    void labelsAndRefusalsFollowTheLanguage() {
        inspect(() -> {
            window.stage.texts.setLanguage(Locale.KOREAN);
            window.frames(1);
            window.click("일시 정지");

            assertRefused("gear", "{0}", "\"{0}\": LOW, HIGH 중 하나가 아닙니다");
            assertThat(window.shown()).contains("콜라이더", "+ 1개").containsSequence("farm.mud", "무한");
        });
    }

    @Test
    void aRefusedValueIsExplainedAndChangesNothing() {
        inspect(() -> {
            window.click("Pause");
            window.click("+ 1 item");
            window.click("+ Sack");
            window.click("+ Collider");
            long before = window.match.simulation().stateHash();

            assertRefused("fuel", "3000000000", "is not a whole number");
            assertRefused("gear", "reverse", "is not one of LOW, HIGH");
            assertRefused("position", "1, 2", "is not 3 numbers");
            assertRefused("position", "1, NaN, 2", "is not a number");
            assertRefused("service", "-1", "must be finite and from 0");
            assertRefused("· · kilos", "-1", "a sack cannot weigh -1");
            assertRefused("layer", "99", "from 0 to 31");
            assertThat(window.match.simulation().stateHash()).isEqualTo(before);
        });
    }

    @Test
    void aLiveValueStandsStillWhileItIsTypedOverAndEscDropsIt() {
        inspect(() -> {
            window.click(beside("fuel"), 0.9f, 0.5f);
            ((FieldWidget) beside("fuel")).selectAll();
            window.stage.text("5");
            window.frames(3);
            window.stage.text("0");
            window.tap(Key.ENTER);
            assertThat(tractor().fuel).isBetween(45, 50);

            window.click(beside("fuel"), 0.9f, 0.5f);
            window.stage.text("000");
            window.tap(Key.ESCAPE);
            assertThat(tractor().fuel).isLessThan(45);
            assertThat(window.stage.quitting).isFalse();
        });
    }

    @Test
    void timeIsPausedSteppedAndScrubbedAndGoesOnWhenItCloses() {
        inspect(() -> {
            window.frames(60);
            window.click("Pause");
            long tick = window.world().tick();
            window.click("Step");
            window.frames(5);
            assertThat(window.world().tick()).isEqualTo(tick + 1);

            window.click(first(SliderWidget.class), 0.4f, 0.5f);
            long middle = window.world().tick();
            assertThat(middle).isBetween(10L, tick - 10);
            window.click("Back");
            window.click("Step");
            window.click("Step");
            assertThat(tractor().fuel).isEqualTo(1000 - middle - 1);

            window.tap(Key.F3);
            assertThat(window.shown()).isEmpty();
            assertThat(window.world().tick()).isGreaterThan(middle + 1);
        });
    }

    @Test
    void aRecordingWithEditsAndScrubsStillVerifiesAndItsReplayIsReadOnly() {
        String file = folder.resolve("farm.replay").toString();
        window.play(List.of("--record", file, "--sync-test"), () -> {
            window.tap(Key.F3);
            enter("fuel", "77");
            enter("farm.power", "3");
            window.click(first(SliderWidget.class), 0.1f, 0.5f);
            window.click("Step");
            enter("position", "4, 0, 0");
            window.click("Resume");
        });
        var verifier = new Game<Farm>(Farm.class) {
            @Override
            protected Views views() {
                throw new AssertionError("Verifying needs no views");
            }
        };
        List<String> verify = List.of("--replay", file, "--verify");
        assertThat(TestLauncher.execute(verifier, verify, window, FrontendFactory::openInstalled))
                .isZero();

        window = new ScriptedWindow(new Views2D() {});
        window.play(List.of("--replay", file), () -> {
            window.tap(Key.F3, Key.END);
            assertThat(tractor().transform().position()).isEqualTo(new Vec3(4, 0, 0));
            assertThat(window.shown()).doesNotContain("Pause");
            assertThat(beside("fuel")).isInstanceOf(LabelWidget.class);
        });
    }

    @Test
    void theTreeOpensClassesAndChildrenAndFindsOneOfFiftyThousand() {
        inspect(() -> {
            clickRow(3);
            assertThat(window.shown()).anyMatch(text -> text.startsWith("Trailer#"));
            window.click("+ Actor");
            window.click(beside("parent"), 0.5f, 0.5f);
            assertThat(window.shown()).contains("fuel");

            long last = 0;
            for (int i = 0; i < 50_000; i++) {
                last = window.world().spawn(Stalk.class).id();
            }
            window.frames(20);
            clickRow(2);
            clickRow(3);
            assertThat(window.shown()).contains("Stalk#" + (last - 49_999));

            window.click(first(FieldWidget.class), 0.5f, 0.5f);
            window.stage.text("stalk#" + last);
            window.frames(2);
            clickRow(0);
            assertThat(window.shown()).contains("Stalk#" + last);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void collidersAreDrawnIn2DAndIn3D(boolean solid) {
        window = new ScriptedWindow(solid ? new Views3D() {} : new Views2D() {});
        inspect(() -> {
            assertThat(colliderPixels()).isZero();
            window.click("Colliders");
            assertThat(colliderPixels()).isGreaterThan(50);
        });
    }

    @Test
    void aClientLooksMeasuresAndWorsensItsConnectionButCannotEdit() {
        Simulation real = Simulation.start(Farm.class, 1);
        QuicListener listener = QuicListener.open("127.0.0.1", 0, Conditions.PERFECT);
        try (Server server = new Server(real, listener, Authenticator.OPEN, () -> 1)) {
            window.meanwhile = server::step;
            server.traffic().setOn(true);
            window.play(List.of("--join", listener.joinAddress()), () -> {
                window.await(() -> window.match.simulation() != null && tractor() != null);
                window.tap(Key.F3);
                assertThat(beside("fuel")).isInstanceOf(LabelWidget.class);
                assertThat(window.shown())
                        .containsSequence("secret", "not sent here")
                        .containsSequence("Predicted by", "this client, as its owner")
                        .doesNotContain("Pause");

                window.click("Graphs");
                window.await(() -> window.shown().contains("Tractor"));
                assertThat(beside("Tractor").label).matches("[1-9].* B/s");
                assertThat(server.traffic().take())
                        .containsKey(
                                Engine.of(real).catalog().add(Tractor.class).hash());

                window.click(window.widget("Lag, ms"), 0.2f, 0.5f);
                assertThat(window.match.network().conditions().lagMillis()).isBetween(50.0, 200.0);
                window.await(() -> window.match.network().figures().rttMillis() > 100);
            });
        }
    }

    @Test
    void theTagPanelAddsAndRenamesInTheFile() throws Exception {
        Path file = Files.createDirectories(folder.resolve("dev/madang/inspector/internal"))
                .resolve("farm.ini");
        Files.copy(Path.of(Farm.class.getResource("farm.ini").toURI()), file);
        String before = Files.readString(file);
        System.setProperty("madang.resources", folder.toString());
        try {
            inspect(() -> {
                window.click("Tags");
                window.enter("Name", "Farm..Dry");
                window.click("Add");
                assertThat(window.shown()).anyMatch(text -> text.contains("has a part that is empty"));
                window.enter("Name", "Farm.Dry");
                window.click("Add");
                window.enter("Name", "Farm.Dusty");
                window.click("Rename");
            });
        } finally {
            System.clearProperty("madang.resources");
        }
        assertThat(file).hasContent(before + """
                GameplayTagList=(Tag="Farm.Dusty",DevComment="")
                +GameplayTagRedirects=(OldTagName="Farm.Dry",NewTagName="Farm.Dusty")
                """);
    }

    @Test
    void aGameCanDoWithoutIt() {
        window = new ScriptedWindow(new Views2D() {
            @Override
            protected boolean hasInspector() {
                return false;
            }
        });
        inspect(() -> assertThat(window.shown()).isEmpty());
    }

    @Test
    void itFreesACapturedMouseWhileItIsOpen() {
        window.stage.settings.setMouseCaptured(true);
        inspect(() -> {
            assertThat(window.stage.capturesMouse()).isFalse();
            window.tap(Key.F3);
            assertThat(window.stage.capturesMouse()).isTrue();
        });
    }

    private void inspect(ScriptedWindow.Script script) {
        window.play(List.of(), () -> {
            window.tap(Key.F3);
            script.run();
        });
    }

    private Tractor tractor() {
        return window.world().first(Tractor.class);
    }

    private long colliderPixels() {
        IntBuffer pixels = ByteBuffer.wrap(window.frontend.image().rgba).asIntBuffer();
        return IntStream.range(0, pixels.limit())
                .filter(i -> pixels.get(i) >>> Byte.SIZE == STATIC_COLLIDER)
                .count();
    }

    private void assertRefused(String name, String text, String cause) {
        enter(name, text);
        assertThat(window.shown()).anyMatch(shown -> shown.contains(cause));
    }

    private void enter(String name, String text) {
        window.enter(beside(name), text);
    }

    private void clickRow(int row) {
        Widget list = first(ListWidget.class);
        window.click(list, 0.5f, (14 + 20 * row) / list.box.height());
    }

    private Widget first(Class<? extends Widget> kind) {
        return window.widgets().stream().filter(kind::isInstance).findFirst().orElseThrow();
    }

    private Widget beside(String name) {
        List<String> labels =
                window.widgets().stream().map(widget -> widget.label).toList();
        assertThat(labels).contains(name);
        return window.widgets().get(labels.indexOf(name) + 1);
    }
}
