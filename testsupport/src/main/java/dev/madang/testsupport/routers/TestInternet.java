package dev.madang.testsupport.routers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.function.Executable;

/**
 * Public machines and homes, joined by a bridge in a namespace of its own. The real machine's network is never touched,
 * and no packet can reach it. Everything is IPv4.
 *
 * <p>It needs Linux, nftables, and root or sudo without a password; the test is skipped otherwise. Tag such a test with
 * {@link #TAG}, and run it with {@code ./mvnw verify -Prouters}. Use it from one thread.
 */
public final class TestInternet implements AutoCloseable {
    /** The JUnit tag of tests that use this class. */
    public static final String TAG = "routers";

    /** Miniupnpd maps nothing on a documentation range. These addresses are ours only inside the namespaces. */
    private static final String SUBNET = "11.0.0";
    /** Everybody's default route, which drops what it is given. */
    private static final String NOWHERE = SUBNET + ".1";

    private final List<Namespace> namespaces = new ArrayList<>();
    private final List<Home> homes = new ArrayList<>();
    private final Thread cleanUpAtExit = new Thread(this::deleteAll);
    private final Path folder;
    private final Namespace backbone;
    private int lastHost = 9;

    public TestInternet() {
        Root.need();
        Stream.of("ip", "ss", "nft").forEach(Root::program);
        try {
            folder = Files.createTempDirectory("madang-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Runtime.getRuntime().addShutdownHook(cleanUpAtExit);
        try {
            backbone = namespace();
            backbone.addBridge(NOWHERE);
        } catch (RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    /** Adds a machine with a public address and no firewall. */
    public Machine publicMachine() {
        Machine machine = new Machine(namespace(), nextAddress());
        plugIn(machine.namespace, machine.nextDevice(), machine.address());
        return machine;
    }

    /** Adds a home whose router has a public address. Each home has its own subnet of 192.168.0.0/16. */
    public Home home(Home.Nat nat) {
        return counted(publicRouter(nextHomeSubnet(), nat));
    }

    /** Adds a home whose router has an address in 100.64.0.0/10, behind a carrier's router. */
    public Home homeBehindCarrier(Home.Nat nat, Home.Nat carrierNat) {
        return counted(publicRouter("100.64.0", carrierNat).innerHome(nextHomeSubnet(), nat));
    }

    /** Drops everything between two homes, in silence. Their ways to all other machines stay open. */
    public void cut(Home one, Home other) {
        cutOneWay(one, other);
        cutOneWay(other, one);
    }

    public void cutOneWay(Home from, Home to) {
        to.dropFrom(from, true);
    }

    /** Undoes any cut between two homes. */
    public void restore(Home one, Home other) {
        one.dropFrom(other, false);
        other.dropFrom(one, false);
    }

    /** Returns how many packets from one home have reached the other's outermost router, let in or not. */
    public long packets(Home from, Home to) {
        return to.packetsFrom(from);
    }

    /** Ends every process that was started here, and removes the namespaces. */
    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(cleanUpAtExit);
        deleteAll();
    }

    synchronized Namespace namespace() {
        Namespace namespace = new Namespace(folder.getFileName() + "-" + namespaces.size(), folder);
        namespace.create();
        namespaces.add(namespace);
        namespace.bringUp();
        return namespace;
    }

    private Home publicRouter(String subnet, Home.Nat nat) {
        Namespace router = namespace();
        String address = nextAddress();
        plugIn(router, "wan", address);
        return new Home(this, router, address, subnet, nat, null);
    }

    private Home counted(Home home) {
        for (Home other : homes) {
            home.countFrom(other);
            other.countFrom(home);
        }
        homes.add(home);
        return home;
    }

    private void plugIn(Namespace namespace, String device, String address) {
        backbone.plugIn(namespace, device, address);
        namespace.ip("route add default via " + NOWHERE);
    }

    private String nextAddress() {
        return SUBNET + "." + ++lastHost;
    }

    private String nextHomeSubnet() {
        return "192.168." + (homes.size() + 1);
    }

    private synchronized void deleteAll() {
        List<Executable> steps = new ArrayList<>();
        namespaces.forEach(namespace -> steps.add(namespace::delete));
        namespaces.clear();
        steps.add(this::deleteFolder);
        // Each step runs even if one before it has failed.
        Assertions.assertAll("cleaning up", steps);
    }

    private void deleteFolder() throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        }
    }
}
