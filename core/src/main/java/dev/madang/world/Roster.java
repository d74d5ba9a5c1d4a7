package dev.madang.world;

/** A list of the actors for which something holds. Each actor carries one bit that says whether it is on it. */
final class Roster {
    private final int bit;
    private final ActorList list;
    private boolean mostlyDeparted;

    Roster(int index) {
        int mask = 1 << index;
        bit = mask;
        list = new ActorList(actor -> (actor.rosters & mask) != 0);
    }

    void set(Actor actor, boolean member) {
        if (member != ((actor.rosters & bit) != 0)) {
            actor.rosters ^= bit;
            if (member) {
                list.add(actor);
            } else {
                mostlyDeparted |= list.departed();
            }
        }
    }

    void tidy() {
        if (mostlyDeparted) {
            mostlyDeparted = false;
            list.settled();
        }
    }

    ActorList settled() {
        return list.settled();
    }
}
