package dev.madang.desktop;

import static dev.madang.math.Colors.WHITE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.animation.Clip;
import dev.madang.animation.ClipPlayer;
import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Clips;
import dev.madang.assets.model.Look;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.MeshComponent;
import dev.madang.assets.model.Primitive;
import dev.madang.assets.model.Texture;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.internal.image.Image;
import dev.madang.desktop.internal.views.ViewsBridge;
import dev.madang.desktop.internal.views.ViewsFrontend;
import dev.madang.internal.engine.Engine;
import dev.madang.math.Color;
import dev.madang.math.Vec3;
import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Views3DTest {
    static final Look BOX = Look.of("test.box", Primitive.CUBE, Material.unlit(WHITE));
    /** It has no mesh. Its clip takes the bone "hook" from the origin to 4 m up in a second. */
    static final Look HOIST = Look.ofModel("test.hoist", "hoist.gltf");

    /** A white triangle, 1 m along X and Y, which the same clip lifts. */
    static final Look FLAG = Look.ofModel("test.flag", "flag.gltf");

    static final AssetFile PAINT = Assets.beside(Views3DTest.class).file("paint.png");
    static final Look PAINTED =
            Look.of("test.painted", Primitive.CUBE, Material.unlit(WHITE).withTexture(Texture.of(PAINT)));

    static final Clip LIFT = Clip.once("lift", 1);

    static final class Flag extends Actor {
        Flag() {
            add(new MeshComponent(FLAG)).setBone("hook");
            add(new ClipPlayer(LIFT));
        }
    }

    static final class Rules extends GameRules<Player> {}

    static final class Box extends Actor {
        final MeshComponent mesh = add(new MeshComponent(BOX));
    }

    @ClientLocal
    static final class Spark extends Actor {
        Spark() {
            add(new MeshComponent(BOX));
        }
    }

    static final Look CRANE = Look.ofModel("test.crane", "crane.gltf");
    static final Clip BORROWED_LIFT = Clips.read(
                    "hoist", Assets.beside(Views3DTest.class).file("hoist.gltf"))
            .once("lift");
    static final Look STAND = Look.ofModel("test.stand", "stand.gltf");

    /** Its hook is the second node, under one scaled by 0.01, and it has no animation of its own. */
    static final class Crane extends Actor {
        Crane() {
            add(new MeshComponent(CRANE));
            add(new MeshComponent(STAND));
            add(new MeshComponent(BOX)).setBone("hook");
        }
    }

    static final class Hoist extends Actor {
        Hoist() {
            add(new MeshComponent(HOIST));
            add(new ClipPlayer(LIFT));
            add(new MeshComponent(BOX)).setBone("hook");
        }
    }

    private final Simulation simulation = Simulation.start(Rules.class, 1);
    private final World world = simulation.world();
    private final Views3D views = new Views3D() {
        {
            SceneFixture.darken(camera(), lighting());
        }
    };
    private final ViewsFrontend frontend =
            CanvasFixture.open(spec -> new ViewsFrontend(ViewsBridge.INSTANCE.callbacksOf(views), spec));

    @AfterEach
    void close() {
        frontend.close();
    }

    @Test
    void aMeshComponentShowsWhileItIsThereAndEnabled() {
        world.spawn(Box.class).mesh.setTint(Color.hex(0xFF0000)).setOffset(new Vec3(3, 0, 0));
        world.spawn(Spark.class).transform().setPosition(-3, 0, 0);
        simulation.step(1);
        Snapshot before = simulation.capture();
        assertThat(picture().at(130, 50)).isEqualTo(0xFF0000);
        assertThat(picture().at(70, 50)).isEqualTo(0xFFFFFF);

        world.first(Box.class).mesh.setEnabled(false);
        assertThat(picture().at(130, 50)).isZero();
        simulation.restore(before);
        assertThat(picture().at(130, 50)).isEqualTo(0xFF0000);
        world.first(Box.class).despawn();
        assertThat(picture().at(130, 50)).isZero();
        simulation.restore(before);
        assertThat(picture().at(130, 50)).isEqualTo(0xFF0000);
    }

    @Test
    void meshesFollowABoneOfTheirActorOrItsParent() {
        Hoist hoist = world.spawn(Hoist.class);
        Box load = world.spawn(Box.class);
        load.transform().setParent(hoist);
        load.transform().setPosition(3, 0, 0);
        load.mesh.setBone("hook");
        hoist.transform().setPosition(-5, 0, 0);
        simulation.step(29);

        Picture picture = picture();

        assertThat(picture.at(50, 70)).isEqualTo(0xFFFFFF);
        assertThat(picture.at(80, 70)).isEqualTo(0xFFFFFF);
        assertThat(picture.at(50, 50) + picture.at(80, 50)).isZero();
    }

    @Test
    void whatABoneHoldsKeepsItsSizeUnderAScaledArmature() {
        Box loose = world.spawn(Box.class);
        loose.transform().setPosition(-5, 0, 0);
        world.spawn(Crane.class);
        simulation.step(1);

        Picture picture = picture();

        // The hook is 300 hundredths to the right.
        for (int x = -15; x <= 15; x++) {
            assertThat(picture.at(130 + x, 50)).isEqualTo(picture.at(50 + x, 50));
        }
        assertThat(picture.at(133, 53)).isEqualTo(0xFFFFFF);
    }

    @Test
    void aClipFromAnotherFileMovesABodyThatHasNoneAndLeavesItsPropsAlone() {
        world.spawn(Crane.class).add(new ClipPlayer(BORROWED_LIFT));
        simulation.step(1);

        Picture picture = picture();

        assertThat(picture.at(100, 50)).isEqualTo(0xFFFFFF);
        assertThat(picture.at(130, 50)).isZero();
    }

    @Test
    void aChildOnItsParentsBonePlaysItsOwnClips() {
        Hoist hoist = world.spawn(Hoist.class);
        world.spawn(Flag.class).transform().setParent(hoist);
        simulation.step(29);

        assertThat(picture().at(102, 92)).isEqualTo(0xFFFFFF);
    }

    @Test
    void theModelOfALookAndItsTextureAreReadBeforeTheFirstDraw(@TempDir Path folder)
            throws IOException, InterruptedException {
        String flag = new String(views.asset("flag.gltf").bytes(), UTF_8);
        Path model = Files.writeString(
                folder.resolve("flag.gltf"),
                flag.replace("\"baseColorFactor\": [1, 1, 1, 1]}", "\"baseColorTexture\": {\"index\": 0}}"));
        SceneFixture.texture(folder.resolve("cloth.png"), 1, 1, (x, y) -> 0xFFFF0000);
        views.setAssets(Assets.in(folder));

        views.preload();
        while (frontend.drawLoading()) {
            Thread.sleep(1);
        }
        Files.writeString(model, "");
        Files.writeString(folder.resolve("cloth.png"), "");
        world.spawn(Flag.class);

        assertThat(picture().at(102, 53)).isEqualTo(0xFF0000);
    }

    @Test
    void aLooksTextureIsDrawnFromTheViewsAssets() {
        world.spawn(Box.class).mesh.setLook(PAINTED);
        // The file is red, so whitening the views' copy shows which one is drawn.
        Arrays.fill(views.assets().adopt(PAINT).load(Image.READER).get().rgba, (byte) -1);

        assertThat(picture().at(100, 50)).isEqualTo(0xFFFFFF);
    }

    @Test
    void aViewStartsAtItsActorAndDebugLinesAreCutAtTheCamera() {
        views.add(Box.class, (scene, box) -> scene.translate(2, 0, 0).draw(Primitive.CUBE, Material.unlit(WHITE)));
        Box box = world.spawn(Box.class);
        box.transform().setPosition(-6, 0, 0);
        box.transform().setAngle(90);
        world.debug().line(WHITE, new Vec3(0, 0, 0), new Vec3(8, 0, 20), 1);

        Picture picture = picture();

        assertThat(picture.at(40, 70)).isEqualTo(0xFFFFFF);
        assertThat(picture.at(135, 50)).isEqualTo(0xFFFFFF);
        assertThat(picture.at(145, 50)).isZero();
    }

    private Picture picture() {
        simulation.step(1);
        Engine.of(simulation).presenter().present(1, () -> frontend.draw(world, 0));
        return Picture.of(frontend.image());
    }
}
