package dev.madang.internal.platform;

import dev.madang.internal.codec.FieldAccess;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** It is a record because the JIT takes a record's field for a constant, and so compiles each access to a plain one. */
record HandleAccess(VarHandle handle) implements FieldAccess {
    @Override
    public @Nullable Object get(Object owner) {
        return handle.get(owner);
    }

    @Override
    public void set(Object owner, @Nullable Object value) {
        handle.set(owner, value);
    }

    @Override
    public boolean getBoolean(Object owner) {
        return (boolean) handle.get(owner);
    }

    @Override
    public void setBoolean(Object owner, boolean value) {
        handle.set(owner, value);
    }

    @Override
    public byte getByte(Object owner) {
        return (byte) handle.get(owner);
    }

    @Override
    public void setByte(Object owner, byte value) {
        handle.set(owner, value);
    }

    @Override
    public short getShort(Object owner) {
        return (short) handle.get(owner);
    }

    @Override
    public void setShort(Object owner, short value) {
        handle.set(owner, value);
    }

    @Override
    public char getChar(Object owner) {
        return (char) handle.get(owner);
    }

    @Override
    public void setChar(Object owner, char value) {
        handle.set(owner, value);
    }

    @Override
    public int getInt(Object owner) {
        return (int) handle.get(owner);
    }

    @Override
    public void setInt(Object owner, int value) {
        handle.set(owner, value);
    }

    @Override
    public long getLong(Object owner) {
        return (long) handle.get(owner);
    }

    @Override
    public void setLong(Object owner, long value) {
        handle.set(owner, value);
    }

    @Override
    public float getFloat(Object owner) {
        return (float) handle.get(owner);
    }

    @Override
    public void setFloat(Object owner, float value) {
        handle.set(owner, value);
    }

    @Override
    public double getDouble(Object owner) {
        return (double) handle.get(owner);
    }

    @Override
    public void setDouble(Object owner, double value) {
        handle.set(owner, value);
    }
}
