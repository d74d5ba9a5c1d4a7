package dev.madang.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Checks one actor or component class against the rules of state, and hands what it declares to its codec's source. */
final class StateClassReader {
    private static final List<String> MEMBER_ANNOTATIONS =
            List.of(Names.REPLICATED, Names.SERVER_ONLY, Names.SMOOTH, Names.RPC, Names.SUBSCRIBE);

    private final Model model;
    private final TypeElement type;
    private final CodecSource source;
    private final List<Mistake> mistakes;
    private final boolean clientLocal;

    StateClassReader(Model model, TypeElement type, CodecSource source, List<Mistake> mistakes) {
        this.model = model;
        this.type = type;
        this.source = source;
        this.mistakes = mistakes;
        clientLocal = Model.inherits(type, Names.CLIENT_LOCAL);
    }

    /** Refuses annotations that would silently do nothing on a class that is not state. */
    static void checkNoStateAnnotations(TypeElement type, List<Mistake> mistakes) {
        if (type.getSuperclass().getKind() == TypeKind.ERROR) {
            return;
        }
        List<Element> elements = new ArrayList<>(ElementFilter.fieldsIn(type.getEnclosedElements()));
        elements.addAll(ElementFilter.methodsIn(type.getEnclosedElements()));
        elements.add(type);
        List<String> annotations = new ArrayList<>(MEMBER_ANNOTATIONS);
        annotations.addAll(List.of(Names.PREDICTED, Names.PREDICTED_BY_ALL, Names.CLIENT_LOCAL, Names.NETWORKED));
        for (Element element : elements) {
            for (String annotation : annotations) {
                if (Model.has(element, annotation)) {
                    mistakes.add(new Mistake(
                            element,
                            at(annotation) + " does nothing in " + type.getSimpleName()
                                    + "; it belongs in a class that extends Actor or Component"));
                }
            }
        }
    }

    void read() {
        if (!checkClass()) {
            return;
        }
        for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
            readField(field);
        }
        List<TypeMirror> messages = new ArrayList<>();
        List<TypeMirror> events = new ArrayList<>();
        for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            AnnotationMirror rpc = Model.annotation(method, Names.RPC);
            if (rpc != null) {
                readHandler(method, rpc, messages);
            }
            if (Model.has(method, Names.SUBSCRIBE) && takesOneRecord(method, Names.SUBSCRIBE, events)) {
                source.addSubscription(method);
            }
        }
        if (isPredicted(type)) {
            checkPredictedFields();
        }
        if (model.isConcreteStateClass(type)) {
            readTypeArgument();
        }
    }

    private boolean checkClass() {
        if (!model.isVisible(type, type)) {
            return refuse(type, "is private, so generated code cannot reach it; make it package-private");
        }
        if (type.getNestingKind() == NestingKind.MEMBER && !type.getModifiers().contains(Modifier.STATIC)) {
            return refuse(type, "is an inner class, which the engine cannot create; make it static");
        }
        if (model.isConcreteStateClass(type)
                && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                        .noneMatch(constructor -> constructor.getParameters().isEmpty())) {
            refuse(type, "needs a constructor without parameters, for clients and restores; it may be private");
        }
        if (clientLocal && !model.is(type.asType(), Names.ACTOR)) {
            refuse(type, "is a component, and only an actor can be @ClientLocal; put it on one");
        }
        if (Model.inherits(type, Names.PREDICTED_BY_ALL) && !model.is(type.asType(), Names.ACTOR)) {
            refuse(type, "is a component, and only an actor can be @PredictedByAll; mark it @Predicted");
        }
        boolean essential = model.is(type.asType(), Names.GAME_RULES) || model.is(type.asType(), Names.PLAYER);
        if (essential && (clientLocal || Model.inherits(type, Names.SERVER_ONLY))) {
            refuse(type, "is needed by every client; remove its annotation, and leave secret fields unreplicated");
        }
        NetworkSettings.checkClass(model, type).ifPresent(problem -> refuse(type, problem));
        long placements = Stream.of(clientLocal, Model.inherits(type, Names.SERVER_ONLY), isPredicted(type))
                .filter(placed -> placed)
                .count();
        if (placements > 1) {
            refuse(type, "can be only one of @ClientLocal, @ServerOnly and @Predicted, which every pawn is");
        }
        return true;
    }

    private void readField(VariableElement field) {
        AnnotationMirror replicated = Model.annotation(field, Names.REPLICATED);
        if (clientLocal || !isState(field)) {
            for (String annotation : MEMBER_ANNOTATIONS) {
                if (Model.has(field, annotation)) {
                    refuse(field, "is not state, so " + at(annotation) + " does nothing; " + howToMakeState(field));
                }
            }
            boolean namesDefinition =
                    field.getModifiers().contains(Modifier.STATIC) && model.is(field.asType(), Names.DEFINITION);
            if (!clientLocal && holdsOwnComponent(field)) {
                source.addComponentField(field);
            } else if (Model.has(field, Names.RENAMED) && !namesDefinition) {
                refuse(field, "is not saved by its name, so @Renamed does nothing; remove it");
            }
            return;
        }
        if (replicated != null && Model.has(field, Names.SERVER_ONLY)) {
            refuse(field, "is both @Replicated and @ServerOnly; keep one");
        }
        if (field.getModifiers().contains(Modifier.FINAL) && !model.isContainer(field.asType())) {
            try {
                source.check(field);
                refuse(field, "is final, so a restore cannot set it; remove 'final', or make it static");
            } catch (NotState e) {
                refuse(field, "cannot be state: " + e.getMessage());
            }
            return;
        }
        boolean smooth = Model.has(field, Names.SMOOTH);
        if (smooth && (!Names.SMOOTH_TYPES.contains(plainName(field)) || Model.isNullable(field.asType(), field))) {
            refuse(
                    field,
                    "cannot be @Smooth; that takes a float, float[], Vec2, Vec3, Quat or Color that is never null");
        }
        if (replicated != null) {
            NetworkSettings.checkField(model, replicated).ifPresent(problem -> refuse(field, problem));
        }
        String onChange = replicated == null ? "" : model.value(replicated, "onChange");
        try {
            source.addField(field, replicated, smooth, onChange.isEmpty() ? null : changeCallback(field, onChange));
        } catch (NotState e) {
            refuse(field, "cannot be state: " + e.getMessage());
        }
    }

    private @Nullable ExecutableElement changeCallback(VariableElement field, String name) {
        for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            if (method.getSimpleName().contentEquals(name)
                    && !method.getModifiers().contains(Modifier.STATIC)
                    && method.getParameters().size() == 1
                    && model.types.isSameType(method.getParameters().get(0).asType(), field.asType())) {
                return method;
            }
        }
        refuse(field, "names a change callback that is missing; add 'void " + name + "(" + simple(field) + " old)'");
        return null;
    }

    private boolean takesOneRecord(ExecutableElement method, String annotation, List<TypeMirror> seen) {
        TypeMirror parameter = method.getParameters().size() == 1
                ? method.getParameters().get(0).asType()
                : null;
        boolean acceptable = parameter instanceof DeclaredType declared
                && (model.is(declared, "java.lang.Record")
                        || (annotation.equals(Names.SUBSCRIBE)
                                && declared.asElement().getKind().isInterface()));
        if (parameter == null
                || !acceptable
                || method.getModifiers().contains(Modifier.STATIC)
                || method.getReturnType().getKind() != TypeKind.VOID) {
            return refuse(
                    method,
                    "cannot be marked " + at(annotation) + "; declare it as 'void " + method.getSimpleName()
                            + "(SomeRecord value)'");
        }
        TypeMirror erased = model.types.erasure(parameter);
        if (!model.isVisible(Model.element((DeclaredType) erased), type)) {
            return refuse(method, "takes a type that generated code cannot reach; make that package-private");
        }
        if (seen.stream().anyMatch(other -> model.types.isSameType(other, erased))) {
            return refuse(method, "takes the same record as another " + at(annotation) + " method; give each its own");
        }
        return seen.add(erased);
    }

    private void readHandler(ExecutableElement method, AnnotationMirror rpc, List<TypeMirror> seen) {
        if (!takesOneRecord(method, Names.RPC, seen)) {
            return;
        }
        try {
            source.addHandler(method, model.value(rpc, "value"), Boolean.parseBoolean(model.value(rpc, "reliable")));
        } catch (NotState e) {
            refuse(method, "takes a message that cannot be sent: " + e.getMessage());
        }
    }

    private static boolean isPredicted(TypeElement type) {
        return Model.inherits(type, Names.PREDICTED) || Model.inherits(type, Names.PREDICTED_BY_ALL);
    }

    private void checkPredictedFields() {
        // A predicted ancestor has checked its own fields, and those above it.
        for (TypeElement layer = type;
                layer != null && (layer.equals(type) || !isPredicted(layer));
                layer = Model.superclass(layer)) {
            if (layer.getQualifiedName().contentEquals(Names.ACTOR)) {
                return;
            }
            for (VariableElement field : ElementFilter.fieldsIn(layer.getEnclosedElements())) {
                if (isState(field) && !Model.has(field, Names.REPLICATED) && !Model.has(field, Names.SERVER_ONLY)) {
                    mistakes.add(new Mistake(
                            layer.equals(type) ? field : type,
                            name(field) + " must say who sees it, because " + type.getSimpleName()
                                    + " is predicted; mark it @Replicated, @Replicated(to = OWNER) or @ServerOnly"));
                }
            }
        }
    }

    private void readTypeArgument() {
        DeclaredType pawn = model.asSuper(type.asType(), Names.PAWN);
        DeclaredType parent = pawn != null ? pawn : model.asSuper(type.asType(), Names.GAME_RULES);
        if (parent == null) {
            return;
        }
        if (parent.getTypeArguments().isEmpty()
                || !(parent.getTypeArguments().get(0) instanceof DeclaredType argument)) {
            refuse(
                    type,
                    pawn != null
                            ? "must name its input, as in Pawn<Controls>"
                            : "must name its player class, as in GameRules<Player>");
            return;
        }
        try {
            source.setTypeArgument(argument, pawn != null);
        } catch (NotState e) {
            refuse(type, "takes an input that cannot be sent: " + e.getMessage());
        }
    }

    private boolean isState(VariableElement field) {
        return !field.getModifiers().contains(Modifier.STATIC)
                && !field.getModifiers().contains(Modifier.TRANSIENT)
                && field.getConstantValue() == null
                && !holdsOwnComponent(field);
    }

    /** The constructor fills such a field on every peer, and the component is captured as one of the actor's. */
    private boolean holdsOwnComponent(VariableElement field) {
        return field.getModifiers().contains(Modifier.FINAL)
                && model.is(field.asType(), Names.COMPONENT)
                && model.is(declarer(field).asType(), Names.ACTOR);
    }

    private String howToMakeState(VariableElement field) {
        if (clientLocal) {
            return "a @ClientLocal actor has no state";
        }
        return holdsOwnComponent(field) ? "mark the component's own fields" : "remove static, transient or final";
    }

    private boolean refuse(Element where, String problemAndFix) {
        mistakes.add(new Mistake(where, name(where) + " " + problemAndFix));
        return false;
    }

    private static String name(Element element) {
        return element instanceof TypeElement
                ? element.getSimpleName().toString()
                : declarer(element).getSimpleName() + "." + element.getSimpleName();
    }

    private static Element declarer(Element member) {
        return Objects.requireNonNull(member.getEnclosingElement());
    }

    private static String plainName(VariableElement field) {
        return field.asType() instanceof DeclaredType declared
                ? Model.element(declared).getQualifiedName().toString()
                : field.asType().toString();
    }

    private static String simple(VariableElement field) {
        return ValueCodecSource.shortName(field.asType());
    }

    private static String at(String annotation) {
        return "@" + annotation.substring(annotation.lastIndexOf('.') + 1);
    }
}
