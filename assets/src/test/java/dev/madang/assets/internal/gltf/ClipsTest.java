package dev.madang.assets.internal.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.animation.Clip;
import dev.madang.animation.ClipPlayer;
import dev.madang.animation.Pose;
import dev.madang.assets.AssetError;
import dev.madang.assets.Assets;
import dev.madang.assets.Warnings;
import dev.madang.assets.model.Clips;
import dev.madang.state.Name;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClipsTest {
    static final Name SNAP = Name.of("snap");

    static final Clips FLAG = Clips.read("flag", Assets.beside(ClipsTest.class).file("flag.gltf"));
    static final Clip BILLOW = FLAG.looping("Billow");
    static final Clip GROW = FLAG.once("Grow").withEvent(2, SNAP);

    static final class Yard extends GameRules<Player> {}

    static final class Banner extends Actor {
        final ClipPlayer player = add(new ClipPlayer(GROW));
    }

    @Test
    void aClipLastsAsLongAsItsAnimationAndIsDrawnByIt() {
        Simulation simulation = Simulation.start(Yard.class, 1);
        ClipPlayer player = simulation.world().spawn(Banner.class).player;
        Pose pose =
                new Pose(Draft.flag().set("/scenes/0/nodes", "[2, 1]").model().skeleton());

        simulation.step(179);
        assertThat(player.isFinished()).isFalse();
        simulation.step();
        player.pose(pose, name -> null);

        assertThat(player.isFinished()).isTrue();
        assertThat(pose.scale(pose.skeleton().indexOf("Tip")).z()).isEqualTo(4);
        assertThat(BILLOW).hasToString("flag.Billow").matches(Clip::isLooping);
    }

    @Test
    void itNeedsNeitherImagesNorMeshes() {
        Draft draft = Draft.flag().set("/images/0/uri", "'gone.png'").set("/accessors/0/count", 9999);

        assertThat(read(draft).once("Grow").seconds()).isEqualTo(3);
    }

    @Test
    void anotherLengthIsAnotherGameToAServer() {
        Draft longer = Draft.flag();
        longer.set("/animations/3/samplers/0/input", longer.floats("SCALAR", 1, 4));

        assertThat(read(Draft.flag()).looping("Billow").fingerprint()).isEqualTo(BILLOW.fingerprint());
        assertThat(read(longer).looping("Billow").fingerprint()).isNotEqualTo(BILLOW.fingerprint());
    }

    @Test
    void aReloadKeepsTheLengthAndSaysSoOnce(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("flag.gltf"), Draft.file(Draft.flag().gltf()).bytes());
        Assets assets = Assets.in(folder);
        Clips clips = Clips.read("flag", assets.file("flag.gltf"));
        Draft longer = Draft.flag();
        longer.set("/animations/0/samplers/0/input", longer.floats("SCALAR", 1, 5));
        Files.write(folder.resolve("flag.gltf"), Draft.file(longer.gltf()).bytes());
        assets.reloadChanged();

        List<String> warnings = Warnings.during(() -> {
            assertThat(clips.once("Grow").seconds()).isEqualTo(3);
            assertThat(clips.looping("Grow").seconds()).isEqualTo(3);
        });

        assertThat(warnings)
                .containsExactly(
                        "flag.gltf: \"Grow\" now lasts 5.0 seconds, but is played in 3.0 until the game restarts");
    }

    @Test
    void aSinglePoseLastsASecond() {
        Draft held = Draft.flag();
        held.set("/animations/0/samplers/0/input", held.floats("SCALAR", 0, 0));

        assertThat(read(held).looping("Grow").seconds()).isOne();
    }

    @Test
    void anUnknownAnimationListsTheKnownOnes() {
        assertThatThrownBy(() -> FLAG.once("Wave"))
                .isInstanceOf(AssetError.class)
                .hasMessageContainingAll("flag.gltf", "[Grow, Bend, Rise, Billow]");
    }

    private static Clips read(Draft draft) {
        return Clips.read("flag", Draft.file(draft.gltf()));
    }
}
