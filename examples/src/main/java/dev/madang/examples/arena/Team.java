package dev.madang.examples.arena;

enum Team {
    TIGERS("Tigers", "tiger"),
    RABBITS("Rabbits", "rabbit");

    final String title;
    /** What its model and its spawn points are named for. */
    final String animal;

    Team(String title, String animal) {
        this.title = title;
        this.animal = animal;
    }

    Team other() {
        return this == TIGERS ? RABBITS : TIGERS;
    }
}
