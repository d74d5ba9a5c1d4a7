package dev.madang.inspector.internal;

import dev.madang.desktop.Ui;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.Inspection.Entry;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.StateClass;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The actors by class, each with its children below it. Only the rows in view are turned into text. */
final class ActorTree {
    /** A class if it has no actor. {@code inside} counts its actors, or the actor's children. */
    private record Row(StateClass type, @Nullable Entry actor, int depth, int inside) {}

    private static final double REFRESH_SECONDS = 0.25;
    private static final float POINTS_ABOVE = 230;
    private static final float POINTS_A_ROW = 20;
    private static final int LEAST_ROWS = 12;

    private final Ui ui;
    private final Set<StateClass> openClasses = new HashSet<>();
    private final List<Row> rows = new ArrayList<>();
    /** The selected actor and its ancestors, whose children show. */
    private final Set<Long> openActors = new HashSet<>();

    private String filter = "";
    private double refreshAt;
    private boolean begun;
    private long selected;
    private int selectedRow = -1;
    private int firstInView;
    private int lastInView = -1;

    ActorTree(Ui ui) {
        this.ui = ui;
    }

    /** Returns an actor's id, or 0. */
    long selected() {
        return selected;
    }

    void select(long id) {
        selected = id;
        refreshAt = 0;
    }

    void fill(Simulation simulation, double time, float windowHeight) {
        if (!begun) {
            begun = true;
            Player player = simulation.world().localPlayer();
            Pawn<?> pawn = player == null ? null : player.pawn();
            if (pawn != null) {
                select(pawn.id());
                openClasses.add(Engine.of(simulation).catalog().add(pawn.getClass()));
            }
            refresh(Engine.of(simulation).inspection().actors());
        }
        String typed = ui.textField("", filter, 100, ui.texts().get("inspector.actors.find"));
        refreshAt = typed.equals(filter) ? refreshAt : 0;
        filter = typed;

        // A list scrolls to a selection that has moved, which in a busy world would keep it from scrolling elsewhere.
        int highlighted = selectedRow >= firstInView && selectedRow <= lastInView ? selectedRow : -1;
        firstInView = Integer.MAX_VALUE;
        int room = (int) ((windowHeight - POINTS_ABOVE) / POINTS_A_ROW);
        int height = Math.max(1, Math.min(room, Math.max(LEAST_ROWS, rows.size())));
        int chosen = ui.list(rows.size(), this::show, highlighted, height);
        if (chosen >= 0 && chosen != highlighted) {
            choose(rows.get(chosen));
        }
        if (time >= refreshAt) {
            refreshAt = time + REFRESH_SECONDS;
            refresh(Engine.of(simulation).inspection().actors());
        }
    }

    private void choose(Row row) {
        refreshAt = 0;
        if (row.actor != null) {
            selected = row.actor.id();

        } else if (!openClasses.remove(row.type)) {
            openClasses.add(row.type);
        }
    }

    private String show(int index) {
        Row row = rows.get(index);
        firstInView = Math.min(firstInView, index);
        lastInView = index;
        boolean open = row.actor == null ? isOpen(row.type) : openActors.contains(row.actor.id());
        return "    ".repeat(Math.min(row.depth, 8))
                + (row.inside == 0 ? "    " : open ? "−  " : "+  ")
                + (row.actor == null ? row.type.simpleName() : nameOf(row.actor))
                + (row.inside == 0 ? "" : "  (" + row.inside + ")");
    }

    private void refresh(List<Entry> actors) {
        String wanted = filter.strip().toLowerCase(Locale.ROOT);
        boolean byId = wanted.chars().anyMatch(c -> c == '#' || Character.isDigit(c));
        Map<StateClass, Boolean> classMatches = new HashMap<>();
        Map<StateClass, List<Entry>> byClass = new HashMap<>();
        Map<Long, List<Entry>> children = new HashMap<>();
        Map<Long, Long> parents = new HashMap<>();
        for (Entry actor : actors) {
            if (wanted.isEmpty() && actor.parentId() != 0) {
                children.computeIfAbsent(actor.parentId(), id -> new ArrayList<>())
                        .add(actor);
                parents.put(actor.id(), actor.parentId());
            } else if (classMatches.computeIfAbsent(actor.type(), type -> contains(type.simpleName(), wanted))
                    || (byId && contains(nameOf(actor), wanted))) {
                byClass.computeIfAbsent(actor.type(), type -> new ArrayList<>()).add(actor);
            }
        }
        openActors.clear();
        for (Long id = selected; id != null && !openActors.contains(id); id = parents.get(id)) {
            openActors.add(id);
        }
        rows.clear();
        selectedRow = -1;
        byClass.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(
                        Comparator.comparing(StateClass::simpleName).thenComparing(StateClass::hash)))
                .forEach(group -> addClass(group.getKey(), group.getValue(), children));
    }

    private void addClass(StateClass type, List<Entry> actors, Map<Long, List<Entry>> children) {
        if (actors.size() == 1) {
            addActor(actors.get(0), 0, children);
            return;
        }
        rows.add(new Row(type, null, 0, actors.size()));
        if (isOpen(type)) {
            actors.forEach(actor -> addActor(actor, 1, children));
        }
    }

    private void addActor(Entry actor, int depth, Map<Long, List<Entry>> children) {
        List<Entry> below = children.getOrDefault(actor.id(), List.of());
        selectedRow = actor.id() == selected ? rows.size() : selectedRow;
        rows.add(new Row(actor.type(), actor, depth, below.size()));
        if (!below.isEmpty() && openActors.contains(actor.id())) {
            below.forEach(child -> addActor(child, depth + 1, children));
        }
    }

    private boolean isOpen(StateClass type) {
        return openClasses.contains(type) || !filter.isBlank();
    }

    private static String nameOf(Entry actor) {
        return ActorIds.describe(actor.type().simpleName(), actor.id());
    }

    private static boolean contains(String name, String wanted) {
        return name.toLowerCase(Locale.ROOT).contains(wanted);
    }
}
