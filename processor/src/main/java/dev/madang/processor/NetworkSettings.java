package dev.madang.processor;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;

/** Finds what is wrong with the numbers in {@code @Replicated} and {@code @Networked}. */
final class NetworkSettings {
    private NetworkSettings() {}

    static Optional<String> checkField(Model model, AnnotationMirror replicated) {
        double precision = model.number(replicated, "precision");
        double min = model.number(replicated, "min");
        double max = model.number(replicated, "max");
        if (!(precision >= 0 && Double.isFinite(precision))) {
            return Optional.of("needs a precision from 0");
        }
        if (!(min < max) || Double.isFinite(min) != Double.isFinite(max)) {
            return Optional.of("needs both a min and a larger max, or neither");
        }
        if (Boolean.parseBoolean(model.value(replicated, "notifyAlways"))
                && model.value(replicated, "onChange").isEmpty()) {
            return Optional.of("has nothing to notify; name a method with onChange");
        }
        return Optional.empty();
    }

    static Optional<String> checkClass(Model model, TypeElement type) {
        AnnotationMirror networked = Model.annotation(type, Names.NETWORKED);
        if (networked == null) {
            return Optional.empty();
        }
        if (!model.is(type.asType(), Names.ACTOR)) {
            return Optional.of("is a component, which travels with its actor; put @Networked on the actor");
        }
        if (model.is(type.asType(), Names.GAME_RULES)
                && !model.value(networked, "interest").equals("ALWAYS")) {
            return Optional.of("is needed by every client; leave its interest as it is");
        }
        for (String name : List.of("radius", "frequency", "priority", "precision", "angularPrecision")) {
            if (!(model.number(networked, name) > 0 && Double.isFinite(model.number(networked, name)))) {
                return Optional.of("needs a positive " + name);
            }
        }
        double inputPrecision = model.number(networked, "inputPrecision");
        if (!(inputPrecision >= 0 && Double.isFinite(inputPrecision))) {
            return Optional.of("needs an inputPrecision from 0");
        }
        if (inputPrecision > 0 && !model.is(type.asType(), Names.PAWN)) {
            return Optional.of("takes no input; put inputPrecision on a pawn");
        }
        return model.number(networked, "angularPrecision") < 0.001 || model.number(networked, "angularPrecision") > 90
                ? Optional.of("needs an angularPrecision from 0.001 to 90 degrees")
                : Optional.empty();
    }
}
