package dev.madang.assets.tiled;

/**
 * An actor or component that takes settings from the map object that spawns its actor.
 *
 * <pre>{@code
 * public void read(MapObject object) {
 *     middle = object.center();
 *     range = object.properties().number("range");
 * }
 * }</pre>
 */
public interface FromMap {
    /**
     * Runs on the server, after the prefab's own setup and before {@code beginPlay}, with the actor already in place.
     * The object is not state, so copy what you need into fields.
     */
    void read(MapObject object);
}
