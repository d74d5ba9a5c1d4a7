package dev.madang.processor;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The source of one class's {@code StateCodec}. */
final class CodecSource {
    private static final TypeName ANY = WildcardTypeName.subtypeOf(Object.class);

    private final Model model;
    private final TypeElement type;
    private final ClassName owner;
    private final ValueCodecSource values;
    private final FormerNames formerNames = new FormerNames();
    private final List<FieldSpec> handles = new ArrayList<>();
    private final List<CodeBlock> fields = new ArrayList<>();
    private final List<CodeBlock> unmarked = new ArrayList<>();
    private final List<CodeBlock> handlers = new ArrayList<>();
    private final List<CodeBlock> subscriptions = new ArrayList<>();
    private final List<MethodSpec> extraMethods = new ArrayList<>();
    private final CodeBlock.Builder componentFields = CodeBlock.builder();
    private final CodeBlock.Builder capture = CodeBlock.builder();
    private final CodeBlock.Builder restore = CodeBlock.builder();

    CodecSource(Model model, TypeElement type) {
        this.model = model;
        this.type = type;
        owner = ClassName.get(type);
        values = new ValueCodecSource(model, type, formerNames);
    }

    /** Throws if a field's type cannot be state. */
    void check(VariableElement field) throws NotState {
        values.slot(field.asType(), field);
    }

    void addField(
            VariableElement field,
            @Nullable AnnotationMirror replicated,
            boolean smooth,
            @Nullable ExecutableElement onChange)
            throws NotState {
        String name = field.getSimpleName().toString();
        String label = type.getSimpleName() + "." + name;
        ValueCodecSource.Slot slot = smooth && field.asType() instanceof ArrayType array
                ? values.smoothArray(array)
                : values.slot(field.asType(), field);
        formerNames.addField(field);
        if (replicated == null && !Model.has(field, Names.SERVER_ONLY)) {
            unmarked.add(CodeBlock.of("$S", label));
        }
        AnnotationMirror needed = Model.annotation(field, Names.NEEDED_FOR);
        fields.add(CodeBlock.of(
                "new $T($S, $L, $L, $L, $L, $L, $L, $L)",
                Names.STATE_FIELD,
                name,
                slot.codec(),
                replicated == null ? "null" : CodeBlock.of("$T.$L", Names.AUDIENCE, model.value(replicated, "to")),
                smooth,
                onChange == null ? "null" : callback(onChange),
                replicated != null && Boolean.parseBoolean(model.value(replicated, "notifyAlways")),
                packing(replicated),
                needed == null ? "null" : CodeBlock.of("$T.$L", Names.NEEDED_USE, model.value(needed, "value"))));

        CodeBlock value = valueOf(field);
        capture.addStatement(slot.write(value, label));
        CodeBlock read = model.isContainer(field.asType()) ? slot.readReplacing(value) : slot.read();
        if (field.getModifiers().contains(FINAL)) {
            refill(field.asType(), value, read, label);
        } else if (field.getModifiers().contains(PRIVATE)) {
            restore.addStatement("$N.set$L(object, $L)", handleOf(field), accessorSuffix(field), read);
        } else {
            restore.addStatement("$L = $L", value, read);
        }
    }

    /** A file finds a component again by the name of the field that holds it. */
    void addComponentField(VariableElement field) {
        formerNames.addField(field);
        componentFields.addStatement("fields.accept($S, $L)", field.getSimpleName(), valueOf(field));
    }

    void addHandler(ExecutableElement method, String route, boolean reliable) throws NotState {
        TypeMirror message = method.getParameters().get(0).asType();
        handlers.add(CodeBlock.of(
                "new $T($T.class, $L, $T.$L, $L, $L)",
                Names.MESSAGE_HANDLER,
                erased(message),
                values.codec(message),
                Names.ROUTE,
                route,
                reliable,
                callback(method)));
    }

    void addSubscription(ExecutableElement method) {
        TypeName event = erased(method.getParameters().get(0).asType());
        subscriptions.add(CodeBlock.of("new $T($T.class, $L)", Names.SUBSCRIPTION, event, callback(method)));
    }

    void setTypeArgument(DeclaredType argument, boolean isInput) throws NotState {
        if (isInput) {
            extraMethods.add(
                    getter("input", ParameterizedTypeName.get(Names.VALUE_CODEC, ANY), values.codec(argument)));
        }
        extraMethods.add(getter(
                "typeArgument",
                ParameterizedTypeName.get(ClassName.get(Class.class), ANY),
                CodeBlock.of("$T.class", erased(argument))));
    }

    JavaFile toFile() {
        TypeName target = type.getTypeParameters().isEmpty()
                ? owner
                : ParameterizedTypeName.get(
                        owner, type.getTypeParameters().stream().map(p -> ANY).toArray(TypeName[]::new));
        TypeSpec.Builder codec = TypeSpec.classBuilder(
                        String.join("_", owner.simpleNames()).replace('$', '_') + "_State")
                .addJavadoc("Generated from {@link $T}.\n", owner)
                .addOriginatingElement(type)
                .addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                        .addMember("value", "{$S, $S, $S, $S}", "cast", "deprecation", "rawtypes", "unchecked")
                        .build())
                .addModifiers(FINAL)
                .superclass(ParameterizedTypeName.get(Names.STATE_CODEC, target))
                .addFields(values.constants())
                .addFields(handles)
                .addMethod(listGetter("fields", Names.STATE_FIELD, fields))
                .addMethod(override("capture")
                        .addParameter(target, "object")
                        .addParameter(Names.STATE_WRITER, "out")
                        .addCode(capture.build())
                        .build())
                .addMethod(override("restore")
                        .addParameter(target, "object")
                        .addParameter(Names.STATE_READER, "in")
                        .addCode(restore.build())
                        .build())
                .addMethods(extraMethods);
        if (!componentFields.isEmpty()) {
            codec.addMethod(override("forEachComponentField")
                    .addParameter(target, "object")
                    .addParameter(ParameterizedTypeName.get(BiConsumer.class, String.class, Object.class), "fields")
                    .addCode(componentFields.build())
                    .build());
        }
        if (!unmarked.isEmpty()) {
            codec.addMethod(listGetter("unmarkedFields", ClassName.get(String.class), unmarked));
        }
        if (!handlers.isEmpty()) {
            codec.addMethod(listGetter("handlers", Names.MESSAGE_HANDLER, handlers));
        }
        if (!subscriptions.isEmpty()) {
            codec.addMethod(listGetter("subscriptions", Names.SUBSCRIPTION, subscriptions));
        }
        if (!formerNames.entries().isEmpty()) {
            codec.addMethod(listGetter("formerNames", Names.FORMER_NAME, formerNames.entries()));
        }
        return JavaFile.builder(owner.packageName(), codec.build())
                .indent("    ")
                .build();
    }

    /** Returns the code that reads a field, and declares a handle for a private one. */
    private CodeBlock valueOf(VariableElement field) {
        if (!field.getModifiers().contains(PRIVATE)) {
            return CodeBlock.of("object.$N", field.getSimpleName().toString());
        }
        handles.add(FieldSpec.builder(Names.FIELD_ACCESS, handleOf(field), PRIVATE, STATIC, FINAL)
                .initializer("privateField($T.class, $S)", owner, field.getSimpleName())
                .build());
        return CodeBlock.of("(($T) $N.get$L(object))", field.asType(), handleOf(field), accessorSuffix(field));
    }

    /** Returns "Int" for an int, as in {@code getInt}, and so on. It is empty for a reference. */
    private static String accessorSuffix(VariableElement field) {
        TypeKind kind = field.asType().getKind();
        return kind.isPrimitive()
                ? kind.name().charAt(0) + kind.name().substring(1).toLowerCase(Locale.ROOT)
                : "";
    }

    private static String handleOf(VariableElement field) {
        return field.getSimpleName() + "Handle";
    }

    private void refill(TypeMirror container, CodeBlock value, CodeBlock read, String label) {
        if (container.getKind() == TypeKind.ARRAY) {
            restore.addStatement("$T.refill($L, $L, $S)", Names.VALUE_CODECS, value, read, label);
        } else {
            restore.addStatement("$T.refill($L, $L)", Names.VALUE_CODECS, value, read);
        }
    }

    private CodeBlock packing(@Nullable AnnotationMirror replicated) {
        if (replicated == null
                || (model.number(replicated, "precision") == 0 && Double.isInfinite(model.number(replicated, "min")))) {
            return CodeBlock.of("$T.NONE", Names.PACKING);
        }
        return CodeBlock.of(
                "new $T($Lf, $T.parseDouble($S), $T.parseDouble($S))",
                Names.PACKING,
                model.value(replicated, "precision"),
                Double.class,
                model.value(replicated, "min"),
                Double.class,
                model.value(replicated, "max"));
    }

    private CodeBlock callback(ExecutableElement method) {
        return CodeBlock.of(
                "new $T($T.class, $S, $T.class)",
                Names.CALLBACK,
                owner,
                method.getSimpleName(),
                erased(method.getParameters().get(0).asType()));
    }

    private TypeName erased(TypeMirror mirror) {
        return TypeName.get(model.types.erasure(mirror));
    }

    private static MethodSpec listGetter(String name, ClassName element, List<CodeBlock> items) {
        return getter(
                name,
                ParameterizedTypeName.get(ClassName.get(List.class), element),
                CodeBlock.of("$T.of($L$L)", List.class, items.isEmpty() ? "" : "\n", CodeBlock.join(items, ",\n")));
    }

    private static MethodSpec getter(String name, TypeName result, CodeBlock value) {
        return override(name).returns(result).addStatement("return $L", value).build();
    }

    private static MethodSpec.Builder override(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(PUBLIC);
    }
}
