package dev.madang.wasm.platform;

import static java.util.Objects.requireNonNull;

import dev.madang.internal.codec.FieldAccess;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Reaches a field by reflection, and boxes on the way. */
record ReflectedField(Field field) implements FieldAccess {
    @Override
    public @Nullable Object get(Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot read " + field, e);
        }
    }

    @Override
    public void set(Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot write " + field, e);
        }
    }

    @Override
    public boolean getBoolean(Object owner) {
        return (Boolean) requireNonNull(get(owner));
    }

    @Override
    public void setBoolean(Object owner, boolean value) {
        set(owner, value);
    }

    @Override
    public byte getByte(Object owner) {
        return (Byte) requireNonNull(get(owner));
    }

    @Override
    public void setByte(Object owner, byte value) {
        set(owner, value);
    }

    @Override
    public short getShort(Object owner) {
        return (Short) requireNonNull(get(owner));
    }

    @Override
    public void setShort(Object owner, short value) {
        set(owner, value);
    }

    @Override
    public char getChar(Object owner) {
        return (Character) requireNonNull(get(owner));
    }

    @Override
    public void setChar(Object owner, char value) {
        set(owner, value);
    }

    @Override
    public int getInt(Object owner) {
        return (Integer) requireNonNull(get(owner));
    }

    @Override
    public void setInt(Object owner, int value) {
        set(owner, value);
    }

    @Override
    public long getLong(Object owner) {
        return (Long) requireNonNull(get(owner));
    }

    @Override
    public void setLong(Object owner, long value) {
        set(owner, value);
    }

    @Override
    public float getFloat(Object owner) {
        return (Float) requireNonNull(get(owner));
    }

    @Override
    public void setFloat(Object owner, float value) {
        set(owner, value);
    }

    @Override
    public double getDouble(Object owner) {
        return (Double) requireNonNull(get(owner));
    }

    @Override
    public void setDouble(Object owner, double value) {
        set(owner, value);
    }
}
