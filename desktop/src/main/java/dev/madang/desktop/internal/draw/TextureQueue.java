package dev.madang.desktop.internal.draw;

import dev.madang.desktop.Canvas;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.image.DrawnImage;
import dev.madang.desktop.internal.image.WrittenImage;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What has been drawn into textures and not yet rasterised. A texture outlasts its frame, so the jobs of a frame that is
 * not shown wait here, and are dropped if the texture is cleared before anything reads it.
 */
public final class TextureQueue {
    /** One drawing into a texture, which is first filled with a background if there is one. */
    public record Job(DrawnImage target, @Nullable Color background, Canvas canvas, DrawList list, float time) {}

    private static final int MOST_WAITING = 32;

    private final List<Job> jobs = new ArrayList<>();
    private final ArrayDeque<Canvas> spare = new ArrayDeque<>();

    /** The seconds that shaders are told. */
    private float time;

    private float frameSeconds;

    public void beginFrame(float newTime, float seconds) {
        time = newTime;
        frameSeconds = seconds;
    }

    public void add(DrawnImage target, @Nullable Color background, Consumer<Canvas> drawing) {
        Canvas canvas =
                spare.isEmpty() ? CanvasBridge.INSTANCE.canvas(new CanvasWriter(new CameraState(), this)) : spare.pop();
        CanvasWriter writer = CanvasBridge.INSTANCE.writerOf(canvas);
        writer.camera.wantedCenter = new Vec2(target.width / 2f, target.height / 2f);
        writer.camera.wantedHeight = target.height;
        writer.camera.beginFrame(new Viewport(target.width, target.height, 1), frameSeconds);
        drawing.accept(canvas);
        writer.resetAfter("The drawing into a texture");
        if (writer.list.reads(target::equals)) {
            throw new IllegalStateException("A render texture cannot be drawn into itself; use two, and swap them");
        }
        Job job = new Job(target, background, canvas, writer.list, time);
        if (background != null) {
            dropUnread(target);
        }
        jobs.add(job);
    }

    /** Tells whether the jobs cannot wait for another frame: they are many, or read pixels that code may change. */
    public boolean isDue() {
        for (int i = 0; i < jobs.size(); i++) {
            if (i == MOST_WAITING || jobs.get(i).list.reads(WrittenImage.class::isInstance)) {
                return true;
            }
        }
        return false;
    }

    /** Hands over each job, oldest first, and forgets it. */
    public void drain(Consumer<Job> rasteriser) {
        try {
            jobs.forEach(rasteriser);
        } finally {
            jobs.forEach(this::recycle);
            jobs.clear();
        }
    }

    private void dropUnread(DrawnImage target) {
        for (int i = jobs.size() - 1; i >= 0 && !jobs.get(i).list.reads(target::equals); i--) {
            if (jobs.get(i).target.equals(target)) {
                recycle(jobs.remove(i));
            }
        }
    }

    private void recycle(Job job) {
        job.list.clear();
        spare.push(job.canvas);
    }
}
