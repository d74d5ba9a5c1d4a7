package dev.madang.processor;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.SEALED;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Decides which types can be state, and writes a {@code ValueCodec} constant for each that a class uses. */
final class ValueCodecSource {
    /** A place that holds a value: a field, a record component or an array element. */
    record Slot(CodeBlock codec, TypeKind kind, boolean nullable) {
        CodeBlock write(CodeBlock value, String label) {
            if (kind.isPrimitive()) {
                return CodeBlock.of("out.write$L($L)", wordKind(), value);
            }
            return nullable
                    ? CodeBlock.of("$L.write(out, $L)", codec, value)
                    : CodeBlock.of("$L.write(out, $T.present($L, $S))", codec, Names.VALUE_CODECS, value, label);
        }

        /** Reads into a field that holds an array or a collection, which a large value can then edit. */
        CodeBlock readReplacing(CodeBlock current) {
            return CodeBlock.of("$L.read(in.replacing($L))", codec, current);
        }

        CodeBlock read() {
            return switch (kind) {
                case BYTE -> CodeBlock.of("(byte) in.readInt()");
                case SHORT -> CodeBlock.of("(short) in.readInt()");
                case CHAR -> CodeBlock.of("(char) in.readInt()");
                default ->
                    kind.isPrimitive() ? CodeBlock.of("in.read$L()", wordKind()) : CodeBlock.of("$L.read(in)", codec);
            };
        }

        private String wordKind() {
            return switch (kind) {
                case BOOLEAN -> "Boolean";
                case LONG -> "Long";
                case FLOAT -> "Float";
                case DOUBLE -> "Double";
                default -> "Int";
            };
        }
    }

    private final Model model;
    private final TypeElement user;
    private final FormerNames formerNames;
    /** By initialiser, in an order where each follows those that it uses. */
    private final Map<String, FieldSpec> constants = new LinkedHashMap<>();

    private final List<TypeElement> openRecords = new ArrayList<>();

    /** Counts the arrays and collections met so far, which tells whether a type holds any. */
    private int containers;

    ValueCodecSource(Model model, TypeElement user, FormerNames formerNames) {
        this.formerNames = formerNames;
        this.model = model;
        this.user = user;
    }

    static String shortName(TypeMirror type) {
        return TypeName.get(type).toString().replaceAll("\\b[a-z][a-z0-9_]*\\.", "");
    }

    List<FieldSpec> constants() {
        return List.copyOf(constants.values());
    }

    Slot slot(TypeMirror type, @Nullable Element declaration) throws NotState {
        return slot(type, Model.isNullable(type, declaration));
    }

    /** Returns the slot of a smooth array, which stays flat. */
    Slot smoothArray(ArrayType type) throws NotState {
        return new Slot(array(type, true), type.getKind(), false);
    }

    /** Returns an expression for the codec of a type's values, none of which is null. */
    CodeBlock codec(TypeMirror type) throws NotState {
        if (type.getKind().isPrimitive()) {
            return builtIn(type.getKind().name());
        }
        if (type instanceof ArrayType array) {
            return array(array, false);
        }
        if (type.getKind() == TypeKind.ERROR) {
            // Of one with type arguments, javac does not even keep the name.
            throw new NotState((type.toString().startsWith("<") ? "its type" : shortName(type)) + " cannot be found");
        }
        if (!(type instanceof DeclaredType declared)) {
            throw new NotState(shortName(type) + " is not one definite type; name a class");
        }
        TypeElement element = Model.element(declared);
        String name = element.getQualifiedName().toString();
        if (!model.isVisible(element, user)) {
            throw new NotState("generated code cannot reach " + shortName(type)
                    + "; make it public, or package-private in the same package");
        }
        if (declared.getTypeArguments().size() != element.getTypeParameters().size()) {
            throw new NotState(shortName(type) + " lacks its type arguments; add them");
        }
        return switch (name) {
            case "java.lang.String" -> builtIn("STRING");
            case Names.NAME -> builtIn("NAME");
            case Names.TIMER -> builtIn("TIMER");
            case Names.REF -> ref(declared);
            case Names.STATE_LIST -> collection("list", declared);
            case Names.STATE_MAP -> collection("map", declared);
            case Names.STATE_GRID -> collection("grid", declared);
            default ->
                TypeName.get(type).isBoxedPrimitive() ? codec(model.types.unboxedType(type)) : userType(declared);
        };
    }

    private Slot slot(TypeMirror type, boolean nullable) throws NotState {
        CodeBlock codec = codec(type);
        boolean maybe = nullable && !type.getKind().isPrimitive();
        return new Slot(
                maybe ? constant(type, "$T.maybe($L)", Names.VALUE_CODECS, codec) : codec, type.getKind(), maybe);
    }

    private CodeBlock collection(String factory, DeclaredType type) throws NotState {
        int before = ++containers;
        List<CodeBlock> arguments = new ArrayList<>();
        for (TypeMirror argument : type.getTypeArguments()) {
            arguments.add(codec(argument));
        }
        return constant(
                type,
                "$T.$L($L, $L)",
                Names.VALUE_CODECS,
                factory,
                CodeBlock.join(arguments, ", "),
                containers == before);
    }

    private CodeBlock ref(DeclaredType type) throws NotState {
        if (!(type.getTypeArguments().get(0) instanceof DeclaredType target)) {
            throw new NotState(shortName(type) + " is not one definite type; name a class, as in Ref<Actor>");
        }
        if (Model.inherits(Model.element(target), Names.CLIENT_LOCAL)) {
            throw new NotState(
                    shortName(target) + " is @ClientLocal, so state cannot name it; make the field transient");
        }
        return constant(type, "$T.ref()", Names.VALUE_CODECS);
    }

    private CodeBlock userType(DeclaredType type) throws NotState {
        TypeElement element = Model.element(type);
        if (model.is(type, Names.DEFINITION)) {
            return constant(type, "$T.<$T>definition($T.class)", Names.VALUE_CODECS, type, model.types.erasure(type));
        }
        formerNames.addType(element);
        if (element.getKind() == ElementKind.ENUM) {
            return constant(type, "$T.choice($T.class)", Names.VALUE_CODECS, type);
        }
        if (element.getKind() == ElementKind.RECORD) {
            return record(type);
        }
        if (element.getKind() == ElementKind.INTERFACE && element.getModifiers().contains(SEALED)) {
            return union(type);
        }
        throw new NotState(shortName(type) + " " + remedy(type));
    }

    private String remedy(DeclaredType type) {
        if (model.is(type, Names.ACTOR)) {
            return "is an actor, and a direct reference is good for one tick; use Ref<" + shortName(type) + ">";
        }
        if (model.is(type, Names.COMPONENT)) {
            return "is a component; keep it in a final field of its own actor, or look it up with component(...)";
        }
        if (model.is(type, "java.util.Collection")) {
            return "cannot be captured; use StateList";
        }
        if (model.is(type, "java.util.Map")) {
            return "cannot be captured; use StateMap";
        }
        if (model.is(type, "java.util.Random") || model.is(type, "dev.madang.world.RandomStream")) {
            return "cannot be captured; draw from the actor's random()";
        }
        if (model.elements.isFunctionalInterface(Model.element(type))) {
            return "is code, which cannot be captured; use an enum, a component or a Sequence";
        }
        return "cannot be captured; use a record, or mark the field transient if it is not part of the game";
    }

    private CodeBlock record(DeclaredType type) throws NotState {
        TypeElement element = Model.element(type);
        if (openRecords.contains(element)) {
            throw new NotState(shortName(type) + " contains itself; keep the items in a StateList, linked by index");
        }
        List<CodeBlock> members = new ArrayList<>();
        List<CodeBlock> reads = new ArrayList<>();
        CodeBlock.Builder writes = CodeBlock.builder();
        openRecords.add(element);
        try {
            for (RecordComponentElement component : element.getRecordComponents()) {
                String name = component.getSimpleName().toString();
                String label = element.getSimpleName() + "." + name;
                Slot slot = member(type, component, label);
                members.add(CodeBlock.of("new $T.Member($S, $L.type())", Names.STATE_TYPE, name, slot.codec));
                writes.add("    $L;\n", slot.write(CodeBlock.of("value.$N()", name), label));
                reads.add(slot.read());
            }
        } finally {
            openRecords.remove(element);
        }
        return constant(
                type,
                "new $T<>(\nnew $T.Struct($S, $T.of($L)),\n(out, value) -> {\n$L},\nin -> new $T($L))",
                Names.VALUE_CODEC,
                Names.STATE_TYPE,
                element.getSimpleName(),
                List.class,
                CodeBlock.join(members, ",$W"),
                writes.build(),
                type,
                CodeBlock.join(reads, ",$W"));
    }

    private Slot member(DeclaredType record, RecordComponentElement component, String label) throws NotState {
        TypeMirror type = ((ExecutableType) model.types.asMemberOf(record, component.getAccessor())).getReturnType();
        try {
            return slot(
                    type,
                    Model.isNullable(component.asType(), component.getAccessor())
                            || Model.isNullable(component.getAccessor().getReturnType(), null));
        } catch (NotState e) {
            throw new NotState("in " + label + ", " + e.getMessage());
        }
    }

    private CodeBlock union(DeclaredType type) throws NotState {
        if (!type.getTypeArguments().isEmpty()) {
            throw new NotState(shortName(type) + " is a generic sealed interface; remove its type parameters");
        }
        List<DeclaredType> cases = new ArrayList<>();
        collectCases(type, cases);
        // Sorted, because compilers may list the permitted subclasses in any order.
        cases.sort(Comparator.comparing(
                each -> Model.element(each).getQualifiedName().toString()));
        List<CodeBlock> classes = new ArrayList<>();
        List<CodeBlock> codecs = new ArrayList<>();
        for (DeclaredType each : cases) {
            classes.add(CodeBlock.of("$T.class", model.types.erasure(each)));
            codecs.add(codec(each));
        }
        return constant(
                type,
                "$T.<$T>union($S, $T.of($L), $T.of($L))",
                Names.VALUE_CODECS,
                type,
                Model.element(type).getSimpleName(),
                List.class,
                CodeBlock.join(classes, ",$W"),
                List.class,
                CodeBlock.join(codecs, ",$W"));
    }

    private void collectCases(DeclaredType type, List<DeclaredType> cases) throws NotState {
        TypeElement element = Model.element(type);
        if (element.getKind() == ElementKind.RECORD) {
            if (cases.stream().noneMatch(each -> each.asElement().equals(element))) {
                cases.add(type);
            }
        } else if (element.getKind() == ElementKind.INTERFACE
                && element.getModifiers().contains(SEALED)) {
            for (TypeMirror permitted : element.getPermittedSubclasses()) {
                collectCases((DeclaredType) permitted, cases);
            }
        } else {
            throw new NotState(shortName(type) + " is a case of a sealed interface; make it a record");
        }
    }

    private CodeBlock array(ArrayType type, boolean flat) throws NotState {
        containers++;
        // A new array is full of nulls, so its elements may always be null.
        Slot element = slot(type.getComponentType(), true);
        return constant(
                type,
                """
                $T.<$T>of(
                $T.class,
                $L.type(),
                $L,
                (out, array, from, to) -> {
                    for (int i = from; i < to; i++) $L;
                },
                (in, array, from, to) -> {
                    for (int i = from; i < to; i++) array[i] = $L;
                })""",
                Names.ARRAY_CODEC,
                type,
                model.types.erasure(type.getComponentType()),
                element.codec,
                flat,
                element.write(CodeBlock.of("array[i]"), ""),
                element.read());
    }

    private static CodeBlock builtIn(String name) {
        return CodeBlock.of("$T.$L", Names.VALUE_CODECS, name);
    }

    private CodeBlock constant(TypeMirror type, String format, Object... arguments) {
        CodeBlock initializer = CodeBlock.of(format, arguments);
        TypeName codecType = ParameterizedTypeName.get(Names.VALUE_CODEC, TypeName.get(type));
        String name = "VALUE_" + constants.size();
        FieldSpec constant = constants.computeIfAbsent(
                codecType + " = " + initializer,
                key -> FieldSpec.builder(codecType, name, PRIVATE, STATIC, FINAL)
                        .initializer(initializer)
                        .build());
        return CodeBlock.of("$N", constant);
    }
}
