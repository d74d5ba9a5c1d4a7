package dev.madang.physics.internal.dynamics;

import dev.madang.internal.engine.Subsystem;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.internal.bridge.BodyBridge;
import dev.madang.physics.internal.geometry.Narrowphase;
import dev.madang.physics.internal.geometry.Rounding;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.index.Nodes;
import dev.madang.world.Actor;
import dev.madang.world.Transform;

/**
 * Moves the awake bodies through one tick. Contacts are found once, and then solved as soft constraints over several
 * substeps. The number of passes is fixed and constraints go in order of id, so an island moves the same, bit for bit,
 * whatever else is simulated.
 */
public final class Dynamics {
    private static final int SUBSTEPS_A_SECOND = 240;
    /** In metres a second, for the fastest point of a body. */
    private static final float STILL_SPEED = 0.01f;

    /** Far beyond any speed that a game means, and far short of where floats overflow. */
    private static final float ABSURD = 1e9f;

    public final Islands islands;
    public final ContactFinder finder;
    public final Carriers carriers;

    private final Subsystem.Host host;
    private final ColliderIndex index;
    private final SleepStamps surroundings;
    private final SolverBodies motion = new SolverBodies();
    private final ContactSolver contacts;
    private final JointSolver joints;
    private final TunnelingGuard tunnelingGuard;
    private final Seams seams;
    private final Batches batches = new Batches();
    private final float deltaTime;
    private final int substeps;
    private final int ticksToSleep;

    /** {@code ground} is an actor in no world, which stands for the world at the far end of a joint. */
    public Dynamics(Subsystem.Host host, ColliderIndex index, Narrowphase narrowphase, Actor ground) {
        this.host = host;
        this.index = index;
        int tickRate = host.world().tickRate();
        deltaTime = host.world().deltaTime();
        // An even number, since they alternate in direction.
        substeps = 2 * ((SUBSTEPS_A_SECOND / 2 + tickRate - 1) / tickRate);
        ticksToSleep = (tickRate + 1) / 2;
        surroundings = new SleepStamps(index);
        carriers = new Carriers(index, deltaTime);
        islands = new Islands(index, surroundings);
        finder = new ContactFinder(narrowphase, deltaTime);
        contacts = new ContactSolver(motion, substep(), deltaTime);
        joints = new JointSolver(index, new Node(host, ground), motion, substep());
        tunnelingGuard = new TunnelingGuard(index, narrowphase);
        seams = new Seams(narrowphase, deltaTime);
    }

    /** The index must be up to date, and is again afterwards. */
    public void step() {
        carriers.start();
        islands.gather();
        motion.begin(deltaTime);
        finder.count = 0;

        batches.forEach(islands.bodies, islands.groups, this::simulate);
        storeTheRest(islands.bodies);
        carriers.finish();
        index.refresh();
        putToSleep(islands.bodies);
        index.refresh();
    }

    private float substep() {
        return deltaTime / (float) substeps;
    }

    /** Impulses are kept between steps as for the usual substep, since the next refinement may differ. */
    private void simulate(Nodes batch, int refinement) {
        motion.beginBatch(substep() / (float) refinement);
        contacts.setSubstep(substep() / (float) refinement);
        for (int i = 0; i < batch.size(); i++) {
            Node node = batch.get(i);
            node.slot = node.dynamic ? addDynamic(node, node.body()) : motion.add(node.velocity, node.spin);
            if (node.driven) {
                node.topSlot = motion.add(node.velocity.plus(node.topVelocity), node.spin);
            }
        }
        int firstContact = finder.count;
        for (int i = 0; i < batch.size(); i++) {
            prepareContacts(batch.get(i));
        }
        joints.prepare(batch, refinement);
        for (int i = 0; i < substeps * refinement; i++) {
            solveSubstep(firstContact, i % 2 == 1);
        }
        contacts.finish(finder.contacts, firstContact, finder.count);
        for (int i = firstContact; i < finder.count; i++) {
            finder.contacts[i].scaleImpulses((float) refinement);
        }
        joints.store();
        for (int i = 0; i < batch.size() && batch.get(i).dynamic; i++) {
            storeDynamic(batch.get(i));
        }
        finder.keepOnlyHeard(firstContact);
    }

    private int addDynamic(Node node, Body body) {
        Vec3 spin = BodyBridge.INSTANCE.spin(body);
        node.inertia.orient(node.pose, body);
        // A hinge would take the torque back out, and some of the energy with it.
        if (!body.isPlanar() && node.inertia.tumbles(spin, deltaTime) && !index.links.isJoined(node)) {
            spin = node.inertia.tumbled(node.rotation(), spin, deltaTime);
        }
        return motion.add(node, body, spin, index.settings().gravity());
    }

    private void prepareContacts(Node node) {
        node.firstContact = finder.count;
        for (Fixture fixture : node.fixtures) {
            for (int i = fixture.firstCandidate; i < fixture.endCandidate; i++) {
                finder.find(fixture, islands.candidates[i]);
            }
        }
        finder.count = seams.dropGhosts(finder.contacts, node.firstContact, finder.count);
        node.endContact = finder.count;
        for (int i = node.firstContact; i < node.endContact; i++) {
            contacts.prepare(finder.contacts[i]);
            WarmStart.load(finder.contacts[i], BodyBridge.INSTANCE.contacts(node.body()));
            finder.contacts[i].scaleImpulses(1 / (float) node.refinement);
        }
    }

    private void solveSubstep(int firstContact, boolean backwards) {
        motion.accelerate();
        joints.warmStart();
        for (int i = firstContact; i < finder.count; i++) {
            contacts.warmStart(finder.contacts[i]);
        }
        solve(firstContact, true, backwards);
        motion.advance();
        joints.rebuild();
        solve(firstContact, false, backwards);
    }

    private void solve(int firstContact, boolean recover, boolean backwards) {
        joints.solve(recover);
        for (int i = firstContact; i < finder.count; i++) {
            contacts.solve(finder.contacts[i], recover, backwards);
        }
    }

    /** A child's pose has to wait for its parent's, which may be in a later batch. */
    private void storeDynamic(Node node) {
        if (hasOverflowed(node)) {
            halt(node);
        } else if (node.depth == 0) {
            storePose(node);
            storeMotion(node, node.body());
        } else {
            host.touch(node.actor);
            storeMotion(node, node.body());
            return;
        }
        node.slot = SolverBodies.AT_REST;
    }

    /** Goes from parents to children, since a child's transform is relative to its parent's new one. */
    private void storeTheRest(Nodes bodies) {
        int deepest = 0;
        for (int depth = 0; depth <= deepest; depth++) {
            for (int i = 0; i < bodies.size(); i++) {
                Node node = bodies.get(i);
                deepest = Math.max(deepest, node.depth);
                if (node.depth == depth && node.slot != SolverBodies.AT_REST) {
                    if (node.dynamic) {
                        storePose(node);
                    } else {
                        storeKinematic(node);
                    }
                    node.slot = SolverBodies.AT_REST;
                }
            }
        }
    }

    private void storeKinematic(Node node) {
        islands.keepAwake(node);
        if (node.driven) {
            return;
        }
        if (hasOverflowed(node)) {
            halt(node);
        } else {
            storePose(node);
            BodyBridge.INSTANCE.arrive(node.body());
        }
    }

    private boolean hasOverflowed(Node node) {
        SolverBody solved = motion.at(node.slot);
        return !(node.inertia.centre.length() + solved.speed() + solved.spinRate() + solved.distance() + solved.angle()
                < ABSURD);
    }

    /** One absurd value, which a client may have chosen, spreads to all that its body touches. None of it may be kept. */
    private void halt(Node node) {
        BodyBridge.INSTANCE.halt(node.body(), node.joints);
        islands.keepAwake(node);
    }

    private void storePose(Node node) {
        SolverBody solved = motion.at(node.slot);
        Vec3 shift = solved.shift();
        float share = node.dynamic ? tunnelingGuard.allowedShare(node, shift.x(), shift.y(), shift.z()) : 1;
        boolean turned = solved.angle() > 0;
        Quat rotation = solved.turn().times(node.rotation());
        Vec3 centre = node.inertia.centre;

        Body body = node.body();
        Vec3 move = shift.times(share)
                .plus(node.rotation().rotate(centre).minus(rotation.rotate(centre)))
                .plus(BodyBridge.INSTANCE.remainder(body));
        Vec3 position = new Vec3(
                node.pose.x + move.x(), node.pose.y + move.y(), node.pose.z + (body.isPlanar() ? 0 : move.z()));
        Transform transform = node.actor.transform();
        Actor parent = node.depth == 0 ? null : host.parentOf(node.actor);
        if (parent != null) {
            transform.setPosition(parent.transform().toLocal(position));
            transform.setWorldRotation(rotation);
        } else {
            transform.setPosition(position.x(), position.y(), position.z());
            if (turned) {
                transform.setRotation(rotation);
            }
        }
        BodyBridge.INSTANCE.setRemainder(body, Rounding.lost(node.pose.x, node.pose.y, node.pose.z, move));
    }

    /** The actor must have been touched. Storing its pose tells the index. */
    private void storeMotion(Node node, Body body) {
        SolverBody solved = motion.at(node.slot);

        int[] impulses = WarmStart.store(
                finder.contacts, node.firstContact, node.endContact, BodyBridge.INSTANCE.contacts(body));
        BodyBridge.INSTANCE.endStep(body, solved.velocity(), solved.spin(), impulses);
        // Being pushed out of an overlap is a move with no velocity.
        float radius = node.inertia.radius;
        float speed = solved.speed() + radius * solved.spinRate();
        float moved = solved.distance() + radius * solved.angle();
        boolean still = body.isSleepAllowed() && speed < STILL_SPEED && moved < STILL_SPEED * deltaTime;
        int stillTicks = still ? Math.min(BodyBridge.INSTANCE.stillTicks(body) + 1, ticksToSleep) : 0;
        BodyBridge.INSTANCE.setStillTicks(body, stillTicks);
        if (stillTicks < ticksToSleep) {
            islands.keepAwake(node);
        }
    }

    private void putToSleep(Nodes bodies) {
        for (int i = 0; i < bodies.size(); i++) {
            Node node = bodies.get(i);
            if (!islands.isKeptAwake(node)) {
                BodyBridge.INSTANCE.sleep(node.body(), surroundings.stampOf(node));
            }
        }
    }
}
