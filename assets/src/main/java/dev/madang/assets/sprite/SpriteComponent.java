package dev.madang.assets.sprite;

import dev.madang.assets.internal.index.LookIndex;
import dev.madang.internal.engine.Subsystem;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.world.Component;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link SpriteLook} at its actor while enabled, in a 2D game, with no view to write. It turns and scales with the
 * actor. All its settings are replicated state, and a playing tag changes none of them, so it costs nothing on the wire and
 * rewinds with the world. Use it on the world's thread.
 */
public final class SpriteComponent extends Component {
    private static final long NOT_BEGUN = -1;

    @Replicated
    private @Nullable SpriteLook look;

    @Replicated
    private Color tint = Colors.WHITE;

    @Replicated
    private Vec2 offset = Vec2.ZERO;

    @Replicated
    private boolean flippedX;

    @Replicated
    private boolean flippedY;

    @Replicated
    private float order;

    @Replicated
    private boolean sortedByY;

    @Replicated
    private @Nullable String tag;

    @Replicated
    private boolean once;

    @Replicated
    private long startTick = NOT_BEGUN;

    /** Creates one that shows nothing yet. */
    public SpriteComponent() {
        Subsystem.link(this, sprite -> LookIndex.of(sprite.world()));
    }

    /** Creates one that shows a look, centred on its actor. A sheet shows its first frame until a tag is played. */
    public SpriteComponent(SpriteLook look) {
        this();
        this.look = look;
    }

    /** Returns what it shows, or null for nothing. */
    public @Nullable SpriteLook look() {
        return look;
    }

    /** Changes what it shows; null shows nothing. A tag goes on playing in the new sheet, and an image ignores it. */
    public SpriteComponent setLook(@Nullable SpriteLook look) {
        this.look = look;
        return this;
    }

    /** Returns what multiplies its colours and its alpha; by default white. */
    public Color tint() {
        return tint;
    }

    /** Multiplies its colours and its alpha. */
    public SpriteComponent setTint(Color tint) {
        this.tint = tint;
        return this;
    }

    /** Returns how far its centre is from its actor, in units of the actor's space; by default zero. */
    public Vec2 offset() {
        return offset;
    }

    /** Moves its centre from its actor, as to put its feet there. A flip does not mirror this. */
    public SpriteComponent setOffset(Vec2 offset) {
        this.offset = offset;
        return this;
    }

    /** Tells whether its left and right are swapped. */
    public boolean isFlippedX() {
        return flippedX;
    }

    /** Swaps its left and right, as for facing the other way. Unlike a negative scale, this leaves colliders alone. */
    public SpriteComponent setFlippedX(boolean flipped) {
        flippedX = flipped;
        return this;
    }

    /** Tells whether its top and bottom are swapped. */
    public boolean isFlippedY() {
        return flippedY;
    }

    /** Swaps its top and bottom. */
    public SpriteComponent setFlippedY(boolean flipped) {
        flippedY = flipped;
        return this;
    }

    /** Returns its order among the actors' pictures; by default 0. */
    public float order() {
        return order;
    }

    /** Puts it over the sprites and views of a lower order. Views cover sprites of the same order. */
    public SpriteComponent setOrder(float order) {
        this.order = order;
        return this;
    }

    /** Tells whether its actor's height is taken from its order; by default not. */
    public boolean isSortedByY() {
        return sortedByY;
    }

    /** Takes its actor's Y from its order, so that in a top-down game what is lower covers what is behind it. */
    public SpriteComponent setSortedByY(boolean sorted) {
        sortedByY = sorted;
        return this;
    }

    /** Returns the tag of its sheet that it plays, or null. */
    public @Nullable String tag() {
        return tag;
    }

    /**
     * Plays a tag of its sheet as often as the sheet says, which by default is for ever; null shows the first frame. A tag
     * that is playing so already goes on, so this can be called on every tick.
     */
    public SpriteComponent play(@Nullable String tag) {
        return once || !Objects.equals(tag, this.tag) ? start(tag, false) : this;
    }

    /** Plays a tag from its start, even if it was playing, and stays on its last frame. */
    public SpriteComponent playOnce(String tag) {
        return start(tag, true);
    }

    /** Tells whether its tag was started by {@link #playOnce}. */
    public boolean playsOnce() {
        return once;
    }

    /** Returns the seconds of game time since its tag was started. In a view, that is as its actor is seen. */
    public float seconds() {
        return startTick == NOT_BEGUN
                ? 0
                : (float) (Math.max(0, world().shownTick(actor()) - startTick) / world().tickRate());
    }

    @Override
    protected void beginPlay() {
        if (startTick == NOT_BEGUN) {
            startTick = world().tick();
        }
    }

    private SpriteComponent start(@Nullable String newTag, boolean newOnce) {
        tag = newTag;
        once = newOnce;
        if (startTick != NOT_BEGUN) {
            startTick = world().tick();
        }
        return this;
    }
}
