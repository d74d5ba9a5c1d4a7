package dev.madang.assets.tiled;

import dev.madang.assets.AssetFile;
import dev.madang.assets.internal.tiled.Element;
import dev.madang.math.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The custom properties of a map, layer, tile or object. A name in other letter case finds one too. A getter with no
 * fallback throws an {@code AssetError} if the property is missing, and any does if it cannot be read as that type.
 * Immutable; any thread.
 */
public final class Properties {
    /** {@code members} is what holds a class's members or a list's items. */
    private record Value(
            Element source, String text, @Nullable Element members) {}

    private final Element owner;
    private final Map<Integer, MapObject> objects;
    private final Map<String, Value> exact;
    private final Map<String, Value> anyCase;
    private final @Nullable Properties inherited;

    private Properties(Element owner, Map<Integer, MapObject> objects) {
        this.owner = owner;
        this.objects = objects;
        exact = new TreeMap<>();
        anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        inherited = null;
    }

    private Properties(Properties own, Properties inherited) {
        owner = own.owner;
        objects = own.objects;
        exact = own.exact;
        anyCase = own.anyCase;
        this.inherited = own.inherited == null ? inherited : own.inherited.over(inherited);
    }

    /** {@code objects} are the map's by id, and are complete once it has loaded. */
    static Properties of(Element owner, Map<Integer, MapObject> objects) {
        return new Properties(owner, objects).read(owner.childOrEmpty("properties"));
    }

    /** Returns these, and those of a template or tile that these do not replace. */
    Properties over(Properties defaults) {
        return new Properties(this, defaults);
    }

    /** Tells whether a property is set here, or inherited from a template, a tile, a tileset or a group. */
    public boolean has(String name) {
        return find(name) != null;
    }

    /** Returns the names in alphabetical order. */
    public List<String> names() {
        Set<String> names = new TreeSet<>(exact.keySet());
        if (inherited != null) {
            names.addAll(inherited.names());
        }
        return List.copyOf(names);
    }

    /** Returns a string, the name of an enum's value, or any other value as the file has it. */
    public String string(String name) {
        return require(name).text;
    }

    /** Returns a property as {@link #string(String)} does, or the fallback if it is missing. */
    public String string(String name, String fallback) {
        return has(name) ? string(name) : fallback;
    }

    /** Returns a float or an int property as the file has it, so pixels are not turned into world units. */
    public float number(String name) {
        return (float) require(name).source.toNumber(name, string(name));
    }

    /** Returns a float or an int property, or the fallback if it is missing. */
    public float number(String name, float fallback) {
        return has(name) ? number(name) : fallback;
    }

    /** Returns a property that is a whole number. One with a fraction is an error. */
    public int integer(String name) {
        return require(name).source.toInteger(name, string(name));
    }

    /** Returns a property that is a whole number, or the fallback if it is missing. */
    public int integer(String name, int fallback) {
        return has(name) ? integer(name) : fallback;
    }

    /** Returns a property that is true, false, 1 or 0, or the fallback if it is missing. */
    public boolean bool(String name, boolean fallback) {
        return has(name) ? require(name).source.toFlag(name, string(name)) : fallback;
    }

    /** Returns the fallback also for a colour that is there but unset. */
    public Color color(String name, Color fallback) {
        return string(name, "").isEmpty() ? fallback : require(name).source.toColor(name, string(name));
    }

    /** Follows a path from the file that has the property. Returns null if it is missing or unset. */
    public @Nullable AssetFile file(String name) {
        return string(name, "").isEmpty() ? null : require(name).source.file.resolve(string(name));
    }

    /** Follows a reference to another object of the map. Returns null if it is missing or unset. */
    public @Nullable MapObject object(String name) {
        int id = integer(name, 0);
        if (id != 0 && !objects.containsKey(id)) {
            throw require(name).source.error("\"" + name + "\" refers to object " + id + ", which is not in the map");
        }
        return id == 0 ? null : objects.get(id);
    }

    /** Returns those members of a class value that are set. Tiled leaves out the ones that have their defaults. */
    public Properties members(String name) {
        Value value = find(name);
        Properties members = new Properties(value == null ? owner : value.source, objects);
        return value == null || value.members == null ? members : members.read(value.members);
    }

    /** Returns a list's items in order, each as one property that has the list's name. */
    public List<Properties> list(String name) {
        Value value = find(name);
        List<Properties> items = new ArrayList<>();
        for (Element item : value == null || value.members == null ? List.<Element>of() : value.members.children) {
            Properties one = new Properties(item, objects);
            one.put(name, valueOf(item));
            items.add(one);
        }
        return List.copyOf(items);
    }

    @Override
    public String toString() {
        return names().stream().map(name -> name + "=" + string(name)).toList().toString();
    }

    /** JSON gives a class's members as a plain object, and all else as a list of names, types and values. */
    private Properties read(Element holder) {
        holder.attributes.forEach((name, text) -> put(name, new Value(holder, text, null)));
        for (Element child : holder.children) {
            if (child.has("name")
                    && (child.tag.isEmpty() || (child.tag.equals("property") && holder.tag.equals("properties")))) {
                put(child.string("name", ""), valueOf(child));
            } else {
                put(child.tag, new Value(child, "", child));
            }
        }
        return this;
    }

    private static Value valueOf(Element property) {
        Element members = property.child("value") != null ? property.child("value") : property.child("properties");
        boolean hasItems = property.child("item") != null;
        return new Value(property, property.string("value", property.text), hasItems ? property : members);
    }

    private void put(String name, Value value) {
        exact.put(name, value);
        anyCase.putIfAbsent(name, value);
    }

    private @Nullable Value find(String name) {
        Value value = exact.containsKey(name) ? exact.get(name) : anyCase.get(name);
        return value != null || inherited == null ? value : inherited.find(name);
    }

    private Value require(String name) {
        Value value = find(name);
        if (value == null) {
            throw owner.error("there is no property \"" + name + "\" here; there are " + names());
        }
        return value;
    }
}
