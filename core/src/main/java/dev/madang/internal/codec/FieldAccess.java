package dev.madang.internal.codec;

import org.jspecify.annotations.Nullable;

/** Reads and writes one private field for generated code. Only the pair of methods for the field's own type is called. */
public interface FieldAccess {
    @Nullable
    Object get(Object owner);

    void set(Object owner, @Nullable Object value);

    boolean getBoolean(Object owner);

    void setBoolean(Object owner, boolean value);

    byte getByte(Object owner);

    void setByte(Object owner, byte value);

    short getShort(Object owner);

    void setShort(Object owner, short value);

    char getChar(Object owner);

    void setChar(Object owner, char value);

    int getInt(Object owner);

    void setInt(Object owner, int value);

    long getLong(Object owner);

    void setLong(Object owner, long value);

    float getFloat(Object owner);

    void setFloat(Object owner, float value);

    double getDouble(Object owner);

    void setDouble(Object owner, double value);
}
