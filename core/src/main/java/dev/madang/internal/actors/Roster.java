package dev.madang.internal.actors;

/** A list of the actors for which something holds. Each actor carries one bit that says whether it is on it. */
public final class Roster {
    private final int bit;
    private final ActorList list;
    private boolean mostlyDeparted;

    public Roster(int index) {
        int mask = 1 << index;
        bit = mask;
        list = new ActorList(actor -> (actor.rosters & mask) != 0);
    }

    boolean contains(ActorEntry actor) {
        return (actor.rosters & bit) != 0;
    }

    public void set(ActorEntry actor, boolean member) {
        if (member != contains(actor)) {
            actor.rosters ^= bit;
            if (member) {
                list.add(actor);
            } else {
                mostlyDeparted |= list.departed();
            }
        }
    }

    public void tidy() {
        if (mostlyDeparted) {
            mostlyDeparted = false;
            list.settled();
        }
    }

    public ActorList settled() {
        return list.settled();
    }
}
