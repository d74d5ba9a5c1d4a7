package dev.madang.internal.codec;

import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.LongStream;

/** The shape of a value, and so its layout in words. All zeros is a well-formed value of every type. */
public sealed interface StateType {
    /** Returns the index of the first word after the value that begins at {@code start}. */
    int skip(int[] words, int start);

    /** Returns how many words every value takes, or 0 if that varies. */
    default int fixedWords() {
        if (this instanceof Struct struct) {
            int[] each = struct.members().stream()
                    .mapToInt(member -> member.type().fixedWords())
                    .toArray();
            return Arrays.stream(each).allMatch(words -> words > 0)
                    ? Arrays.stream(each).sum()
                    : 0;
        }
        return this instanceof Scalar scalar ? scalar.words() : this instanceof Choice ? 1 : 0;
    }

    /** Returns a hash of the layout, which is the same on every JVM. */
    default int layoutHash() {
        if (this instanceof Struct struct) {
            return struct.members().stream()
                    .map(member -> member.type().layoutHash())
                    .toList()
                    .hashCode();
        }
        if (this instanceof Union union) {
            return 1
                    + union.cases().stream().map(StateType::layoutHash).toList().hashCode();
        }
        if (this instanceof Repeated repeated) {
            return 2 + 31 * repeated.element().layoutHash();
        }
        if (this instanceof Maybe maybe) {
            return 3 + 31 * maybe.value().layoutHash();
        }
        return this instanceof Scalar scalar ? scalar.name().hashCode() : 4;
    }

    /** Tells whether a value can have a scalar of some kind anywhere in it. */
    default boolean contains(Scalar scalar) {
        return this == scalar
                || (this instanceof Struct struct
                        && struct.members().stream()
                                .anyMatch(member -> member.type().contains(scalar)))
                || (this instanceof Union union && union.cases().stream().anyMatch(each -> each.contains(scalar)))
                || (this instanceof Repeated repeated && repeated.element().contains(scalar))
                || (this instanceof Maybe maybe && maybe.value().contains(scalar));
    }

    /**
     * Shows a visitor each scalar of a value with its index, and returns the index after the value. Counts, tags and
     * enums are shown as ints. It does not look into ropes.
     */
    default int visit(int[] words, int start, ObjIntConsumer<Scalar> visitor) {
        if (this instanceof Struct struct) {
            int at = start;
            for (Member member : struct.members()) {
                at = member.type().visit(words, at, visitor);
            }
            return at;
        }
        visitor.accept(this instanceof Scalar scalar ? scalar : Scalar.INT, start);
        if (this instanceof Union union) {
            return union.cases().get(words[start]).visit(words, start + 1, visitor);
        }
        if (this instanceof Maybe maybe && words[start] != 0) {
            return maybe.value().visit(words, start + 1, visitor);
        }
        if (this instanceof Repeated repeated) {
            int at = start + 1;
            for (int i = 0; i < words[start]; i++) {
                at = repeated.element().visit(words, at, visitor);
            }
            return at;
        }
        return skip(words, start);
    }

    /** Returns all of a value but its floating-point numbers: of an input, the buttons and not the sticks. */
    default long[] discreteParts(int[] words) {
        LongStream.Builder parts = LongStream.builder();
        visit(words, 0, (scalar, at) -> {
            if (scalar != Scalar.FLOAT && scalar != Scalar.DOUBLE) {
                parts.add(scalar.bitsAt(words, at));
            }
        });
        return parts.build().toArray();
    }

    /** One word, or two with the low one first. */
    enum Scalar implements StateType {
        BOOLEAN(1),
        BYTE(1),
        SHORT(1),
        CHAR(1),
        INT(1),
        FLOAT(1),
        LONG(2),
        DOUBLE(2),
        /** An actor's id, or 0. */
        REF(2),
        /** The tick at which a timer ends. */
        TIMER(2),
        /** The hash of a definition's name. */
        DEFINITION(1);

        private final int words;

        Scalar(int words) {
            this.words = words;
        }

        /** Returns the one or two words at an index as a number. */
        public long bitsAt(int[] source, int index) {
            return words == 1 ? source[index] : StateReader.longAt(source, index);
        }

        public int words() {
            return words;
        }

        @Override
        public int skip(int[] words, int start) {
            return start + this.words;
        }
    }

    /** An enum: the constant's index. */
    record Choice(String name, List<String> constants) implements StateType {
        @Override
        public int skip(int[] words, int start) {
            return start + 1;
        }
    }

    record Member(String name, StateType type) {}

    /** A record: its members, one after another. */
    record Struct(String name, List<Member> members) implements StateType {
        @Override
        public int skip(int[] words, int start) {
            int at = start;
            for (int i = 0; i < members.size(); i++) {
                at = members.get(i).type().skip(words, at);
            }
            return at;
        }
    }

    /** A sealed interface of records: the case's index, then that case. */
    record Union(String name, List<Struct> cases) implements StateType {
        @Override
        public int skip(int[] words, int start) {
            return cases.get(words[start]).skip(words, start + 1);
        }
    }

    /** A string, array, list or map: the count, then the elements; or else a rope's handle, which is negative. */
    record Repeated(StateType element) implements StateType {
        @Override
        public int skip(int[] words, int start) {
            if (element instanceof Scalar scalar) {
                return start + 1 + Math.max(0, words[start]) * scalar.words();
            }
            int width = words[start] > 64 ? element.fixedWords() : 0;
            if (width > 0) {
                return start + 1 + words[start] * width;
            }
            int at = start + 1;
            for (int i = 0; i < words[start]; i++) {
                at = element.skip(words, at);
            }
            return at;
        }
    }

    /** A value that may be null: 0, or 1 and then the value. */
    record Maybe(StateType value) implements StateType {
        @Override
        public int skip(int[] words, int start) {
            return words[start] == 0 ? start + 1 : value.skip(words, start + 1);
        }
    }
}
