package dev.madang.desktop;

import static dev.madang.desktop.LinearLight.assertShows;
import static dev.madang.desktop.LinearLight.linear;
import static dev.madang.desktop.Walls.SQUARE;
import static dev.madang.math.Colors.BLACK;
import static dev.madang.math.Colors.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.animation.Motion;
import dev.madang.animation.Pose;
import dev.madang.animation.Skeleton;
import dev.madang.assets.AssetError;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Primitive;
import dev.madang.assets.model.Skin;
import dev.madang.assets.model.Texture;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.internal.gl.SceneRenderer;
import dev.madang.math.Color;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SceneTest {
    @RegisterExtension
    static final SceneFixture SCENE_FIXTURE = new SceneFixture();

    private static final Color RED = Color.hex(0xFF0000);
    private static final Color GREEN = Color.hex(0x00FF00);
    private static final Color BLUE = Color.hex(0x0000FF);
    private static final Material GLOW = Material.unlit(WHITE);

    @TempDir
    Path folder;

    @Test
    void meshesThatDifferInColourAreOneCallAndThoseOutOfViewAreCulled() {
        Picture picture = SCENE_FIXTURE.draw(scene -> {
            for (int i = -500; i < 500; i++) {
                Material own = Material.unlit(Color.rgb(255, Math.floorMod(i, 256), 0));
                scene.push()
                        .translate(2 * i + 1, 0, 0)
                        .scale(0.5f)
                        .draw(Primitive.CUBE, own)
                        .pop();
            }
        });

        assertThat(SCENE_FIXTURE.lastWork()).isEqualTo(new SceneRenderer.Work(1, 10));
        assertShows(picture, 190, 50, Color.rgb(255, 4, 0));
        assertShows(picture, 10, 50, Color.rgb(255, 251, 0));
    }

    @Test
    void transparentMeshesBlendAsLightFromBackToFrontInAnyOrder() {
        Picture picture = SCENE_FIXTURE.draw(scene -> {
            scene.push()
                    .translate(0, 0, 2)
                    .draw(SQUARE, Material.unlit(RED.withAlpha(0.5f)))
                    .pop();
            scene.push()
                    .translate(0, 0, 1)
                    .setTint(GREEN.withAlpha(0.5f))
                    .draw(SQUARE, GLOW)
                    .pop();
            scene.push()
                    .translate(0, 0, -1)
                    .draw(SQUARE, Material.unlit(RED.withAlpha(0.5f)))
                    .pop();
            scene.draw(SQUARE, Material.unlit(BLUE));
            scene.translate(4, 0, 0).draw(SQUARE, Material.unlit(BLUE));
            scene.translate(0, 0, 1)
                    .draw(SQUARE, Material.unlit(RED.withAlpha(0.5f)).withBlend(Material.Blend.ADDITIVE));
        });

        assertShows(picture, 100, 50, new Vec3(0.5f, 0.25f, 0.25f));
        assertShows(picture, 140, 50, new Vec3(0.5f, 0, 1));
    }

    @Test
    void aTextureLiesUprightTurnsAndHasHoles() {
        int[] corners = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x40FFFFFF};
        Texture texture = SceneFixture.texture(folder.resolve("corners.png"), 2, 2, (x, y) -> corners[2 * y + x])
                .pixelated();
        Material cut = GLOW.withTexture(texture).withBlend(Material.Blend.CUTOUT);
        Texture turned = new Texture(
                texture.image(), texture.wrapU(), texture.wrapV(), false, Vec2.ONE, 90, new Vec2(0, 1), false);

        Picture picture = SCENE_FIXTURE.draw(
                scene -> scene.scale(2).draw(SQUARE, cut).translate(3, 0, 0).draw(SQUARE, cut.withTexture(turned)));

        assertThat(List.of(picture.at(90, 60), picture.at(110, 60), picture.at(90, 40), picture.at(110, 40)))
                .containsExactly(0xFF0000, 0x00FF00, 0x0000FF, 0);
        // KHR_texture_transform takes (u, v) to (v, 1 - u) here.
        assertThat(List.of(picture.at(150, 60), picture.at(170, 60), picture.at(150, 40), picture.at(170, 40)))
                .containsExactly(0x0000FF, 0xFF0000, 0, 0x00FF00);
    }

    @Test
    void mipmapsAverageLightAndEdgesAreSmoothed() {
        Texture checks = SceneFixture.texture(
                folder.resolve("checks.png"), 256, 256, (x, y) -> (x + y) % 2 == 0 ? -1 : 0xFF000000);

        Picture picture = SCENE_FIXTURE.draw(scene -> scene.draw(SQUARE, GLOW.withTexture(checks))
                .translate(5, 0, 0)
                .rotate(Quat.axisAngle(Vec3.Z, 10))
                .draw(SQUARE, Material.unlit(RED)));

        assertShows(picture, 103, 52, Vec3.ONE.times(0.5f));
        assertThat(Arrays.stream(picture.pixels())
                        .map(argb -> argb & 0xFFFFFF)
                        .filter(rgb -> (rgb & 0xFFFF) == 0)
                        .distinct())
                .hasSizeGreaterThan(3);
    }

    @Test
    void eachCameraDrawsItsLayersInItsAreaAndTheCanvasIsOnTop() {
        SCENE_FIXTURE.camera().setLayers(1);
        SceneFixture.darken(
                SCENE_FIXTURE.addCamera().setLayers(1 << 31).setArea(new Vec2(0.75f, 0.5f), Vec2.ONE),
                SCENE_FIXTURE.lighting());

        Picture picture = SCENE_FIXTURE.draw(
                scene -> {
                    scene.push().scale(20).draw(SQUARE, Material.unlit(RED)).pop();
                    scene.setLayer(31).translate(0, 0, 1).draw(SQUARE, Material.unlit(GREEN));
                },
                canvas -> canvas.fillBox(Color.hex(0x336699), 20, 20, 10, 10));

        assertShows(picture, 100, 50, RED);
        assertShows(picture, 175, 75, GREEN);
        assertShows(picture, 155, 55, BLACK);
        assertThat(picture.at(20, 20)).isEqualTo(0x336699);
    }

    @Test
    void theSkyShadesFromZenithToNadirOrShowsAPanorama() {
        SCENE_FIXTURE.lighting().setSky(BLUE, WHITE, GREEN);
        SCENE_FIXTURE.camera().setPosition(Vec3.ZERO).setPerspective(1);
        Vec3[] ways = {Vec3.Y, Vec3.Z, Vec3.Y.times(-1)};
        Color[] colors = {BLUE, WHITE, GREEN};
        for (int i = 0; i < ways.length; i++) {
            SCENE_FIXTURE.camera().lookAt(ways[i]);
            assertShows(SCENE_FIXTURE.draw(scene -> {}), 100, 50, colors[i]);
        }

        SCENE_FIXTURE
                .lighting()
                .setSky(SceneFixture.texture(
                        folder.resolve("sky.png"), 8, 4, (x, y) -> x < 4 && y < 2 ? 0xFFFF0000 : -1));
        SCENE_FIXTURE.camera().lookAt(new Vec3(1, 1, 0));
        assertShows(SCENE_FIXTURE.draw(scene -> {}), 100, 50, RED);
    }

    @Test
    void skinsAndMorphsMoveVerticesIntoViewForEachInstance() {
        Skeleton skeleton = new Skeleton(List.of(
                new Skeleton.Bone("body", -1, new Vec3(500, 0, 0), Quat.IDENTITY, Vec3.ONE, List.of(0f, 0f)),
                new Skeleton.Bone("hand", -1, new Vec3(-90, 0, 0), Quat.IDENTITY, Vec3.ONE, List.of())));
        Mesh mesh = Walls.square()
                .with(Mesh.Attribute.JOINTS, new float[16])
                .with(Mesh.Attribute.WEIGHTS, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .morph(everyVertex(0, -100))
                .morph(everyVertex(0, 6))
                .build();
        Skin skin = new Skin(new int[] {1}, new float[] {1, 0, 0, 40, 0, 1, 0, 0, 0, 0, 1, 0});
        Motion wave = new Motion(
                "wave",
                List.of(
                        track(1, Motion.Property.TRANSLATION, -45, 0, 0, -35, 0, 0),
                        track(0, Motion.Property.MORPH_WEIGHTS, 0, 0, 0, 0.5f)));
        Model model = new Model(skeleton, List.of(new Model.Part(0, mesh, GLOW, skin)), List.of(wave));

        // A HUD of many images leaves its samplers on the texture units that hold the joints and the morphs.
        SCENE_FIXTURE.draw(scene -> {}, hud -> {
            for (int i = 0; i < 8; i++) {
                hud.sprite(CanvasFixture.sprite(folder.resolve("icon" + i + ".png"), 8, 8, (x, y) -> -1), 9, 9, 2, 2);
            }
        });
        Picture picture = SCENE_FIXTURE.draw(scene -> {
            Pose pose = scene.pose(model);
            scene.draw(model, pose);
            pose.sample(wave, 0);
            scene.draw(model, pose);
            pose.sample(wave, 1);
            scene.draw(model, pose).attach(pose, "hand").translate(35, -3, 0).draw(SQUARE, Material.unlit(RED));
        });

        assertThat(SCENE_FIXTURE.lastWork()).isEqualTo(new SceneRenderer.Work(2, 3));
        assertThat(List.of(picture.at(50, 50), picture.at(150, 80), picture.at(150, 50), picture.at(100, 20)))
                .containsExactly(0xFFFFFF, 0xFFFFFF, 0, 0xFF0000);
    }

    @Test
    void aCustomShaderChangesTheSurfaceHoweverItsFileWasSaved() throws IOException {
        Material custom =
                shaded("\uFEFF// 마당\r\nvoid shade(inout Surface s) {\r\n    s.albedo.rgb = vec3(s.uv, 0.25);\r\n}");

        assertShows(
                SCENE_FIXTURE.draw(scene -> scene.scale(5).draw(SQUARE, custom)),
                125,
                25,
                new Vec3(0.755f, 0.745f, 0.25f));
    }

    @Test
    void aCustomShaderMayUseNamesThatTheEngineHas() throws IOException {
        Material custom = shaded("""
                #define CUTOFF 0.25
                struct Light { float range; };
                const vec3 eye = vec3(0.5);
                float bend(float UVS) { return Light(UVS).range + time; }
                vec3 material(Surface of) { return vec3(eye.x, bend(CUTOFF), of.normal.z); }
                void shade(inout Surface s) { s.albedo.rgb = material(s); }
                """);

        assertShows(SCENE_FIXTURE.draw(scene -> scene.draw(SQUARE, custom)), 100, 50, new Vec3(0.5f, 0.25f, 1));
    }

    @Test
    void aTintFadesASolidMaterialEvenlyAndKeepsItsHoles() {
        Texture halves =
                SceneFixture.texture(folder.resolve("halves.png"), 2, 1, (x, y) -> x == 0 ? 0xC0FFFFFF : 0x40FFFFFF);
        Material opaque = GLOW.withTexture(halves.pixelated());

        Picture picture = SCENE_FIXTURE.draw(scene -> scene.setTint(WHITE.withAlpha(0.25f))
                .draw(SQUARE, opaque)
                .translate(4, 0, 0)
                .draw(SQUARE, opaque.withBlend(Material.Blend.CUTOUT)));

        for (int x : new int[] {95, 105, 135}) {
            assertShows(picture, x, 50, Vec3.ONE.times(0.25f));
        }
        assertShows(picture, 145, 50, BLACK);
    }

    @Test
    void aSkinUnderAMirroredNodeShowsItsFront() {
        Skeleton skeleton = new Skeleton(
                List.of(new Skeleton.Bone("root", -1, Vec3.ZERO, Quat.IDENTITY, new Vec3(-1, 1, 1), List.of())));
        Mesh mesh = Walls.square()
                .with(Mesh.Attribute.JOINTS, new float[16])
                .with(Mesh.Attribute.WEIGHTS, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .build();
        Skin skin = new Skin(new int[] {0}, new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0});
        Model model = new Model(skeleton, List.of(new Model.Part(0, mesh, GLOW, skin)), List.of());

        Picture picture = SCENE_FIXTURE.draw(
                scene -> scene.draw(model).translate(4, 0, 0).scale(-1, 1, 1).draw(model));

        assertShows(picture, 100, 50, WHITE);
        assertShows(picture, 140, 50, WHITE);
    }

    @Test
    void normalsOfNoLengthAndAVerySmallScaleAreStillLit() {
        SCENE_FIXTURE.lighting().setSun(Vec3.Z.times(-1), WHITE, 0.5f);
        Material matte = Material.of(WHITE).withSpecular(BLACK);
        Mesh blank = Walls.square().with(Mesh.Attribute.NORMAL, new float[12]).build();
        float far = 1e12f;
        Mesh vast = Walls.square()
                .with(Mesh.Attribute.POSITION, -far, -far, 0, far, -far, 0, far, far, 0, -far, far, 0)
                .build();

        Picture picture = SCENE_FIXTURE.draw(scene ->
                scene.draw(blank, matte).translate(4, 0, 0).scale(1 / far).draw(vast, matte));

        assertShows(picture, 100, 50, Vec3.ONE.times(0.5f));
        assertShows(picture, 140, 50, Vec3.ONE.times(0.5f));
    }

    @Test
    void aLineWithNoNormalsShowsItsAlbedoPlusItsEmissive() {
        Mesh line =
                Mesh.of(-5, 0.05f, 0, 5, 0.05f, 0).topology(Mesh.Topology.LINES).build();

        Picture picture =
                SCENE_FIXTURE.draw(scene -> scene.draw(line, Material.of(RED).withEmissive(BLUE)));

        assertShows(picture, 100, 50, new Vec3(1, 0, 1));
    }

    @Test
    void anOrthographicCamerasFogGoesByDepth() {
        SCENE_FIXTURE.lighting().setFog(BLACK, 5, 15);

        Picture picture = SCENE_FIXTURE.draw(scene -> scene.scale(20).draw(SQUARE, GLOW));

        assertShows(picture, 2, 2, Vec3.ONE.times(0.5f));
    }

    @Test
    void aCustomShadersErrorNamesItsFileAndLine() throws IOException {
        Material broken = shaded("void shade(inout Surface s) {\n\n    s.albedo = missing;\n}\n");
        assertThatThrownBy(() -> SCENE_FIXTURE.draw(scene -> scene.draw(SQUARE, broken)))
                .isInstanceOf(AssetError.class)
                .hasMessageContainingAll("custom.glsl", "line 3:", "missing");

        Material empty = shaded("");
        assertThatThrownBy(() -> SCENE_FIXTURE.draw(scene -> scene.draw(SQUARE, empty)))
                .hasMessageContainingAll("custom.glsl", "void shade(inout Surface surface)");
        assertShows(SCENE_FIXTURE.draw(scene -> scene.draw(SQUARE, GLOW)), 100, 50, linear(WHITE));
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> SCENE_FIXTURE.draw(Scene::push)).hasMessageContaining("left 1 scene.push()");
        assertThatThrownBy(() -> SCENE_FIXTURE.draw(Scene::pop)).hasMessageContaining("no push()");
        assertThatThrownBy(() -> SCENE_FIXTURE.draw(scene -> scene.pointLight(WHITE, 1, Float.NaN)))
                .hasMessageContaining("range");
    }

    private Material shaded(String source) throws IOException {
        Path own = Files.createTempDirectory(folder, "shader");
        Files.writeString(own.resolve("custom.glsl"), source);
        return GLOW.withShader(Assets.in(own).file("custom.glsl"));
    }

    private static Motion.Track track(int bone, Motion.Property property, float... values) {
        return new Motion.Track(bone, property, Motion.Interpolation.LINEAR, new float[] {0, 1}, values);
    }

    private static float[] everyVertex(float x, float y) {
        float[] moves = new float[4 * Mesh.MORPH_FLOATS];
        for (int at = 0; at < moves.length; at += Mesh.MORPH_FLOATS) {
            moves[at] = x;
            moves[at + 1] = y;
        }
        return moves;
    }
}
