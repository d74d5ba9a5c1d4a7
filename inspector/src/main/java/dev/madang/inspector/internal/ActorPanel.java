package dev.madang.inspector.internal;

import dev.madang.abilities.AbilitySystem;
import dev.madang.desktop.Ui;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The selected actor's fields, as its schema has them. */
final class ActorPanel {
    private record Shown(ActorField field, FieldValue value, boolean known) {}

    /** A value within a field. */
    private record Place(ActorField field, List<Integer> path) {
        Place inside(int index) {
            return new Place(
                    field, Stream.concat(path.stream(), Stream.of(index)).toList());
        }
    }

    private record Part(int index, StateClass type) {}

    private record Subject(long id, ValueText notation, boolean editable) {}

    /** How many elements of a list, or components, are added to the panel at a time. */
    private static final int PAGE = 20;

    private static final Set<String> POSE = Set.of("transform.position", "transform.rotation", "transform.scale");

    private final Rows rows;
    private final Ui ui;
    private final WorldEditor editor;
    private final Predictors predictors;
    private final LongConsumer select;
    private final AbilityRows abilityRows;
    /** How much of each part, list or record is open; it carries over to other actors of a class. */
    private final Map<Object, Integer> opened = new HashMap<>();

    private final Map<ActorField, Boolean> writable = new HashMap<>();
    private int componentsShown = PAGE;
    private long lastId;

    ActorPanel(Rows rows, WorldEditor editor, Predictors predictors, LongConsumer select) {
        this.predictors = predictors;
        this.rows = rows;
        this.editor = editor;
        this.select = select;
        ui = rows.ui;
        abilityRows = new AbilityRows(rows, editor);
    }

    void fill(Simulation simulation, Actor actor) {
        Catalog catalog = Engine.of(simulation).catalog();
        int[] record = Engine.of(simulation).inspection().recordOf(actor.id());
        if (!Records.exists(record)) {
            return;
        }
        if (actor.id() != lastId) {
            lastId = actor.id();
            editor.problem = "";
            componentsShown = PAGE;
        }
        boolean local = ActorIds.isLocal(actor.id());
        Recipient viewer =
                local || simulation.world().hasAuthority() ? Recipient.SERVER : viewerOf(Engine.of(simulation), record);
        Subject subject =
                new Subject(actor.id(), new ValueText(simulation.world(), catalog), editor.mayEdit() && !local);
        ui.row(7, 1);
        rows.heading(Records.describe(catalog, record));
        if (ui.button("×")) {
            select.accept(0);
        }
        rows.problem(editor.problem);
        List<String> lines = local ? List.of() : predictors.of(simulation, actor.id());
        for (int i = 0; i < lines.size(); i++) {
            rows.fixed(i == 0 ? rows.texts.get("inspector.predicted") : "", lines.get(i));
        }

        RecordCursor cursor = new RecordCursor(catalog, record, Recipient.SERVER);
        cursor.nextPart();
        List<Shown> own = fieldsOf(cursor, 0, viewer);
        Predicate<ActorField> inPose = field -> POSE.contains(field.schema().name());
        fillFields(subject, own, inPose.or(field -> !field.isOfEveryActor()));
        AbilitySystem abilities = AbilitySystem.find(actor);
        if (abilities != null) {
            abilityRows.fill(abilities, subject.editable);
        }
        if (isOpen(Actor.class, rows.texts.get("inspector.actor"))) {
            fillFields(subject, own, inPose.negate().and(ActorField::isOfEveryActor));
        }
        fillComponents(subject, cursor, viewer);
    }

    private static Recipient viewerOf(Engine client, int[] record) {
        Recipient role = client.client().roleFor(Records.id(record));
        return role.predicts()
                ? role
                : Recipient.of(client.catalog(), record, client.state().localPlayerId());
    }

    private void fillComponents(Subject subject, RecordCursor cursor, Recipient viewer) {
        for (int index = 1; cursor.nextPart(); index++) {
            if (index > componentsShown) {
                componentsShown += ui.button(rows.texts.get("inspector.components.more")) ? PAGE : 0;
                return;
            }
            if (viewer.sees(cursor.type())
                    && isOpen(new Part(index, cursor.type()), cursor.type().simpleName())) {
                fillFields(subject, fieldsOf(cursor, index, viewer), field -> true);
            }
        }
    }

    private static List<Shown> fieldsOf(RecordCursor cursor, int part, Recipient viewer) {
        List<Shown> fields = new ArrayList<>();
        while (cursor.nextField()) {
            ActorField field = new ActorField(part, cursor.type(), cursor.field());
            fields.add(new Shown(field, field.valueAt(cursor), viewer.sees(cursor.field())));
        }
        return fields;
    }

    private void fillFields(Subject subject, List<Shown> fields, Predicate<ActorField> wanted) {
        for (Shown shown : fields) {
            if (wanted.test(shown.field) && shown.known) {
                fillValue(subject, new Place(shown.field, List.of()), shown.value);
            } else if (wanted.test(shown.field)) {
                rows.beginNamed(shown.field.name());
                rows.note(rows.texts.get("inspector.unsent"));
            }
        }
    }

    private void fillValue(Subject subject, Place place, FieldValue value) {
        String name = "· ".repeat(place.path.size()) + value.name();
        String text = subject.notation.describe(value, rows.texts);
        if (value.type() == Scalar.REF) {
            fillReference(subject, name, Scalar.REF.bitsAt(value.words(), value.start()));
        } else if (!ValueText.isLine(value)) {
            rows.beginNamed(name);
            if (isOpen(place, text)) {
                fillParts(subject, place, value);
            }
        } else if (!subject.editable
                || !ValueText.canRead(value)
                || !writable.computeIfAbsent(place.field, ActorField::isWritable)) {
            rows.fixed(name, text);
        } else if (value.type() == Scalar.BOOLEAN) {
            rows.beginNamed(name);
            boolean was = value.words()[value.start()] != 0;
            if (ui.checkbox("", was) != was) {
                write(subject, place, "" + !was);
            }
        } else {
            rows.editable(place, name, text, typed -> write(subject, place, typed));
        }
    }

    private void fillParts(Subject subject, Place place, FieldValue value) {
        List<FieldValue> parts = value.parts(opened.getOrDefault(place, 0));
        for (int i = 0; i < parts.size(); i++) {
            fillValue(subject, place.inside(i), parts.get(i));
        }
        if (parts.size() < value.size() && ui.button(rows.texts.get("inspector.more", value.size() - parts.size()))) {
            opened.merge(place, PAGE, Integer::sum);
        }
    }

    private void fillReference(Subject subject, String name, long id) {
        Actor target = Ref.withId(id).get(subject.notation.world());
        if (target == null) {
            rows.fixed(
                    name,
                    id == 0
                            ? rows.texts.get("inspector.none")
                            : rows.texts.get("inspector.absent", ActorIds.describe("", id)));
            return;
        }
        rows.beginNamed(name);
        if (ui.button(ActorIds.describe(target.getClass().getSimpleName(), id))) {
            select.accept(id);
        }
    }

    private void write(Subject subject, Place place, String text) {
        editor.edit(subject.id, (simulation, actor) -> place.field.write(simulation, actor, place.path, text));
    }

    /** Shows the button that opens and closes something. */
    private boolean isOpen(Object key, String label) {
        ui.keyed(key, () -> {
            if (ui.button((opened.containsKey(key) ? "− " : "+ ") + label) && opened.remove(key) == null) {
                opened.put(key, PAGE);
            }
        });
        return opened.containsKey(key);
    }
}
