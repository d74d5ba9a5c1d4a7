package dev.madang.desktop;

import static dev.madang.desktop.LinearLight.assertShows;
import static dev.madang.desktop.LinearLight.linear;
import static dev.madang.math.Colors.BLACK;
import static dev.madang.math.Colors.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Material.Shading;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.math.Color;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compares pixels of a wall in the plane Z = 0 with the formulas. */
class LightingTest {
    @RegisterExtension
    static final SceneFixture SCENE_FIXTURE = new SceneFixture();

    private static final Vec3 EYE = new Vec3(0, 0, 5);
    private static final Color ALBEDO = Color.hex(0xC08850);
    private static final Color TERM = Color.hex(0x90B0D0);
    private static final Color LIGHT = Color.hex(0xFFE0C0);
    private static final Vec3 TO_SUN = new Vec3(0.4f, 0.3f, 1).normalized();
    private static final Material DARK = Material.of(ALBEDO)
            .withDiffuse(BLACK)
            .withSpecular(BLACK)
            .withAmbient(BLACK)
            .withShininess(12);

    @ParameterizedTest
    @EnumSource(Shading.class)
    void diffuse(Shading model) {
        for (Vec3 toSun : new Vec3[] {TO_SUN, Vec3.Z, new Vec3(1, 0, -0.4f).normalized()}) {
            SCENE_FIXTURE.lighting().setSun(toSun.times(-1), LIGHT, 0.8f);
            float share = 0.8f * diffuseShare(model, toSun);

            check(
                    DARK.withShading(model).withDiffuse(TERM),
                    place -> product(ALBEDO, TERM, LIGHT).times(share));
        }
    }

    @ParameterizedTest
    @EnumSource(Shading.class)
    void highlightsHaveTheirOwnColour(Shading model) {
        SCENE_FIXTURE.lighting().setSun(TO_SUN.times(-1), LIGHT, 1);

        check(
                DARK.withShading(model).withSpecular(TERM),
                place -> product(WHITE, TERM, LIGHT).times(specularShare(model, TO_SUN, place)));
    }

    @ParameterizedTest
    @EnumSource(Shading.class)
    void aFaceTurnedFromTheLightHasNoHighlight(Shading model) {
        SCENE_FIXTURE.lighting().setSun(new Vec3(-1, 0, 0.02f), WHITE, 1);

        check(DARK.withShading(model).withSpecular(WHITE).withShininess(1), place -> Vec3.ZERO);
    }

    @ParameterizedTest
    @EnumSource(Shading.class)
    void ambientAndEmissiveNeedNoLight(Shading model) {
        SCENE_FIXTURE.lighting().setAmbient(LIGHT, LIGHT);

        check(DARK.withShading(model).withAmbient(TERM), place -> product(ALBEDO, TERM, LIGHT));
        check(DARK.withShading(model).withEmissive(TERM), place -> linear(TERM));
    }

    @ParameterizedTest
    @EnumSource(Shading.class)
    void allFourTermsAddUpInBothForms(Shading model) {
        Color glow = Color.hex(0x304020);
        SCENE_FIXTURE.lighting().setSun(TO_SUN.times(-1), LIGHT, 0.5f).setAmbient(Color.hex(0x808080), BLACK);
        Material material = DARK.withShading(model)
                .withDiffuse(WHITE)
                .withSpecular(TERM)
                .withAmbient(WHITE)
                .withEmissive(glow);
        Vec3 scattered = linear(LIGHT)
                .times(0.5f * diffuseShare(model, TO_SUN))
                .plus(linear(Color.hex(0x808080)).times(0.5f));
        Function<Vec3, Vec3> own = place -> product(WHITE, TERM, LIGHT)
                .times(0.5f * specularShare(model, TO_SUN, place))
                .plus(linear(glow));

        check(material, place -> linear(ALBEDO).times(scattered).plus(own.apply(place)));
        check(material.withClassic(true), place -> linear(ALBEDO).times(scattered.plus(own.apply(place))));
    }

    @Test
    void aPointLightFallsWithTheSquareOfDistanceAndEndsAtItsRange() {
        Vec3 lamp = new Vec3(1, -1, 2);

        check(
                DARK.withDiffuse(WHITE).withSpecular(TERM),
                scene -> scene.translate(lamp).pointLight(LIGHT, 2, 6),
                place -> {
                    Vec3 toLamp = lamp.minus(place).normalized();
                    Vec3 answer = linear(ALBEDO)
                            .times(toLamp.z())
                            .plus(linear(TERM).times(specularShare(Shading.BLINN_PHONG, toLamp, place)));
                    return answer.times(linear(LIGHT)).times(2 * falloff(lamp.distanceTo(place), 6));
                });
    }

    @Test
    void aSpotLightFadesBetweenItsCones() {
        Vec3 lamp = new Vec3(0, 0, 4);
        double inner = Math.cos(Math.toRadians(20));
        double outer = Math.cos(Math.toRadians(50));

        check(
                DARK.withDiffuse(WHITE),
                scene -> scene.translate(lamp)
                        .rotate(Quat.axisAngle(Vec3.Y, 180))
                        .spotLight(LIGHT, 15, 20, 40, 100),
                place -> {
                    float cosine = lamp.minus(place).normalized().z();
                    float cone = (float) Math.max(0, Math.min(1, (cosine - outer) / (inner - outer)));
                    return product(ALBEDO, WHITE, LIGHT)
                            .times(15 * cone * cone * cosine * falloff(lamp.distanceTo(place), 20));
                });
    }

    @Test
    void directionalLightsAddToTheSun() {
        SCENE_FIXTURE.lighting().setSun(TO_SUN.times(-1), WHITE, 0.3f);

        check(
                DARK.withDiffuse(WHITE),
                scene -> scene.rotate(Quat.axisAngle(Vec3.Y, 120)).directionalLight(WHITE, 0.8f),
                place -> linear(ALBEDO).times(0.3f * TO_SUN.z() + 0.8f * 0.5f));
    }

    @Test
    void ofTooManyLightsTheNearestShine() {
        check(
                DARK.withDiffuse(WHITE),
                scene -> {
                    for (int i = 0; i < 100; i++) {
                        scene.push()
                                .translate(0, 0, -50)
                                .pointLight(WHITE, 1, 1)
                                .pop();
                    }
                    scene.translate(0, 0, 3).pointLight(WHITE, 5, 30);
                },
                place -> {
                    float distance = place.distanceTo(new Vec3(0, 0, 3));
                    return linear(ALBEDO).times(5 * 3 / distance * falloff(distance, 30));
                });
    }

    @Test
    void fogGrowsEvenlyWithDistance() {
        SCENE_FIXTURE.lighting().setFog(TERM, 4, 12);

        check(Material.unlit(ALBEDO), place -> linear(ALBEDO).lerp(linear(TERM), (place.distanceTo(EYE) - 4) / 8));
    }

    @Test
    void aNormalMapHasGreenUpTheImage(@TempDir Path folder) {
        SCENE_FIXTURE.lighting().setSun(TO_SUN.times(-1), WHITE, 1);
        Material bumpy = DARK.withDiffuse(WHITE)
                .withNormalMap(SceneFixture.texture(folder.resolve("bump.png"), 1, 1, (x, y) -> 0xFF40D0E0), 0.5f);
        Vec3 normal = new Vec3(0.5f * (0x40 / 127.5f - 1), 0.5f * (0xD0 / 127.5f - 1), 0xE0 / 127.5f - 1).normalized();

        check(bumpy, place -> linear(ALBEDO).times(normal.dot(TO_SUN)));
    }

    @Test
    void normalsStayRightUnderUnevenAndMirroredScale() {
        SCENE_FIXTURE.lighting().setSun(TO_SUN.times(-1), WHITE, 1);
        for (float across : new float[] {4, -4}) {
            Picture picture = SCENE_FIXTURE.draw(scene -> scene.scale(across, 4, 1)
                    .rotate(Quat.axisAngle(Vec3.Y, 45))
                    .draw(Walls.SQUARE, DARK.withDiffuse(WHITE)));

            // The plane x + z = 0 becomes x / across + z = 0.
            assertShows(
                    picture,
                    100,
                    50,
                    linear(ALBEDO).times(new Vec3(1 / across, 0, 1).normalized().dot(TO_SUN)));
        }
    }

    @Test
    void aMeshWithNoNormalsIsShadedFlatAndABackIsLitFromItsOwnSide() {
        SCENE_FIXTURE.lighting().setSun(TO_SUN.times(-1), WHITE, 1);
        Material matte = DARK.withDiffuse(WHITE);
        Quat around = Quat.axisAngle(Vec3.Y, 180);

        Picture picture = SCENE_FIXTURE.draw(scene -> {
            scene.draw(Mesh.of(-1, -1, 0, 1, -1, 0, 0, 1, 0).build(), matte);
            scene.push()
                    .translate(4, 0, 0)
                    .rotate(around)
                    .draw(Walls.SQUARE, matte.withDoubleSided(true))
                    .pop();
            scene.translate(-4, 0, 0).rotate(around).draw(Walls.SQUARE, matte);
        });

        assertShows(picture, 100, 50, linear(ALBEDO).times(TO_SUN.z()));
        assertShows(picture, 140, 50, linear(ALBEDO).times(TO_SUN.z()));
        assertShows(picture, 60, 50, BLACK);
    }

    @Test
    void theSunsShadowLeavesOnlyAmbientLightNearAndFar() {
        Vec3 toSun = new Vec3(1, 0, 1).normalized();
        SCENE_FIXTURE.lighting().setSun(toSun.times(-1), WHITE, 0.7f).setAmbient(TERM, TERM);
        Material matte = Material.of(ALBEDO).withSpecular(BLACK);
        Vec3 shaded = product(ALBEDO, TERM, WHITE);

        for (float reach : new float[] {60, 20}) {
            SCENE_FIXTURE.lighting().setShadowDistance(reach);
            Picture picture = SCENE_FIXTURE.draw(scene -> {
                scene.push().scale(20).draw(Walls.SQUARE, matte).pop();
                // It is behind the camera, and far outside the view.
                scene.push()
                        .translate(200, 0, 200)
                        .scale(2)
                        .draw(Primitive.SPHERE, matte)
                        .pop();
                scene.translate(9, 0, 4).scale(2).setCastsShadow(false).draw(Primitive.SPHERE, matte);
            });

            assertShows(picture, 100, 50, shaded);
            for (int x : new int[] {10, 40, 70, 150}) {
                assertShows(picture, x, 50, shaded.plus(linear(ALBEDO).times(0.7f * toSun.z())));
            }
        }
    }

    private static void check(Material material, Function<Vec3, Vec3> expected) {
        check(material, scene -> {}, expected);
    }

    /** A view that is 90 degrees high shows 10 m of the wall, so a pixel is 0.1 m. */
    private static void check(Material material, Consumer<Scene> lights, Function<Vec3, Vec3> expected) {
        SCENE_FIXTURE.camera().setPosition(EYE).setPerspective(90);
        Picture picture = SCENE_FIXTURE.draw(scene -> {
            scene.push().scale(20).draw(Walls.SQUARE, material).pop();
            lights.accept(scene);
        });
        assertThat(SCENE_FIXTURE.lastWork().instances()).isOne();
        for (int x = 2; x < 200; x += 7) {
            for (int y = 1; y < 100; y += 7) {
                assertShows(picture, x, y, expected.apply(new Vec3((x - 99.5f) / 10, (y - 49.5f) / 10, 0)));
            }
        }
    }

    private static float diffuseShare(Shading model, Vec3 toLight) {
        return model == Shading.HALF_LAMBERT ? (float) Math.pow(toLight.z() / 2 + 0.5, 2) : Math.max(toLight.z(), 0);
    }

    private static float specularShare(Shading model, Vec3 toLight, Vec3 place) {
        Vec3 toEye = EYE.minus(place).normalized();
        float cosine = model == Shading.PHONG
                ? new Vec3(-toLight.x(), -toLight.y(), toLight.z()).dot(toEye)
                : toLight.plus(toEye).normalized().z();
        return (float) Math.pow(Math.max(cosine, 0), 12);
    }

    private static float falloff(float distance, float range) {
        return (float) Math.max(0, 1 - Math.pow(distance / range, 4)) / (distance * distance);
    }

    private static Vec3 product(Color one, Color two, Color three) {
        return linear(one).times(linear(two)).times(linear(three));
    }
}
