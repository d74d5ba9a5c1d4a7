package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.app.internal.launch.Launcher;
import dev.madang.desktop.Easel.Picture;
import dev.madang.desktop.Farm.Sack;
import dev.madang.desktop.Farm.Stalk;
import dev.madang.desktop.Farm.Tractor;
import dev.madang.internal.engine.Engine;
import dev.madang.math.Vec3;
import dev.madang.net.Authenticator;
import dev.madang.net.internal.quic.QuicListener;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.world.Simulation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InspectorTest {
    private static final int STATIC_COLLIDER = 0x35C4F0;

    private Tester tester = new Tester(new Views2D() {});

    @TempDir
    Path folder;

    @Test
    void fieldsOfEveryKindAreEditedFromText() {
        inspect(() -> {
            tester.click("Pause");
            enter("fuel", " 7 ");
            enter("gear", "high");
            enter("service", "2 s");
            enter("secret", "a longer secret than before");
            enter("position", "1, -2.5 3");
            enter("rotation", "0, 0, 90");
            enter("farm.power", "500");
            tester.click(beside("lights"), 0.05f, 0.5f);
            tester.click("+ 1 item");
            tester.click("+ Sack");
            enter("· · kilos", "9");

            Tractor tractor = tractor();
            assertThat(List.of(tractor.fuel, tractor.gear, tractor.lights, tractor.secret))
                    .containsExactly(7, Farm.Gear.HIGH, true, "a longer secret than before");
            assertThat(tractor.service.endTick()).isEqualTo(tester.world().tick() + 120);
            assertThat(tractor.load).containsExactly(new Sack("oats", 9));
            assertThat(tractor.transform().position()).isEqualTo(new Vec3(1, -2.5f, 3));
            assertThat(tractor.transform().angle()).isCloseTo(90, within(0.001f));
            assertThat(tractor.abilities.base(Farm.POWER)).isEqualTo(100);
            assertThat(tester.shown())
                    .containsSequence("· farm.mud", "multiply 0.5", "· now", "50")
                    .containsSequence("Tags", "Farm.Muddy", "Effects", "farm.mud", "infinite");
        });
    }

    @Test
    void aRefusedValueIsExplainedAndChangesNothing() {
        inspect(() -> {
            tester.click("Pause");
            tester.click("+ 1 item");
            tester.click("+ Sack");
            tester.click("+ Collider");
            long before = tester.match.simulation().stateHash();

            assertRefused("fuel", "3000000000", "is not a whole number");
            assertRefused("gear", "reverse", "is not one of LOW, HIGH");
            assertRefused("position", "1, 2", "is not 3 numbers");
            assertRefused("position", "1, NaN, 2", "is not a number");
            assertRefused("service", "-1", "must be finite and from 0");
            assertRefused("· · kilos", "-1", "a sack cannot weigh -1");
            assertRefused("layer", "99", "from 0 to 31");
            assertThat(tester.match.simulation().stateHash()).isEqualTo(before);
        });
    }

    @Test
    void aLiveValueStandsStillWhileItIsTypedOverAndEscDropsIt() {
        inspect(() -> {
            tester.click(beside("fuel"), 0.9f, 0.5f);
            ((FieldWidget) beside("fuel")).selectAll();
            tester.stage.text("5");
            tester.frames(3);
            tester.stage.text("0");
            tester.tap(Key.ENTER);
            assertThat(tractor().fuel).isBetween(45, 50);

            tester.click(beside("fuel"), 0.9f, 0.5f);
            tester.stage.text("000");
            tester.tap(Key.ESCAPE);
            assertThat(tractor().fuel).isLessThan(45);
            assertThat(tester.stage.quitting).isFalse();
        });
    }

    @Test
    void timeIsPausedSteppedAndScrubbedAndGoesOnWhenItCloses() {
        inspect(() -> {
            tester.frames(60);
            tester.click("Pause");
            long tick = tester.world().tick();
            tester.click("Step");
            tester.frames(5);
            assertThat(tester.world().tick()).isEqualTo(tick + 1);

            tester.click(first(SliderWidget.class), 0.4f, 0.5f);
            long middle = tester.world().tick();
            assertThat(middle).isBetween(10L, tick - 10);
            tester.click("Back");
            tester.click("Step");
            tester.click("Step");
            assertThat(tractor().fuel).isEqualTo(1000 - middle - 1);

            tester.tap(Key.F3);
            assertThat(tester.shown()).isEmpty();
            assertThat(tester.world().tick()).isGreaterThan(middle + 1);
        });
    }

    @Test
    void aRecordingWithEditsAndScrubsStillVerifiesAndItsReplayIsReadOnly() {
        String file = folder.resolve("farm.replay").toString();
        tester.play(Farm.class, false, List.of("--record", file, "--sync-test"), () -> {
            tester.tap(Key.F3);
            enter("fuel", "77");
            enter("farm.power", "3");
            tester.click(first(SliderWidget.class), 0.1f, 0.5f);
            tester.click("Step");
            enter("position", "4, 0, 0");
            tester.click("Resume");
        });
        var verifier = new Game<Farm>(Farm.class) {
            @Override
            protected Views views() {
                throw new AssertionError("Verifying needs no views");
            }

            int execute() {
                return Launcher.execute(this, new String[] {"--replay", file, "--verify"}, tester, false, this::play);
            }
        };
        assertThat(verifier.execute()).isZero();

        tester = new Tester(new Views2D() {});
        tester.play(Farm.class, false, List.of("--replay", file), () -> {
            tester.tap(Key.F3, Key.END);
            assertThat(tractor().transform().position()).isEqualTo(new Vec3(4, 0, 0));
            assertThat(tester.shown()).doesNotContain("Pause");
            assertThat(beside("fuel")).isInstanceOf(LabelWidget.class);
        });
    }

    @Test
    void theTreeOpensClassesAndChildrenAndFindsOneOfFiftyThousand() {
        inspect(() -> {
            clickRow(3);
            assertThat(tester.shown()).anyMatch(text -> text.startsWith("Trailer#"));
            tester.click("+ Actor");
            tester.click(beside("parent"), 0.5f, 0.5f);
            assertThat(tester.shown()).contains("fuel");

            long last = 0;
            for (int i = 0; i < 50_000; i++) {
                last = tester.world().spawn(Stalk.class).id();
            }
            tester.frames(20);
            clickRow(2);
            clickRow(3);
            assertThat(tester.shown()).contains("Stalk#" + (last - 49_999));

            tester.click(first(FieldWidget.class), 0.5f, 0.5f);
            tester.stage.text("stalk#" + last);
            tester.frames(2);
            clickRow(0);
            assertThat(tester.shown()).contains("Stalk#" + last);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void collidersAreDrawnIn2DAndIn3D(boolean solid) {
        tester = new Tester(solid ? new Views3D() {} : new Views2D() {});
        inspect(() -> {
            assertThat(colliderPixels()).isZero();
            tester.click("Colliders");
            assertThat(colliderPixels()).isGreaterThan(50);
        });
    }

    @Test
    void aClientLooksMeasuresAndWorsensItsConnectionButCannotEdit() {
        Simulation real = Simulation.start(Farm.class, 1);
        QuicListener listener = QuicListener.open("127.0.0.1", 0, Conditions.PERFECT);
        try (Server server = new Server(real, listener, Authenticator.OPEN, () -> 1)) {
            tester.meanwhile = server::step;
            server.traffic().setOn(true);
            tester.play(Farm.class, false, List.of("--join", listener.joinAddress()), () -> {
                tester.await(() -> tester.match.simulation() != null && tractor() != null);
                tester.tap(Key.F3);
                assertThat(beside("fuel")).isInstanceOf(LabelWidget.class);
                assertThat(tester.shown())
                        .containsSequence("secret", "not sent here")
                        .doesNotContain("Pause");

                tester.click("Graphs");
                tester.await(() -> tester.shown().contains("Tractor"));
                assertThat(beside("Tractor").label).matches("[1-9].* B/s");
                assertThat(server.traffic().take())
                        .containsKey(
                                Engine.of(real).catalog().add(Tractor.class).hash());

                tester.click(tester.widget("Lag, ms"), 0.2f, 0.5f);
                assertThat(tester.match.wire().conditions().lagMillis()).isBetween(50.0, 200.0);
                tester.await(() -> tester.match.wire().figures().rttMillis() > 100);
            });
        }
    }

    @Test
    void theTagPanelAddsAndRenamesInTheFile() throws Exception {
        Path file =
                Files.createDirectories(folder.resolve("dev/madang/desktop")).resolve("farm.ini");
        Files.copy(Path.of(Farm.class.getResource("farm.ini").toURI()), file);
        String before = Files.readString(file);
        System.setProperty("madang.resources", folder.toString());
        try {
            inspect(() -> {
                tester.click("Tags");
                tester.enter("Name", "Farm..Dry");
                tester.click("Add");
                assertThat(tester.shown()).anyMatch(text -> text.contains("has a part that is empty"));
                tester.enter("Name", "Farm.Dry");
                tester.click("Add");
                tester.enter("Name", "Farm.Dusty");
                tester.click("Rename");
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
        tester = new Tester(new Views2D() {
            @Override
            protected boolean hasInspector() {
                return false;
            }
        });
        inspect(() -> assertThat(tester.shown()).isEmpty());
    }

    @Test
    void itFreesACapturedMouseWhileItIsOpen() {
        tester.stage.settings.setMouseCaptured(true);
        inspect(() -> {
            assertThat(tester.stage.capturesMouse()).isFalse();
            tester.tap(Key.F3);
            assertThat(tester.stage.capturesMouse()).isTrue();
        });
    }

    private void inspect(Tester.Script script) {
        tester.play(Farm.class, false, List.of(), () -> {
            tester.tap(Key.F3);
            script.run();
        });
    }

    private Tractor tractor() {
        return tester.world().first(Tractor.class);
    }

    private long colliderPixels() {
        return Arrays.stream(Picture.of(tester.frontend.image()).pixels())
                .filter(pixel -> (pixel & 0xFFFFFF) == STATIC_COLLIDER)
                .count();
    }

    private void assertRefused(String name, String text, String cause) {
        enter(name, text);
        assertThat(tester.shown()).anyMatch(shown -> shown.contains(cause));
    }

    private void enter(String name, String text) {
        tester.enter(beside(name), text);
    }

    private void clickRow(int row) {
        Widget list = first(ListWidget.class);
        tester.click(list, 0.5f, (14 + 20 * row) / list.box.height());
    }

    private Widget first(Class<? extends Widget> kind) {
        return tester.widgets().stream().filter(kind::isInstance).findFirst().orElseThrow();
    }

    private Widget beside(String name) {
        List<String> labels =
                tester.widgets().stream().map(widget -> widget.label).toList();
        assertThat(labels).contains(name);
        return tester.widgets().get(labels.indexOf(name) + 1);
    }
}
