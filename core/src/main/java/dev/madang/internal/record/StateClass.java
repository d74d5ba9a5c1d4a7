package dev.madang.internal.record;

import dev.madang.UserError;
import dev.madang.internal.codec.FieldAccess;
import dev.madang.internal.codec.FormerName;
import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.codec.StateCodec;
import dev.madang.internal.codec.StateField;
import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.codec.Subscription;
import dev.madang.internal.codec.ValueCodec;
import dev.madang.internal.platform.Platform;
import dev.madang.internal.registry.GeneratedCode;
import dev.madang.state.ClientLocal;
import dev.madang.state.Name;
import dev.madang.state.Networked;
import dev.madang.state.Predicted;
import dev.madang.state.PredictedByAll;
import dev.madang.state.ServerOnly;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.GameRules;
import dev.madang.world.WorldObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The schema of an actor or component class with all that it inherits, and the means to capture it. Thread-safe. */
public final class StateClass {
    private static final ClassValue<StateClass> CACHE = new ClassValue<>() {
        @Override
        protected StateClass computeValue(Class<?> type) {
            return new StateClass(type);
        }
    };

    private final Class<?> type;
    private final int hash;
    private final Constructor<?> constructor;
    private final StateCodec<Object>[] layers;
    private final List<StateCodec<?>> codecs = new ArrayList<>();
    private final Map<Recipient, List<StateField>> fields = new EnumMap<>(Recipient.class);
    private final List<MessageHandler> handlers;
    private final List<Subscription> subscriptions;
    private final List<FormerName> formerNames;
    private final @Nullable ValueCodec<?> input;
    private final @Nullable Class<?> typeArgument;
    private final boolean serverOnly;
    private final boolean clientLocal;
    private final boolean predicted;
    private final boolean predictedByAll;
    private final boolean partOfPose;
    private final boolean delaysInput;
    private final List<String> unmarkedFields;
    private final boolean ticks;
    private final boolean choosesRecipients;
    private final boolean mayBeDormant;
    private final Networked networked;
    private final boolean notifies;
    private final boolean smooth;
    private final int[] defaults;
    private final int layout;
    private final List<FieldAccess> keptReferences;

    public static StateClass of(Class<?> type) {
        return CACHE.get(type);
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private StateClass(Class<?> type) {
        this.type = type;
        hash = Name.hashOf(type.getName());
        serverOnly = type.isAnnotationPresent(ServerOnly.class);
        clientLocal = type.isAnnotationPresent(ClientLocal.class);
        predictedByAll = type.isAnnotationPresent(PredictedByAll.class);
        predicted = predictedByAll || type.isAnnotationPresent(Predicted.class);
        partOfPose = type.isAnnotationPresent(PartOfPose.class);

        for (Class<?> layer = type; layer != WorldObject.class; layer = layer.getSuperclass()) {
            codecs.add(0, GeneratedCode.codecOf(layer));
        }
        ticks = overrides(type, "tick");
        choosesRecipients = overrides(type, "isVisibleTo");
        mayBeDormant = overrides(type, "isDormant");
        delaysInput = GameRules.class.isAssignableFrom(type) && overridesBelow(GameRules.class, type, "inputDelay");
        unmarkedFields = codecs.stream()
                .flatMap(codec -> codec.unmarkedFields().stream())
                .toList();
        networked = Objects.requireNonNull(
                (type.isAnnotationPresent(Networked.class) ? type : Actor.class).getAnnotation(Networked.class));
        constructor = constructorOf(type);
        keptReferences = clientLocal ? List.of() : keptReferencesOf(type);
        layers = codecs.stream().filter(codec -> !codec.fields().isEmpty()).toArray(StateCodec[]::new);

        List<StateField> all =
                codecs.stream().flatMap(codec -> codec.fields().stream()).toList();
        for (Recipient recipient : Recipient.values()) {
            fields.put(recipient, all.stream().filter(recipient::sees).toList());
        }
        notifies = all.stream().anyMatch(field -> field.onChange() != null)
                || overrides(type, "onOwnershipGained")
                || overrides(type, "onOwnershipLost");
        smooth = all.stream().skip(isActor() ? layers[0].fields().size() : 0).anyMatch(StateField::smooth);
        handlers = inherit(codecs, StateCodec::handlers, MessageHandler::message);
        subscriptions = inherit(codecs, StateCodec::subscriptions, Subscription::event);
        formerNames =
                codecs.stream().flatMap(codec -> codec.formerNames().stream()).toList();
        StateCodec<?> own = codecs.get(codecs.size() - 1);
        input = own.input();
        typeArgument = own.typeArgument();

        StateWriter out = new StateWriter();
        capture(instantiate(), out);
        defaults = out.toArray();
        layout = partOfPose
                ? all.stream()
                        .map(field -> field.name() + field.type().layoutHash())
                        .toList()
                        .hashCode()
                : 0;
    }

    public Class<?> type() {
        return type;
    }

    public String simpleName() {
        return type.getSimpleName();
    }

    /** Returns the hash of the class's name, which stands for the class in records. */
    public int hash() {
        return hash;
    }

    public boolean isActor() {
        return Actor.class.isAssignableFrom(type);
    }

    public boolean isServerOnly() {
        return serverOnly;
    }

    public boolean isClientLocal() {
        return clientLocal;
    }

    public boolean isPredicted() {
        return predicted;
    }

    public boolean isPredictedByAll() {
        return predictedByAll;
    }

    /** Tells whether it has the mark {@link PartOfPose}. */
    public boolean isPartOfPose() {
        return partOfPose;
    }

    /** Returns a hash of the names and types of the fields of a class that is {@link PartOfPose}. */
    public int layout() {
        return layout;
    }

    /** Tells whether these are rules that override {@code inputDelay}. */
    public boolean delaysInput() {
        return delaysInput;
    }

    /** Names the fields that are neither {@code @Replicated} nor {@code @ServerOnly}. */
    public List<String> unmarkedFields() {
        return unmarkedFields;
    }

    /** Tells whether the class overrides {@code tick}. */
    public boolean ticks() {
        return ticks;
    }

    /** Tells whether the class overrides {@code isVisibleTo}. */
    public boolean choosesRecipients() {
        return choosesRecipients;
    }

    public boolean mayBeDormant() {
        return mayBeDormant;
    }

    public Networked networked() {
        return networked;
    }

    /** Tells whether it has a change or ownership callback. */
    public boolean notifies() {
        return notifies;
    }

    /** Tells whether it has a smooth field besides those of the transform. */
    public boolean hasSmoothFields() {
        return smooth;
    }

    public List<StateField> fields(Recipient recipient) {
        return fields.getOrDefault(recipient, List.of());
    }

    /** Returns the transient fields that may hold an actor or a component, such as a service that the game has cached. */
    public List<FieldAccess> keptReferences() {
        return keptReferences;
    }

    public List<MessageHandler> handlers() {
        return handlers;
    }

    public List<Subscription> subscriptions() {
        return subscriptions;
    }

    /** Returns what {@code @Renamed} says of something with a {@link FormerName#path}. */
    public List<String> formerNames(String path) {
        return formerNames.stream()
                .filter(former -> former.path().equals(path))
                .map(FormerName::name)
                .toList();
    }

    public @Nullable MessageHandler handlerOf(Object message) {
        for (MessageHandler handler : handlers) {
            if (handler.message().isInstance(message)) {
                return handler;
            }
        }
        return null;
    }

    /** Returns the codec of a pawn's input, or null for any other class. */
    public @Nullable ValueCodec<?> input() {
        return input;
    }

    /** Returns a pawn's class of input, or the class of player that game rules spawn. */
    public Class<?> typeArgument() {
        return Objects.requireNonNull(typeArgument);
    }

    /** Returns the fields of a new instance. The array is shared, and must not be changed. */
    public int[] defaults() {
        return defaults;
    }

    public Object instantiate() {
        try {
            return constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw new IllegalStateException("The constructor of " + simpleName() + " threw " + e.getCause(), e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot create a " + type.getName(), e);
        }
    }

    public void capture(Object source, StateWriter out) {
        for (StateCodec<Object> layer : layers) {
            layer.capture(source, out);
        }
    }

    /** Captures only the fields that the game's classes add to {@code Actor}. */
    public void captureOwnFields(Actor source, StateWriter out) {
        for (int i = 1; i < layers.length; i++) {
            layers[i].capture(source, out);
        }
    }

    /** Captures only the fields that every actor has. */
    public void captureHeader(Actor source, StateWriter out) {
        layers[0].capture(source, out);
    }

    /** Returns the name of the first field in which an actor keeps one of its components, or empty. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"})
    public String fieldHolding(Actor actor, Object component) {
        List<String> names = new ArrayList<>();
        for (StateCodec<?> codec : codecs) {
            ((StateCodec<Object>) codec).forEachComponentField(actor, (name, value) -> {
                if (value == component) {
                    names.add(name);
                }
            });
        }
        return names.isEmpty() ? "" : names.get(0);
    }

    public void restore(Object target, StateReader in) {
        for (StateCodec<Object> layer : layers) {
            layer.restore(target, in);
        }
    }

    @Override
    public String toString() {
        return type.getName();
    }

    private static List<FieldAccess> keptReferencesOf(Class<?> type) {
        List<FieldAccess> found = new ArrayList<>();
        for (Class<?> layer = type; layer != Actor.class && layer != Component.class; layer = layer.getSuperclass()) {
            for (Field field : layer.getDeclaredFields()) {
                boolean fits = WorldObject.class.isAssignableFrom(field.getType())
                        || field.getType().isInterface();
                if (fits && Modifier.isTransient(field.getModifiers()) && !Modifier.isStatic(field.getModifiers())) {
                    try {
                        found.add(Platform.CURRENT.access(field));
                    } catch (IllegalAccessException e) {
                        throw new IllegalStateException("Cannot read " + field, e);
                    }
                }
            }
        }
        return List.copyOf(found);
    }

    private static boolean overrides(Class<?> type, String hook) {
        return overridesBelow(Actor.class.isAssignableFrom(type) ? Actor.class : Component.class, type, hook);
    }

    private static boolean overridesBelow(Class<?> base, Class<?> type, String hook) {
        return type != base
                && (Arrays.stream(type.getDeclaredMethods())
                                .anyMatch(method -> method.getName().equals(hook))
                        || overridesBelow(base, type.getSuperclass(), hook));
    }

    private static Constructor<?> constructorOf(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new IllegalArgumentException(type.getSimpleName() + " is abstract; use a class that extends it");
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw new UserError(type.getName() + " needs a constructor without parameters; it may be private", e);
        }
    }

    /** A subclass's method for a class of message or event replaces its ancestor's. */
    private static <M> List<M> inherit(
            List<StateCodec<?>> codecs, Function<StateCodec<?>, List<M>> declared, Function<M, Class<?>> takes) {
        List<M> methods = new ArrayList<>();
        for (StateCodec<?> codec : codecs) {
            for (M method : declared.apply(codec)) {
                methods.removeIf(inherited -> takes.apply(inherited) == takes.apply(method));
                methods.add(method);
            }
        }
        return List.copyOf(methods);
    }
}
