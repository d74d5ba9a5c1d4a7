package dev.madang.assets.internal.gltf;

import java.nio.ByteBuffer;

/** How an accessor stores each of its numbers. */
enum NumberType {
    BYTE(1, 127),
    UNSIGNED_BYTE(1, 255),
    SHORT(2, 32767),
    UNSIGNED_SHORT(2, 65535),
    UNSIGNED_INT(4, 0),
    FLOAT(4, 0);

    final int bytes;
    /** What stands for 1 in a normalised accessor; 0 if it cannot be normalised. */
    final int one;

    NumberType(int bytes, int one) {
        this.bytes = bytes;
        this.one = one;
    }

    static NumberType of(Json componentType) {
        return switch (componentType.whole()) {
            case 5120 -> BYTE;
            case 5121 -> UNSIGNED_BYTE;
            case 5122 -> SHORT;
            case 5123 -> UNSIGNED_SHORT;
            case 5125 -> UNSIGNED_INT;
            case 5126 -> FLOAT;
            default -> throw componentType.mustBe("from 5120 to 5123, 5125 or 5126");
        };
    }

    boolean isUnsigned() {
        return this == UNSIGNED_BYTE || this == UNSIGNED_SHORT || this == UNSIGNED_INT;
    }

    /** A double holds a value of each type exactly. */
    double read(ByteBuffer data, int at) {
        return switch (this) {
            case BYTE -> data.get(at);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
            case SHORT -> data.getShort(at);
            case UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(at));
            case UNSIGNED_INT -> (double) Integer.toUnsignedLong(data.getInt(at));
            case FLOAT -> data.getFloat(at);
        };
    }
}
