package dev.madang.physics;

import dev.madang.internal.engine.Subsystem;
import dev.madang.math.Vec3;
import dev.madang.physics.internal.index.PhysicsSettings;
import dev.madang.state.Replicated;
import dev.madang.world.Component;
import dev.madang.world.Service;
import java.util.Arrays;
import java.util.List;

/** A world's gravity and layers. It is spawned by the first change to them, so most worlds have none. */
final class Settings extends Service implements PhysicsSettings {
    /** Only a component can ask to have a subsystem told of its actor. */
    static final class Link extends Component {
        Link() {
            Subsystem.link(this, link -> PhysicsSystem.of(link.world()));
        }
    }

    @Replicated
    Vec3 gravity = new Vec3(0, -9.81f, 0);

    /** For each layer, the mask of those that it passes through. */
    @Replicated
    final int[] ignored = new int[Layers.COUNT];

    @Replicated
    final String[] names = new String[Layers.COUNT];

    Settings() {
        Arrays.fill(names, "");
        names[0] = "Default";
        add(new Link());
    }

    @Override
    public Vec3 gravity() {
        return gravity;
    }

    @Override
    public int ignoredBy(int layer) {
        return ignored[layer];
    }

    @Override
    public List<String> layerNames() {
        return List.of(names);
    }
}
