package dev.madang.desktop.internal.draw;

import dev.madang.desktop.graphics.Blend;
import dev.madang.desktop.internal.text.Typeface;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the canvas saves and restores. Levels are reused, so a steady frame allocates none. */
public final class StateStack {
    public static final class Level {
        public final Affine transform = new Affine();
        /** Whether the transform leads to the screen, and not to the world. */
        public boolean onScreen;

        public float order;
        public Scissor clip = Scissor.NONE;
        /** Null for the default. */
        public @Nullable Typeface typeface;

        public Blend blend = Blend.NORMAL;
        /** That of sprites, or null for none. */
        public @Nullable Shading shading;

        private void set(Level other) {
            transform.set(other.transform);
            onScreen = other.onScreen;
            order = other.order;
            clip = other.clip;
            typeface = other.typeface;
            blend = other.blend;
            shading = other.shading;
        }
    }

    private final Level plain = new Level();
    private final List<Level> levels = new ArrayList<>(List.of(new Level()));
    private int depth;

    public Level top() {
        return levels.get(depth);
    }

    public void push() {
        if (depth + 1 == levels.size()) {
            levels.add(new Level());
        }
        Level below = top();
        levels.get(++depth).set(below);
    }

    public void pop() {
        if (depth == 0) {
            throw new IllegalStateException("canvas.pop() has no push() to undo; call each as often as the other");
        }
        depth--;
    }

    /** Goes back to plain world space after {@code drawer}, which is named if it left a level pushed. */
    public void resetAfter(String drawer) {
        int unpopped = depth;
        depth = 0;
        top().set(plain);
        if (unpopped > 0) {
            throw new IllegalStateException(
                    drawer + " left " + unpopped + " canvas.push() without a pop(); call each as often as the other");
        }
    }
}
