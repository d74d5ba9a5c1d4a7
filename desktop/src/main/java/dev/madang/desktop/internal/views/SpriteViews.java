package dev.madang.desktop.internal.views;

import dev.madang.assets.AssetError;
import dev.madang.assets.internal.index.LookIndex;
import dev.madang.assets.sprite.SpriteComponent;
import dev.madang.assets.sprite.SpriteLook;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.graphics.SpriteSheet;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.math.Vec3;
import dev.madang.state.Definition;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Transform;
import dev.madang.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws every {@link SpriteComponent} of a world. */
public final class SpriteViews {
    private final Stage stage;
    private final Map<String, Sprite> images = new HashMap<>();
    private final Map<String, SpriteSheet> sheets = new HashMap<>();

    public SpriteViews(Stage stage) {
        this.stage = stage;
    }

    /** Takes a canvas to an actor's position in the world, and unless {@code upright} to its angle and scale. */
    public static void place(Canvas canvas, Transform transform, boolean upright) {
        Vec3 position = transform.worldPosition();
        canvas.translate(position.x(), position.y());
        if (!upright) {
            Vec3 scale = transform.worldScale();
            canvas.rotate(transform.worldRotation().rotate(Vec3.X).xy().angle()).scale(scale.x(), scale.y());
        }
    }

    /** Starts to read the files of each look. */
    public void preload(List<Definition> definitions) {
        for (Definition definition : definitions) {
            if (definition instanceof SpriteLook look) {
                try {
                    var unused = look.isSheet() ? sheetOf(look) : imageOf(look);
                } catch (AssetError missing) {
                    // It may be another game's, on the same class path. If it is drawn, that reports it.
                }
            }
        }
    }

    public void draw(World world) {
        LookIndex index = LookIndex.of(world);
        for (Actor actor : index.actors()) {
            for (Component component : index.host.componentsOf(actor)) {
                if (component instanceof SpriteComponent shown && shown.isEnabled() && actor.isAlive()) {
                    draw(actor.transform(), shown);
                }
            }
        }
    }

    private void draw(Transform transform, SpriteComponent shown) {
        SpriteLook look = shown.look();
        if (look == null) {
            return;
        }
        Sprite sprite = look.isSheet() ? frameOf(sheetOf(look), shown) : imageOf(look);
        Canvas canvas = stage.canvas.push();
        place(canvas, transform, false);
        canvas.setOrder(
                shown.order() - (shown.isSortedByY() ? transform.worldPosition().y() : 0));
        canvas.sprite(
                shown.tint(),
                sprite,
                shown.offset().x(),
                shown.offset().y(),
                (shown.isFlippedX() ? -1 : 1) * sprite.width() / look.pixelsPerUnit(),
                (shown.isFlippedY() ? -1 : 1) * sprite.height() / look.pixelsPerUnit());
        canvas.pop();
    }

    private static Sprite frameOf(SpriteSheet sheet, SpriteComponent shown) {
        String tag = shown.tag();
        if (tag == null) {
            return sheet.frames().get(0);
        }
        return shown.playsOnce() ? sheet.once(tag, shown.seconds()) : sheet.frame(tag, shown.seconds());
    }

    private Sprite imageOf(SpriteLook look) {
        return images.computeIfAbsent(look.file(), name -> Sprite.load(stage.assets.file(name)));
    }

    private SpriteSheet sheetOf(SpriteLook look) {
        return sheets.computeIfAbsent(look.file(), name -> SpriteSheet.load(stage.assets.file(name)));
    }
}
