package dev.madang.benchmarks.physics;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import dev.madang.math.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.logging.Level;

/** {@link Columns} in Bullet, with its default solver and its fastest broad phase for moving bodies. */
final class BulletColumns {
    static {
        // It would log each body that it creates.
        PhysicsRigidBody.logger2.setLevel(Level.WARNING);
        loadNativeLibrary();
    }

    final PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    final List<PhysicsRigidBody> boxes = new ArrayList<>();

    BulletColumns() {
        add(new BoxCollisionShape(vector(Columns.GROUND_SIZE.times(0.5f))), 0, Columns.GROUND_CENTRE);
        BoxCollisionShape cube = new BoxCollisionShape(0.5f);
        for (int i = 0; i < Columns.COUNT; i++) {
            PhysicsRigidBody box = add(cube, 1, Columns.start(i));
            box.setEnableSleep(false);
            boxes.add(box);
        }
    }

    static Vector3f vector(Vec3 v) {
        return new Vector3f(v.x(), v.y(), v.z());
    }

    /** Runs exactly one step, with no interpolation and no callbacks. */
    void step() {
        space.update(1f / 60, 0);
    }

    List<Vec3> positions() {
        return boxes.stream()
                .map(box -> box.getPhysicsLocation(new Vector3f()))
                .map(at -> new Vec3(at.x, at.y, at.z))
                .toList();
    }

    private PhysicsRigidBody add(BoxCollisionShape shape, float mass, Vec3 at) {
        PhysicsRigidBody body = new PhysicsRigidBody(shape, mass);
        body.setPhysicsLocation(vector(at));
        space.addCollisionObject(body);
        return body;
    }

    private static void loadNativeLibrary() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String name = System.mapLibraryName("bulletjme");
        String resource = "/native/%s/%s/%s"
                .formatted(
                        system.contains("mac") ? "osx" : system.contains("windows") ? "windows" : "linux",
                        System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x86_64",
                        name);
        try (InputStream in = BulletColumns.class.getResourceAsStream(resource)) {
            Path file = Files.createTempFile("madang-", name);
            file.toFile().deleteOnExit();
            Files.copy(
                    Objects.requireNonNull(in, "Libbulletjme has no " + resource),
                    file,
                    StandardCopyOption.REPLACE_EXISTING);
            System.load(file.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
