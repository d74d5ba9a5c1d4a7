package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.Explanation;
import dev.madang.abilities.Operation;
import dev.madang.abilities.internal.definitions.AttributeData;
import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.definitions.MagnitudeData;
import dev.madang.abilities.internal.definitions.Modifier;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The modifiers that make one attribute's current value from its base value, oldest first. The sums are kept, and a newer
 * term is added on to them. After any other change they start over, since taking a term back out would round differently.
 */
final class AttributeModifiers {
    private static final class Term {
        final ActiveEffect active;
        final Modifier modifier;
        final Operation operation;
        /** Whether the magnitude can change while the effect does not. */
        final boolean varies;

        float magnitude = Float.NaN;
        boolean counts;

        Term(ActiveEffect active, Modifier modifier, boolean varies) {
            this.active = active;
            this.modifier = modifier;
            this.varies = varies;
            operation = modifier.operation();
        }

        float penalty() {
            return Operations.penalty(operation, magnitude);
        }
    }

    final Attribute attribute;

    private final AbilitySystem system;
    private final List<Term> terms = new ArrayList<>(0);
    private int varying;

    /** How many terms, from the first, have their magnitudes and have met their rivals. */
    private int evaluated;
    /** Of the overrides, and of each operation's penalties if only one counts, the term that does. */
    private @Nullable Map<Operation, Term> winners;

    /** How many terms, from the first, are in the sums. */
    private int summed;

    private float add, multiply, divide, compound, addFinal;

    AttributeModifiers(AbilitySystem system, Attribute attribute) {
        this.system = system;
        this.attribute = attribute;
        startOver();
        SystemState.of(system).effects().forEach(this::add);
    }

    void add(ActiveEffect active) {
        for (Modifier modifier : currentModifiersOf(active)) {
            if (modifier.attribute() == attribute) {
                int place = terms.size();
                while (place > 0 && terms.get(place - 1).active.number() > active.number()) {
                    place--;
                }
                Term term = new Term(active, modifier, varies(active, modifier.magnitude()));
                terms.add(place, term);
                varying += term.varies ? 1 : 0;
                if (place < evaluated) {
                    startOver();
                }
            }
        }
    }

    void remove(ActiveEffect active) {
        int place = 0;
        for (Modifier modifier : currentModifiersOf(active)) {
            if (modifier.attribute() == attribute) {
                while (terms.get(place).active.number() != active.number()) {
                    place++;
                }
                varying -= terms.remove(place).varies ? 1 : 0;
                startOver();
            }
        }
    }

    /** Visits the captures by which the magnitudes follow attributes of the same system. */
    void forEachLiveCapture(Consumer<CaptureData> visitor) {
        for (int i = 0; varying > 0 && i < terms.size(); i++) {
            Term term = terms.get(i);
            for (CaptureData capture : term.modifier.magnitude().captures()) {
                if (EffectEvaluation.isLiveOn(system, term.active.spec(), capture)) {
                    visitor.accept(capture);
                }
            }
        }
    }

    /** Returns the current value that a base value gives, were there no bounds. */
    float applyTo(float base) {
        evaluate();
        Term override = winners == null ? null : winners.get(Operation.OVERRIDE);
        if (override != null) {
            return override.magnitude;
        }
        for (; summed < terms.size(); summed++) {
            Term term = terms.get(summed);
            if (term.counts) {
                addToSums(term);
            }
        }
        return (base + add) * Math.max(0, multiply) / (divide == 0 ? 1 : divide) * compound + addFinal;
    }

    List<Explanation.Term> explain() {
        evaluate();
        return terms.stream()
                .map(term -> new Explanation.Term(
                        term.active.effect(), term.active.spec().source(), term.operation, term.magnitude, term.counts))
                .toList();
    }

    private void evaluate() {
        if (varying > 0) {
            startOver();
        }
        boolean onePenalty = AttributeData.of(attribute).countsOnePenalty();
        for (; evaluated < terms.size(); evaluated++) {
            Term term = terms.get(evaluated);
            if (term.varies || Float.isNaN(term.magnitude)) {
                term.magnitude = EffectEvaluation.reading(term.active.spec(), system, term.active.stacks())
                        .magnitudeOf(term.modifier);
            }
            term.counts = !term.active.suspended();
            if (term.counts && (term.operation == Operation.OVERRIDE || (onePenalty && term.penalty() > 0))) {
                meetRival(term);
            }
        }
    }

    /** The newest override counts, and the oldest of the strongest penalties. */
    private void meetRival(Term term) {
        if (winners == null) {
            winners = new EnumMap<>(Operation.class);
        }
        Term rival = winners.get(term.operation);
        if (rival != null && term.operation != Operation.OVERRIDE && rival.penalty() >= term.penalty()) {
            term.counts = false;
            return;
        }
        winners.put(term.operation, term);
        if (rival != null) {
            rival.counts = false;
            clearSums();
        }
    }

    private void addToSums(Term term) {
        switch (term.operation) {
            case ADD -> add += term.magnitude;
            case MULTIPLY -> multiply += term.magnitude - 1;
            case DIVIDE -> divide += term.magnitude - 1;
            case COMPOUND -> compound *= term.magnitude;
            case ADD_FINAL -> addFinal += term.magnitude;
            case OVERRIDE -> {}
        }
    }

    private void startOver() {
        evaluated = 0;
        winners = null;
        clearSums();
    }

    private void clearSums() {
        summed = 0;
        add = addFinal = 0;
        multiply = divide = compound = 1;
    }

    private boolean varies(ActiveEffect active, MagnitudeData magnitude) {
        boolean varies = magnitude.isCustom();
        for (CaptureData capture : magnitude.captures()) {
            varies |= EffectEvaluation.isLiveOn(system, active.spec(), capture);
        }
        return varies;
    }

    private static List<Modifier> currentModifiersOf(ActiveEffect active) {
        EffectData data = EffectData.of(active);
        return data.modifiesCurrentValues() ? data.modifiers() : List.of();
    }
}
