package dev.madang.examples.arena;

import static dev.madang.state.Route.MULTICAST;

import dev.madang.assets.model.Marker;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.GameRules;
import dev.madang.world.Timer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One round, which the first team to 25 kills wins, or the one that leads after five minutes. Another follows. */
public final class Round extends GameRules<Warrior> {
    /** A line for everyone to read: a kill, or what a player said. */
    record Announce(Notice.Kind kind, Team team, String who, String text) {}

    static final int KILLS_TO_WIN = 25;
    private static final float SECONDS = 300;
    private static final float SECONDS_BETWEEN_ROUNDS = 8;
    private static final List<String> NAMES = List.of(
            "Haneul", "Bada", "Baram", "Byeol", "Dal", "Gureum", "Namu", "Sol", "Nuri", "Maru", "Bori", "Dodam",
            "Garam", "Iseul", "Noeul", "Saebom");

    @Replicated
    int number = 1;

    @Replicated
    int tigerKills;

    @Replicated
    int rabbitKills;

    @Replicated
    boolean over;

    /** The end of play, and after that the start of the next round. */
    @Replicated
    Timer clock = Timer.OVER;

    @Override
    protected int maxPlayers() {
        return NAMES.size();
    }

    @Override
    protected void beginPlay() {
        clock = world().timer(SECONDS);
        world().spawn(Courtyard.class);
    }

    @Override
    protected void onJoin(Warrior warrior) {
        if (warrior.name().matches("(Player|Bot) \\d+")) {
            warrior.setName(NAMES.get((warrior.number() - 1) % NAMES.size()));
        }
        // This runs for everyone at each round too, which evens out teams that players have left.
        if (size(warrior.team) > size(warrior.team.other()) + 1) {
            warrior.team = warrior.team.other();
        }
        warrior.beginRound();
        deploy(warrior);
    }

    @Override
    protected void tick() {
        if (over && clock.isOver(world())) {
            int next = number + 1;
            world().changeLevel(Round.class, round -> round.number = next);
        } else if (!over && (clock.isOver(world()) || Math.max(tigerKills, rabbitKills) >= KILLS_TO_WIN)) {
            over = true;
            clock = world().timer(SECONDS_BETWEEN_ROUNDS);
        }
    }

    /** Gives a player a new hero, at one of its team's spawn points. */
    void deploy(Warrior warrior) {
        List<Marker> points = Courtyard.SCENERY.markers("spawn_" + warrior.team.animal);
        Marker point = points.get(((warrior.number() - 1) / 2 + warrior.deaths) % points.size());
        warrior.possess(world().spawn(Hero.class, hero -> {
            hero.team = warrior.team;
            hero.transform().setPosition(point.position());
            hero.transform().setRotation(point.rotation());
        }));
        warrior.revive();
    }

    void countKill(Warrior killer, Warrior victim) {
        if (!over) {
            tigerKills += killer.team == Team.TIGERS ? 1 : 0;
            rabbitKills += killer.team == Team.RABBITS ? 1 : 0;
            killer.kills++;
            killer.abilities.apply(Stats.BOUNTY);
            send(new Announce(Notice.Kind.KILL, killer.team, killer.name(), victim.name()));
        }
    }

    /** Returns null for a draw. */
    @Nullable
    Team leader() {
        return tigerKills == rabbitKills ? null : tigerKills > rabbitKills ? Team.TIGERS : Team.RABBITS;
    }

    @Rpc(MULTICAST)
    void on(Announce announce) {
        world().spawn(Notice.class).line = announce;
    }

    long size(Team team) {
        return players().stream().filter(each -> each.team == team).count();
    }
}
