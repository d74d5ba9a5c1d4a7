package dev.madang.examples.duel;

import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;

/** A hitbox that has met a hurtbox. All of a tick's blows are found before any lands, so in a trade both do. */
record Blow(Fighter attacker, Fighter victim, Move move, boolean blocked) {
    private static final int KNOCKOUT_STOP = 30;

    static List<Blow> between(Fighter one, Fighter other) {
        List<Blow> blows = new ArrayList<>();
        find(one, other, blows);
        find(other, one, blows);
        return blows;
    }

    private static void find(Fighter attacker, Fighter victim, List<Blow> blows) {
        Move move = attacker.move;
        Box hitbox = attacker.hitbox();
        if (move != null && hitbox != null && hitbox.overlaps(victim.hurtbox())) {
            Move.Guard held = victim.crouching ? Move.Guard.LOW : Move.Guard.HIGH;
            boolean blocked = victim.guarding && (move.guard == Move.Guard.EITHER || move.guard == held);
            blows.add(new Blow(attacker, victim, move, blocked));
        }
    }

    /** Returns the frames of hit-stop. */
    int land() {
        attacker.connected = true;
        victim.move = null;
        victim.guarding = blocked;
        victim.stun = blocked ? move.blockStun() : move.hitStun;
        victim.health = Math.max(0, victim.health - (blocked ? 0 : move.damage));
        boolean knockout = victim.health == 0;
        boolean launched = !blocked && (knockout || move == Move.UPPERCUT || victim.isAirborne());
        victim.crouching &= !launched;
        victim.velocity = new Vec2(attacker.facing * move.pushBack * (launched ? 0.6f : 1), launched ? 6 : 0);

        // A cornered victim cannot give way, so the attacker does, or else jabs would never end.
        if (victim.x() * attacker.facing > Fighter.WALL - 0.2f && attacker.move != null && !attacker.isAirborne()) {
            attacker.velocity = new Vec2(-attacker.facing * move.pushBack, 0);
        }
        Spark.Kind kind = knockout ? Spark.Kind.KNOCKOUT : blocked ? Spark.Kind.BLOCK : Spark.Kind.HIT;
        float height = move.hitbox.on(attacker).y() - victim.transform().xy().y();
        victim.send(new Fighter.Show(kind, new Vec2(-0.25f * attacker.facing, height)));
        return knockout ? KNOCKOUT_STOP : move.hitStop;
    }
}
