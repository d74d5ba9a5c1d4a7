package dev.madang.desktop.draw;

import java.util.ArrayList;
import java.util.List;

/** The canvas's saved transforms. Levels are reused, so a steady frame allocates none. */
public final class TransformStack {
    private static final class Level {
        final Affine transform = new Affine();
        boolean onScreen;
    }

    private final List<Level> levels = new ArrayList<>(List.of(new Level()));
    private int depth;

    public Affine top() {
        return levels.get(depth).transform;
    }

    /** Tells whether the top transform leads to the screen, and not to the world. */
    public boolean isOnScreen() {
        return levels.get(depth).onScreen;
    }

    public void useScreen() {
        top().reset();
        levels.get(depth).onScreen = true;
    }

    public void push() {
        if (depth + 1 == levels.size()) {
            levels.add(new Level());
        }
        Level below = levels.get(depth);
        Level above = levels.get(++depth);
        above.transform.set(below.transform);
        above.onScreen = below.onScreen;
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
        top().reset();
        levels.get(0).onScreen = false;
        if (unpopped > 0) {
            throw new IllegalStateException(
                    drawer + " left " + unpopped + " canvas.push() without a pop(); call each as often as the other");
        }
    }
}
