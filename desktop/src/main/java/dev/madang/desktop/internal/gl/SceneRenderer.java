package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.scene.Atmosphere;
import dev.madang.desktop.internal.scene.CameraFrustum;
import dev.madang.desktop.internal.scene.Cascade;
import dev.madang.desktop.internal.scene.InstanceGroup;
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

    private record Translucent(InstanceGroup group, int instance, float depth) {}

    private final Gl gl;
    private final SceneTarget target;
    private final SurfaceTextures textures;
    private final MeshPainter meshes;
    private final FrameBlock frame;
    private final List<Translucent> translucent = new ArrayList<>();
    private @Nullable ShadowMap shadowMap;
    private @Nullable SkyPainter sky;

    public SceneRenderer(Gl gl) {
        this.gl = gl;
        target = new SceneTarget(gl);
        textures = new SurfaceTextures(gl);
        meshes = new MeshPainter(gl, textures);
        frame = new FrameBlock(gl);
    }

    /** Starts a frame that is filled with one colour, and has some samples for each pixel. */
    public void beginFrame(Viewport viewport, Color background, int samples) {
        target.begin(viewport, background, samples);
    }

    public void draw(SceneList list, Atmosphere atmosphere, List<CameraFrustum> views, float time) {
        textures.sweep();
        meshes.beginFrame(list.deformations.texels);
        gl.enable(GL_DEPTH_TEST);
        gl.depthFunc(GL_LEQUAL);
        gl.disable(GL_BLEND);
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
    }

    /** Covers the canvas's target with what has been drawn, and leaves that bound. */
    public void copyTo(RenderTarget canvas) {
        target.copyTo(canvas);
    }

    public Work lastWork() {
        return new Work(meshes.calls, meshes.instances);
    }

    private void drawShadows(SceneList list, CameraFrustum view, List<Cascade> cascades) {
        if (shadowMap == null) {
            shadowMap = new ShadowMap(gl);
        }

        meshes.setPass(MeshShaders.Feature.DEPTH_ONLY);
        for (int index = 0; index < cascades.size(); index++) {
            Cascade cascade = cascades.get(index);
            shadowMap.begin(index);
            frame.use(cascade.toClip);
            for (InstanceGroup group : list.groups) {
                for (int i = 0; group.isSolid() && i < group.count(); i++) {
                    if (group.castsShadow(i) && group.isSeen(i, cascade.casters, view.layers)) {
                        meshes.add(group, i, 0);
                    }
                }
            }
            meshes.flush();
        }

        shadowMap.bind();
    }

    private void drawView(SceneList list, Atmosphere atmosphere, CameraFrustum view) {
        CameraFrustum.Pixels pixels = view.pixels;
        gl.viewport(pixels.x(), pixels.y(), pixels.width(), pixels.height());

        clear(pixels, atmosphere.horizon);
        frame.use(view.toClip);
        meshes.setPass(atmosphere.hasShadows() ? MeshShaders.Feature.SHADOWS : null);
        // What is drawn early saves the shading of what it hides.
        List<InstanceGroup> nearestFirst = new ArrayList<>(list.groups);
        nearestFirst.sort(Comparator.comparingDouble(group -> group.depth(0, view)));
        for (InstanceGroup group : nearestFirst) {
            for (int i = 0; i < group.count(); i++) {
                gather(group, i, list.lights, view);
            }
        }
        meshes.flush();

        gl.depthMask(false);
        if (!atmosphere.hasPlainSky()) {
            sky = sky != null ? sky : new SkyPainter(gl, textures);
            sky.draw(view, atmosphere);
        }
        gl.enable(GL_BLEND);
        gl.blendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        translucent.sort(Comparator.comparingDouble(each -> -each.depth));
        translucent.forEach(
                each -> meshes.add(each.group, each.instance, list.lights.reaching(each.group, each.instance)));
        translucent.clear();
        meshes.flush();
        gl.disable(GL_BLEND);
        gl.depthMask(true);
    }

    private void gather(InstanceGroup group, int instance, Lights lights, CameraFrustum view) {
        if (!group.isSeen(instance, view.frustum, view.layers)) {
            return;
        }
        if (group.isSolid()) {
            meshes.add(group, instance, lights.reaching(group, instance));
        } else {
            translucent.add(new Translucent(group, instance, group.depth(instance, view)));
        }
    }

    private void clear(CameraFrustum.Pixels pixels, Color color) {
        gl.enable(GL_SCISSOR_TEST);
        gl.scissor(pixels.x(), pixels.y(), pixels.width(), pixels.height());
        target.clear(color);
        gl.disable(GL_SCISSOR_TEST);
    }
}
