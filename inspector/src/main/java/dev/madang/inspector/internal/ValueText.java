package dev.madang.inspector.internal;

import dev.madang.desktop.settings.Texts;
import dev.madang.internal.codec.Definitions;
import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Choice;
import dev.madang.internal.codec.StateType.Repeated;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.codec.ValueCodecs;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.Timer;
import dev.madang.world.World;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a value that fits on a line as text, and reads it back. A rotation is Euler angles, and a timer its seconds left. */
record ValueText(World world, Definitions definitions) {
    private static final Set<String> VECTORS = Set.of("Vec2", "Vec3", "Quat", "Color");

    /** Tells whether a value is one line, and not a list of its parts. */
    static boolean isLine(FieldValue value) {
        return value.size() == 0 || isString(value.type()) || isVector(value.type());
    }

    static boolean canRead(FieldValue value) {
        StateType type = value.type();
        return (type instanceof Scalar && type != Scalar.REF && type != Scalar.DEFINITION)
                || type instanceof Choice
                || isVector(type)
                || (isString(type) && value.size() <= Rows.MOST_CHARACTERS);
    }

    /** Returns a value as it is typed, or the size of a collection. */
    String describe(FieldValue value, Texts texts) {
        return value.type() instanceof Repeated && !isString(value.type())
                ? texts.get("inspector.items", value.size())
                : write(value);
    }

    private String write(FieldValue value) {
        StateType type = value.type();
        StateReader in = new StateReader(definitions, value.words(), value.start());
        if (type instanceof Scalar scalar) {
            return write(scalar, in);
        }
        if (type instanceof Choice choice) {
            return choice.constants().get(in.readInt());
        }
        if (isString(type)) {
            return ValueCodecs.STRING.read(in);
        }
        if (isVector(type)) {
            return numbersOf(value).stream().map(ValueText::brief).collect(Collectors.joining(", "));
        }
        return type instanceof Struct struct ? struct.name() : "null";
    }

    /** Returns the words that text stands for, in place of a value's. What reads as it did keeps its exact bits. */
    int[] read(FieldValue value, String text) {
        StateType type = value.type();
        StateWriter out = new StateWriter();
        if (text.equals(write(value))) {
            out.writeWords(value.words(), value.start(), type.skip(value.words(), value.start()));
        } else if (type instanceof Scalar scalar) {
            read(scalar, scalar == Scalar.CHAR ? text : text.strip(), out);
        } else if (type instanceof Choice choice) {
            out.writeInt(indexIn(choice.constants(), text.strip()));
        } else if (isString(type)) {
            ValueCodecs.STRING.write(out, text);
        } else {
            readVector(value, text, out);
        }
        return out.toArray();
    }

    static String number(double value) {
        return Double.isFinite(value)
                ? plain(BigDecimal.valueOf(value).round(new MathContext(6)))
                : Double.toString(value);
    }

    static float readFloat(String text) {
        float value = (float) readDouble(text);
        require(Float.isFinite(value), "inspector.refused.float", text);
        return value;
    }

    private String write(Scalar scalar, StateReader in) {
        return switch (scalar) {
            case BOOLEAN -> "" + in.readBoolean();
            case BYTE, SHORT, INT -> "" + in.readInt();
            case CHAR -> "" + (char) in.readInt();
            case LONG, REF -> "" + in.readLong();
            case FLOAT -> number(in.readFloat());
            case DOUBLE -> number(in.readDouble());
            case TIMER -> brief(Timer.endingAt(in.readLong()).secondsLeft(world)) + " s";
            case DEFINITION -> String.valueOf(definitions.definition(in.readInt()));
        };
    }

    private void read(Scalar scalar, String text, StateWriter out) {
        switch (scalar) {
            case BOOLEAN -> out.writeInt(indexIn(List.of("false", "true"), text));
            case BYTE -> out.writeInt((int) readWhole(text, Byte.MAX_VALUE));
            case SHORT -> out.writeInt((int) readWhole(text, Short.MAX_VALUE));
            case INT -> out.writeInt((int) readWhole(text, Integer.MAX_VALUE));
            case LONG -> out.writeLong(readWhole(text, Long.MAX_VALUE));
            case FLOAT -> out.writeFloat(readFloat(text));
            case DOUBLE -> out.writeDouble(readDouble(text));
            case TIMER ->
                out.writeLong(
                        world.timer(readFloat(text.replaceFirst("\\s*s$", ""))).endTick());
            case CHAR -> {
                require(text.length() == 1, "inspector.refused.character", text);
                out.writeInt(text.charAt(0));
            }
            case REF, DEFINITION -> throw new Refusal("inspector.refused.reference");
        }
    }

    private static void readVector(FieldValue value, String text, StateWriter out) {
        List<Float> old = numbersOf(value);
        String[] typed = text.strip().split("\\s*,\\s*|\\s+", -1);
        require(typed.length == old.size(), "inspector.refused.vector", text, old.size());
        float[] numbers = new float[typed.length];
        for (int i = 0; i < typed.length; i++) {
            numbers[i] = typed[i].equals(brief(old.get(i))) ? old.get(i) : readFloat(typed[i]);
        }
        if (isRotation(value.type())) {
            Quat turn = Quat.fromEuler(numbers[0], numbers[1], numbers[2]);
            numbers = new float[] {turn.x(), turn.y(), turn.z(), turn.w()};
        }
        for (float number : numbers) {
            out.writeFloat(number);
        }
    }

    private static List<Float> numbersOf(FieldValue vector) {
        List<Float> numbers = vector.parts(vector.size()).stream()
                .map(part -> Float.intBitsToFloat(part.words()[part.start()]))
                .toList();
        if (isRotation(vector.type())) {
            Vec3 angles = new Quat(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3)).toEuler();
            return List.of(angles.x(), angles.y(), angles.z());
        }
        return numbers;
    }

    private static double readDouble(String text) {
        require(text.strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?"), "inspector.refused.number", text);
        double value = Double.parseDouble(text);
        require(Double.isFinite(value), "inspector.refused.double", text);
        return value;
    }

    private static long readWhole(String text, long most) {
        try {
            long value = Long.parseLong(text);
            require(value >= -most - 1 && value <= most, "inspector.refused.whole", text, -most - 1, most);
            return value;
        } catch (NumberFormatException e) {
            throw new Refusal("inspector.refused.whole", text, -most - 1, most);
        }
    }

    private static int indexIn(List<String> names, String text) {
        int index = names.indexOf(text);
        for (int i = 0; index < 0 && i < names.size(); i++) {
            index = names.get(i).equalsIgnoreCase(text) ? i : -1;
        }
        require(index >= 0, "inspector.refused.choice", text, String.join(", ", names));
        return index;
    }

    private static String brief(float value) {
        return Float.isFinite(value)
                ? plain(BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_EVEN))
                : "" + value;
    }

    private static String plain(BigDecimal number) {
        BigDecimal stripped = number.stripTrailingZeros();
        return Math.abs(stripped.scale()) > 9 ? stripped.toString() : stripped.toPlainString();
    }

    private static boolean isString(StateType type) {
        return type instanceof Repeated repeated && repeated.element() == Scalar.CHAR;
    }

    private static boolean isVector(StateType type) {
        return type instanceof Struct struct
                && VECTORS.contains(struct.name())
                && struct.members().stream().allMatch(member -> member.type() == Scalar.FLOAT);
    }

    private static boolean isRotation(StateType type) {
        return type instanceof Struct struct
                && struct.name().equals("Quat")
                && struct.members().size() == 4;
    }

    private static void require(boolean met, String key, Object... arguments) {
        if (!met) {
            throw new Refusal(key, arguments);
        }
    }
}
