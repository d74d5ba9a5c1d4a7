package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.assets.model.Srgb;
import dev.madang.desktop.internal.scene.Atmosphere;
import dev.madang.desktop.internal.scene.CameraFrustum;
import dev.madang.desktop.internal.scene.Cascade;
import dev.madang.desktop.internal.scene.Group;
import dev.madang.desktop.internal.scene.Lights;
import dev.madang.desktop.internal.scene.SceneList;
import dev.madang.math.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws a {@link SceneList} through each camera: the sun's shadow maps, what is solid, the sky, and then what is
 * transparent from back to front. It lives as long as its context.
 */
public final class SceneRenderer {
    /** What the last frame took, shadow passes included. */
    public record Work(int calls, int instances) {}

    private record Translucent(Group group, int instance, float depth) {}

    private final SurfaceTextures textures = new SurfaceTextures();
    private final MeshPainter meshes = new MeshPainter(textures);
    private final FrameBlock frame = new FrameBlock();
    private final List<Translucent> translucent = new ArrayList<>();
    private @Nullable ShadowMap shadowMap;
    private @Nullable SkyPainter sky;

    /** Leaves the target bound, with its depth cleared for the canvas. */
    public void draw(
            SceneList list, Atmosphere atmosphere, List<CameraFrustum> views, float time, RenderTarget target) {
        textures.sweep();
        meshes.beginFrame(list.deforms.texels);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDisable(GL_BLEND);
        for (CameraFrustum view : views) {
            List<Cascade> cascades = new ArrayList<>();
            for (int i = 0; i < Cascade.COUNT && atmosphere.hasShadows(); i++) {
                cascades.add(new Cascade(i, view, atmosphere));
            }
            frame.set(view, atmosphere, list.lights, cascades, time);
            if (!cascades.isEmpty()) {
                drawShadows(list, view, cascades);
            }
            target.bind();
            drawView(list, atmosphere, view);
        }
        glDisable(GL_CULL_FACE);
        target.bind();
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    public Work lastWork() {
        return new Work(meshes.calls, meshes.instances);
    }

    private void drawShadows(SceneList list, CameraFrustum view, List<Cascade> cascades) {
        if (shadowMap == null) {
            shadowMap = new ShadowMap();
        }
        // What lies between the sun and a cascade's box is flattened onto its near side.
        glEnable(GL_DEPTH_CLAMP);
        meshes.setPass(MeshShaders.Feature.DEPTH_ONLY);
        for (int index = 0; index < cascades.size(); index++) {
            Cascade cascade = cascades.get(index);
            shadowMap.begin(index);
            frame.use(cascade.toClip);
            for (Group group : list.groups) {
                for (int i = 0; group.isSolid() && i < group.count(); i++) {
                    if (group.castsShadow(i) && group.isSeen(i, cascade.casters, view.layers)) {
                        meshes.add(group, i, 0);
                    }
                }
            }
            meshes.flush();
        }
        glDisable(GL_DEPTH_CLAMP);
        shadowMap.bind();
    }

    private void drawView(SceneList list, Atmosphere atmosphere, CameraFrustum view) {
        CameraFrustum.Pixels pixels = view.pixels;
        glViewport(pixels.x(), pixels.y(), pixels.width(), pixels.height());
        glEnable(GL_FRAMEBUFFER_SRGB);
        clear(pixels, atmosphere.horizon);
        frame.use(view.toClip);
        meshes.setPass(atmosphere.hasShadows() ? MeshShaders.Feature.SHADOWS : null);
        // What is drawn early saves the shading of what it hides.
        List<Group> nearestFirst = new ArrayList<>(list.groups);
        nearestFirst.sort(Comparator.comparingDouble(group -> group.depth(0, view)));
        for (Group group : nearestFirst) {
            for (int i = 0; i < group.count(); i++) {
                gather(group, i, list.lights, view);
            }
        }
        meshes.flush();

        glDepthMask(false);
        if (!atmosphere.hasPlainSky()) {
            sky = sky != null ? sky : new SkyPainter(textures);
            sky.draw(view, atmosphere);
        }
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        translucent.sort(Comparator.comparingDouble(each -> -each.depth));
        translucent.forEach(
                each -> meshes.add(each.group, each.instance, list.lights.reaching(each.group, each.instance)));
        translucent.clear();
        meshes.flush();
        glDisable(GL_BLEND);
        glDepthMask(true);
        glDisable(GL_FRAMEBUFFER_SRGB);
    }

    private void gather(Group group, int instance, Lights lights, CameraFrustum view) {
        if (!group.isSeen(instance, view.frustum, view.layers)) {
            return;
        }
        if (group.isSolid()) {
            meshes.add(group, instance, lights.reaching(group, instance));
        } else {
            translucent.add(new Translucent(group, instance, group.depth(instance, view)));
        }
    }

    private static void clear(CameraFrustum.Pixels pixels, Color color) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(pixels.x(), pixels.y(), pixels.width(), pixels.height());
        glClearColor(Srgb.toLinear(color.red()), Srgb.toLinear(color.green()), Srgb.toLinear(color.blue()), 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
    }
}
