package dev.madang.internal.storage;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Choice;
import dev.madang.internal.codec.StateType.Maybe;
import dev.madang.internal.codec.StateType.Member;
import dev.madang.internal.codec.StateType.Repeated;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.StateType.Union;
import dev.madang.internal.record.StateClass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Works out, once, how the values of one field, input or message get from their stored type to this build's. */
final class TypeMigration {
    private final StateClass owner;
    private final IntUnaryOperator definitions;
    private final Map<String, Conversion> special;

    /**
     * Prepares for the types that a class uses.
     *
     * @param definitions takes the hash of a stored name to that of the current one
     * @param special the conversions, by {@code Type.member}, of those members whose words mean more than their type says
     */
    TypeMigration(StateClass owner, IntUnaryOperator definitions, Map<String, Conversion> special) {
        this.owner = owner;
        this.definitions = definitions;
        this.special = special;
    }

    /**
     * Returns the conversion, or throws a {@link SchemaMismatch} if a type has changed.
     *
     * @param defaults a value of the current type that added members are taken from; without one they are zero
     */
    Conversion between(String where, StateType stored, StateType current, int @Nullable [] defaults) {
        if (stored == Scalar.DEFINITION && current == stored) {
            return (words, start, out) -> out.writeInt(definitions.applyAsInt(words[start]));
        }
        if (stored instanceof Scalar scalar && current == stored) {
            return (words, start, out) -> out.writeWords(words, start, start + scalar.words());
        }
        if (stored instanceof Choice from && current instanceof Choice to && isSame(from.name(), to.name())) {
            return choice(from, to);
        }
        if (stored instanceof Struct from && current instanceof Struct to && isSame(from.name(), to.name())) {
            return struct(where, from, to, defaults);
        }
        if (stored instanceof Union from && current instanceof Union to && isSame(from.name(), to.name())) {
            return union(where, from, to);
        }
        if (stored instanceof Repeated from && current instanceof Repeated to) {
            return repeated(from.element(), between(where + "[]", from.element(), to.element(), null));
        }
        if (current instanceof Maybe to) {
            return maybe(where, stored, to);
        }
        throw new SchemaMismatch(where + " has changed type, from " + StoredTypes.describe(stored) + " to "
                + StoredTypes.describe(current) + "; change it back, or give it a new name to start it afresh");
    }

    private boolean isSame(String storedName, String name) {
        return storedName.equals(name) || owner.formerNames(name).contains(storedName);
    }

    private Conversion choice(Choice from, Choice to) {
        int[] targets =
                Matching.targets(from.constants(), to.constants(), name -> owner.formerNames(to.name() + "." + name));
        return (words, start, out) -> {
            if (targets[words[start]] == Matching.NONE) {
                throw SchemaMismatch.unknown(to.name() + "." + from.constants().get(words[start]));
            }
            out.writeInt(targets[words[start]]);
        };
    }

    private Conversion struct(String where, Struct from, Struct to, int @Nullable [] defaults) {
        int[] sources = Matching.sources(
                Matching.namesOf(from), Matching.namesOf(to), name -> owner.formerNames(to.name() + "." + name));
        List<Conversion> members = new ArrayList<>();
        for (int i = 0, at = 0; i < sources.length; i++) {
            Member member = to.members().get(i);
            String place = where + "." + member.name();
            int[] value = defaults == null
                    ? null
                    : Arrays.copyOfRange(defaults, at, member.type().skip(defaults, at));
            at += value == null ? 0 : value.length;
            if (sources[i] == Matching.NONE) {
                members.add(value == null ? zero(place, member.type()) : Conversion.constant(value));
            } else {
                StateType stored = from.members().get(sources[i]).type();
                Conversion plain = between(place, stored, member.type(), value);
                members.add(special.getOrDefault(to.name() + "." + member.name(), plain));
            }
        }
        return Conversion.ofMembers(from, sources, members);
    }

    private Conversion union(String where, Union from, Union to) {
        int[] targets =
                Matching.targets(Matching.namesOf(from.cases()), Matching.namesOf(to.cases()), owner::formerNames);
        List<Conversion> cases = new ArrayList<>();
        for (int i = 0; i < targets.length; i++) {
            Struct stored = from.cases().get(i);
            cases.add(
                    targets[i] == Matching.NONE
                            ? Conversion.failing(SchemaMismatch.unknown(to.name() + "." + stored.name()))
                            : struct(where, stored, to.cases().get(targets[i]), null));
        }
        return (words, start, out) -> {
            out.writeInt(targets[words[start]]);
            cases.get(words[start]).convert(words, start + 1, out);
        };
    }

    private static Conversion repeated(StateType storedElement, Conversion element) {
        return (words, start, out) -> {
            out.writeInt(words[start]);
            for (int left = words[start], at = start + 1; left > 0; left--, at = storedElement.skip(words, at)) {
                element.convert(words, at, out);
            }
        };
    }

    /** Every value fits a type that has become nullable. */
    private Conversion maybe(String where, StateType stored, Maybe to) {
        boolean wasNullable = stored instanceof Maybe;
        Conversion value = between(where, stored instanceof Maybe from ? from.value() : stored, to.value(), null);
        return (words, start, out) -> {
            boolean present = !wasNullable || words[start] != 0;
            out.writeBoolean(present);
            if (present) {
                value.convert(words, wasNullable ? start + 1 : start, out);
            }
        };
    }

    private static Conversion zero(String where, StateType type) {
        if (type == Scalar.DEFINITION) {
            return Conversion.failing(
                    new SchemaMismatch(where + " is new, and a definition has no default; mark it @Nullable"));
        }
        if (type instanceof Struct struct) {
            List<Conversion> members = struct.members().stream()
                    .map(member -> zero(where, member.type()))
                    .toList();
            return (words, start, out) -> members.forEach(member -> member.convert(words, start, out));
        }
        if (type instanceof Union union) {
            Conversion first = zero(where, union.cases().get(0));
            return (words, start, out) -> {
                out.writeInt(0);
                first.convert(words, start, out);
            };
        }
        return Conversion.constant(new int[type instanceof Scalar scalar ? scalar.words() : 1]);
    }
}
