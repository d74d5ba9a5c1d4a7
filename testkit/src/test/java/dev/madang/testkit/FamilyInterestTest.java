package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.Prairie.Bush;
import dev.madang.testkit.Prairie.Post;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.Ref;
import dev.madang.world.World;
import org.junit.jupiter.api.Test;

/** Interest where actors are attached to one another. A bush is seen within 50 m, and a post from anywhere. */
class FamilyInterestTest {
    private final TestMatch match = new TestMatch(Prairie.class, Conditions.lag(100));
    private final World server = match.server();
    private final TestClient client = match.join(Controller.IDLE);

    @Test
    void aNearbyChildKeepsItsRadiusUnderAParentThatAllSee() {
        Ref<Post> train = spawn(Post.class, 0);
        Ref<Bush> bush = attach(spawn(Bush.class, 5000), train);
        match.step(30);
        assertThat(bush.get(client.world())).isNull();

        train.get(server).transform().setPosition(new Vec2(-4990, 0));
        match.step(30);
        assertThat(bush.get(client.world())).isNotNull();

        rideTo(-500);
        assertThat(bush.get(client.world())).isNull();
    }

    @Test
    void aChildJoinsAParentThatIsKeptBeyondItsRadius() {
        Ref<Bush> bush = spawn(Bush.class, 49);
        match.step(30);
        rideTo(-3);
        rideTo(-4);

        Ref<Post> post = attach(spawn(Post.class, 49), bush);
        match.step(30);
        rideTo(48);

        assertThat(post.get(client.world())).isNotNull();
    }

    @Test
    void aChildDoesNotComeAheadOfItsParent() {
        Ref<Bush> bush = spawn(Bush.class, 50.5f);
        match.step(30);
        rideTo(1);

        Ref<Post> post = attach(spawn(Post.class, 50.5f), bush);
        match.step(30);
        rideTo(-5000);

        assertThat(post.get(client.world())).isNull();
    }

    @Test
    void anOwnedChildComesWithItsParent() {
        Ref<Post> post = attach(spawn(Post.class, 5001), spawn(Bush.class, 5000));
        post.get(server).setOwner(Ref.to(client.player()).get(server));
        match.step(30);
        assertThat(post.get(client.world())).isNull();

        rideTo(4990);

        assertThat(post.get(client.world()).transform().worldPosition().x()).isEqualTo(5001);
    }

    private <T extends Actor> Ref<T> spawn(Class<T> type, float x) {
        return Ref.to(server.spawn(type, actor -> actor.transform().setPosition(new Vec2(x, 0))));
    }

    private <T extends Actor> Ref<T> attach(Ref<T> child, Ref<? extends Actor> parent) {
        child.get(server).transform().setParent(parent.get(server));
        return child;
    }

    private void rideTo(float x) {
        Prairie.riderOf(client, match).transform().setPosition(new Vec2(x, 0));
        match.step(30);
    }
}
