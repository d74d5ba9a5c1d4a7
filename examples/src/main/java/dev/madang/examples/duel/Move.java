package dev.madang.examples.duel;

/** The frame data. A frame is a tick, and a move can first hit in the frame after its startup. */
enum Move {
    // Startup, active, recovery, hit-stun, hit-stop, damage, push-back, guard, hitbox.
    JAB(5, 3, 9, 17, 6, 5, 2.6f, Guard.EITHER, new Box(0.62f, 1.4f, 0.56f, 0.24f)),
    KICK(11, 4, 19, 24, 9, 11, 5, Guard.EITHER, new Box(0.78f, 1.08f, 0.8f, 0.3f)),
    CHOP(19, 3, 17, 25, 10, 13, 4, Guard.HIGH, new Box(0.72f, 1.15f, 0.6f, 0.6f)),
    SWEEP(12, 4, 22, 24, 8, 9, 4, Guard.LOW, new Box(0.8f, 0.16f, 0.84f, 0.3f)),
    UPPERCUT(6, 6, 26, 28, 11, 14, 3, Guard.EITHER, new Box(0.48f, 1.7f, 0.5f, 1.2f)),
    FLYING_KICK(6, 14, 8, 20, 8, 10, 3, Guard.HIGH, new Box(0.55f, 0.25f, 0.6f, 0.4f));

    /** The block that stops a move: a standing one is high, and a crouching one is low. */
    enum Guard {
        HIGH,
        LOW,
        EITHER
    }

    final int startup;
    final int active;
    final int recovery;
    final int hitStun;
    final int hitStop;
    final int damage;

    /** In metres a second. */
    final float pushBack;

    final Guard guard;

    @SuppressWarnings("ImmutableEnumChecker") // A record of floats cannot change.
    final Box hitbox;

    Move(
            int startup,
            int active,
            int recovery,
            int hitStun,
            int hitStop,
            int damage,
            float pushBack,
            Guard guard,
            Box hitbox) {
        this.startup = startup;
        this.active = active;
        this.recovery = recovery;
        this.hitStun = hitStun;
        this.hitStop = hitStop;
        this.damage = damage;
        this.pushBack = pushBack;
        this.guard = guard;
        this.hitbox = hitbox;
    }

    int frames() {
        return startup + active + recovery;
    }

    /** Shorter than the hit-stun, so that a blocked heavy move can be punished. */
    int blockStun() {
        return hitStun / 2;
    }
}
