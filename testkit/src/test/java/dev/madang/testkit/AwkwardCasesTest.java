package dev.madang.testkit;

import static dev.madang.testkit.Park.ROUGH;
import static dev.madang.testkit.Workshop.logOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.testkit.Workshop.Bug;
import dev.madang.testkit.Workshop.Crack;
import dev.madang.testkit.Workshop.Glint;
import dev.madang.testkit.Workshop.Job;
import dev.madang.testkit.Workshop.Jobs;
import dev.madang.testkit.Workshop.Loot;
import dev.madang.testkit.Workshop.Sell;
import dev.madang.testkit.Workshop.Shield;
import dev.madang.testkit.Workshop.Sparkle;
import dev.madang.testkit.Workshop.Vault;
import dev.madang.testkit.Workshop.Worker;
import dev.madang.world.Controller;
import dev.madang.world.Ref;
import dev.madang.world.Snapshot;
import dev.madang.world.World;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AwkwardCasesTest {
    private final TestMatch match = new TestMatch(Workshop.class, ROUGH);
    private final World server = match.server();
    private final Jobs jobs = new Jobs();
    private final TestClient client = match.join(jobs);

    @BeforeEach
    void settle() {
        match.step(60);
    }

    private Worker worker() {
        return server.first(Worker.class);
    }

    private void outage(int ticks) {
        client.setConditions(ROUGH.loss(100));
        match.step(ticks);
        client.setConditions(ROUGH);
    }

    @Test
    void anInputThatChangesOnEveryTickCatchesUpAfterAnOutage() {
        jobs.counts = true;
        outage(24);
        match.step(120);
        long corrections = client.corrections();

        match.step(300);

        assertThat(client.corrections()).isEqualTo(corrections);
    }

    @Test
    void pressesEarlyInALongOutageStillCount() {
        jobs.queue.addAll(List.of(Job.COUNT, Job.REST, Job.REST, Job.REST, Job.COUNT));
        outage(80);
        match.step(120);
        assertThat(worker().count).isEqualTo(2);
    }

    @Test
    void aControllerThatFallsSilentIsNotTakenForALostOne() {
        jobs.silentWhenIdle = true;
        jobs.queue.addAll(List.of(Job.COUNT, Job.COUNT, Job.COUNT));
        match.step(90);

        assertThat(worker().count).isEqualTo(3);
        assertThat(client.corrections()).isZero();
    }

    @Test
    void theSecondOfTwoMessagesIsRefusedIfTheFirstGaveTheActorAway() {
        Loot mine = server.spawn(Loot.class, loot -> loot.setOwner(worker().player()));
        Loot hosts = server.spawn(Loot.class);
        hosts.setOwner(match.simulation().join(Controller.IDLE));
        match.step(60);

        for (Loot loot : List.of(client.copyOf(mine), hosts)) {
            loot.send(new Sell());
            loot.send(new Sell());
        }
        match.step(60);

        assertThat(logOf(server)).containsExactly("sold", "sold");
    }

    @Test
    void aMessageFindsAComponentThatCameOrWentInItsTick() {
        client.setConditions(ROUGH.loss(20));
        Ref<Loot> loot = Ref.to(server.spawn(Loot.class));
        for (int i = 0; i < 60; i++) {
            Shield shield = i % 2 == 0
                    ? loot.get(server).add(new Shield())
                    : loot.get(server).component(Shield.class);
            shield.strength = i;
            loot.get(server).send(new Crack(i));
            if (i % 2 == 1) {
                shield.remove();
            }
            match.step(3);
        }
        match.step(180);

        for (int i = 0; i < 60; i++) {
            // A component that is still there is as the last snapshot to arrive had it.
            assertThat(logOf(client.world()).get(i)).startsWith("crack " + i + " at " + (i % 2 == 1 ? i : ""));
        }
    }

    @Test
    void aMessageJustBeforeADespawnSeesTheActorsLastState() {
        Ref<Loot> loot = Ref.to(server.spawn(Loot.class));
        match.step(60);

        loot.get(server).worth = 777;
        loot.get(server).transform().translate(5, 0, 0);
        loot.get(server).send(new Sparkle(0));
        loot.get(server).despawn();
        client.stall(3);
        match.step(300);

        assertThat(logOf(client.world())).containsExactly("worth 777 at 5.0");
    }

    @Test
    void aSpawnThatWillBeUndoneDoesNotBeginOnTheClient() {
        jobs.queue.add(Job.DIG);
        match.step(60);

        assertThat(client.world().all(Loot.class)).hasSize(1);
        match.assertClientsAgree();
    }

    @Test
    void aLocalChildEndsWithAPredictedParent() {
        client.world().spawn(Glint.class).transform().setParent(client.player().pawn());
        worker().despawn();
        match.step(60);
        assertThat(client.world().all(Glint.class)).isEmpty();
    }

    @Test
    void aHiddenComponentDoesNotDisturbPredictedOnes() {
        worker().add(new Bug());
        jobs.queue.addAll(List.of(Job.DRESS, Job.REST, Job.DRESS));
        match.step(60);
        assertThat(client.corrections()).isZero();
    }

    @Test
    void aVisibleActorCannotHangFromAHiddenOne() {
        assertThatThrownBy(() -> worker().transform().setParent(server.spawn(Vault.class)))
                .hasMessageContaining("which other peers lack");
    }

    @Test
    void anIdThatARestoreFreedCanGoToAHiddenActor() {
        Snapshot before = match.simulation().capture();
        server.spawn(Loot.class);
        match.step(30);

        match.simulation().restore(before);
        server.spawn(Vault.class);
        match.step(60);

        assertThat(client.closedBecause()).isNull();
        match.assertClientsAgree();
    }

    @Test
    void predictionHoldsAtTheHighestTimeScale() {
        server.setTimeScale(20);
        jobs.counts = true;
        match.step(240);
        long corrections = client.corrections();

        match.step(60);

        assertThat(client.corrections() - corrections).isLessThan(5);
    }
}
