package dev.madang.desktop;

import dev.madang.assets.internal.index.LookIndex;
import dev.madang.desktop.internal.stage.Stage3D;
import dev.madang.desktop.internal.views.MeshViews;
import dev.madang.internal.registry.Catalog;
import dev.madang.math.Color;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * How a 3D game looks and is controlled. Mesh components draw themselves. In your constructor, {@link #add} a view for
 * each class of actor that needs more, and {@link #control} each class of pawn. A frame is {@link #update}, the views,
 * and {@link #drawHud}. Main thread only.
 */
public abstract class Views3D extends GameViews {
    private record ActorView<T>(Class<T> type, BiConsumer<Scene, ? super T> view, String name) {}

    private final Stage3D stage3D = Stage3D.addTo(stage);
    private final MeshViews meshes = new MeshViews(stage, stage3D.scene);
    private final List<ActorView<?>> views = new ArrayList<>();

    /** The window is not open yet, and there is no world, so a subclass's constructor only sets things up. */
    protected Views3D() {}

    /** Draws each actor of a class or interface, with the scene at its world position, rotation and scale. */
    protected final <T> void add(Class<T> type, BiConsumer<Scene, ? super T> view) {
        views.add(new ActorView<>(type, view, "The view of " + type.getSimpleName()));
    }

    /** Runs first in a frame, in world space: move the camera here, and draw what is no actor. */
    protected void update(Scene scene, World world) {}

    /** Draws a scene behind the front screen, and under {@link #drawBackdrop}. */
    protected void updateBackdrop(Scene scene) {}

    /** Returns the main camera, which is also where sounds are heard from. */
    protected final Camera3D camera() {
        return stage3D.camera;
    }

    /** Adds a camera that draws the same scene over the earlier ones; give it an {@link Camera3D#setArea area}. */
    protected final Camera3D addCamera() {
        return stage3D.addCamera();
    }

    /** Returns the sun, the ambient light, the fog and the sky, which start as a clear day. */
    protected final Lighting lighting() {
        return stage3D.lighting;
    }

    @Override
    final void preload() {
        meshes.preload(new Catalog(getClass()).definitions());
    }

    @Override
    final void drawWorld(World world) {
        update(stage3D.scene, world);
        stage3D.scene.resetAfter("update");
        meshes.draw(world);
        for (ActorView<?> view : views) {
            draw(view, world);
        }
    }

    @Override
    final void drawBehindBackdrop() {
        updateBackdrop(stage3D.scene);
        stage3D.scene.resetAfter("updateBackdrop");
    }

    @Override
    final void drawLine(Color color, Vec3 from, Vec3 to) {
        stage3D.camera.drawLine(stage.canvas.push().useScreen(), color, DEBUG_LINE_POINTS, from, to);
        stage.canvas.pop();
    }

    @Override
    final Vec3 eye() {
        return stage3D.camera.position();
    }

    @Override
    final float heightAt(Vec3 place) {
        return eye().distanceTo(place);
    }

    private <T> void draw(ActorView<T> view, World world) {
        LookIndex index = LookIndex.of(world);
        for (T actor : world.all(view.type)) {
            meshes.place(index.host, (Actor) actor, 0);
            view.view.accept(stage3D.scene, actor);
            stage3D.scene.resetAfter(view.name);
        }
    }
}
