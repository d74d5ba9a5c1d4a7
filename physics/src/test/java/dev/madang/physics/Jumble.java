package dev.madang.physics;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import dev.madang.world.Actor;
import dev.madang.world.RandomStream;
import java.util.List;

/** Seeded random scenes. */
final class Jumble {
    /** Sums up all that it hears, in order, so that events are part of the state hash. */
    static final class Witness extends Thing implements ContactListener {
        long heard;

        private void note(int kind, long what) {
            heard = heard * 1_000_003 + what * 8 + kind;
        }

        @Override
        public void onCollisionEnter(Collision collision) {
            note(1, Float.floatToIntBits(collision.impulse()));
        }

        @Override
        public void onCollisionStay(Collision collision) {
            note(2, collision.other().actor().id());
        }

        @Override
        public void onCollisionExit(Parting parting) {
            note(3, parting.otherActor().id());
        }

        @Override
        public void onTriggerEnter(Overlap overlap) {
            note(4, overlap.other().actor().id());
        }

        @Override
        public void onTriggerStay(Overlap overlap) {
            note(5, overlap.other().actor().id());
        }

        @Override
        public void onTriggerExit(Parting parting) {
            note(6, parting.otherActor().id());
        }
    }

    /** Now and then does one of the things that a game might, to one of the things. */
    static final class Meddler extends Actor {
        @Override
        protected void tick() {
            List<Thing> things = random().chance(0.04f) ? world().all(Thing.class) : List.of();
            if (things.size() < 3) {
                return;
            }
            Thing thing = things.get(1 + random().nextInt(things.size() - 1));
            Thing other = things.get(random().nextInt(things.size()));
            Body body = thing.find(Body.class);
            switch (random().nextInt(8)) {
                case 0 -> thing.despawn();
                case 1 -> thing.transform().translate(random().inSphere(1));
                case 2 -> thing.collider.setEnabled(!thing.collider.isEnabled());
                case 3 -> thing.collider.setTrigger(!thing.collider.isTrigger());
                case 4 ->
                    Lab.place(world(), Witness.class, shape(random()), new Vec3(0, 4, 0))
                            .add(new Body());
                case 5 -> {
                    if (other != thing && body != null && other.at().distanceTo(thing.at()) < 4) {
                        thing.add(new DistanceJoint()).connect(other, thing.at(), other.at());
                    }
                }
                default -> {
                    if (body != null) {
                        body.setType(List.of(Body.Type.values()).get(random().nextInt(3)));
                    }
                }
            }
        }
    }

    private Jumble() {}

    static Shape shape(RandomStream random) {
        return switch (random.nextInt(5)) {
            case 0 -> Shape.sphere(random.between(0.2f, 0.6f));
            case 1 -> Shape.capsule(0.25f, random.between(0.6f, 1.5f));
            case 2 -> Shape.hull(BodyTest.GEM);
            default -> Shape.box(new Vec3(random.between(0.3f, 1.2f), random.between(0.3f, 1.2f), 0.8f));
        };
    }

    static Quat rotation(RandomStream random) {
        return Quat.axisAngle(random.inSphere(1), random.between(0, 360));
    }

    /** Drops things around a point, thinly enough that they form several islands. */
    static void scatter(Lab lab, RandomStream random, int count, float x) {
        for (int i = 0; i < count; i++) {
            Vec3 at = new Vec3(x + random.between(-4, 4), random.between(0.8f, 3), random.between(-2, 2));
            Class<? extends Thing> type = i % 2 == 0 ? Witness.class : Thing.class;
            Thing thing = Lab.place(lab.world, type, shape(random), at);
            thing.transform().setRotation(rotation(random));
            thing.collider.setRestitution(i % 5 == 0 ? 0.5f : 0).setTrigger(i % 8 == 6);
            if (i % 8 < 6) {
                thing.add(new Body()).setMass(random.between(1, 5)).setDamping(0.3f, 3);
            }
        }
    }
}
