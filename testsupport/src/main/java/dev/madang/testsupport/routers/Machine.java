package dev.madang.testsupport.routers;

import dev.madang.testsupport.Child;
import java.nio.file.Path;
import java.util.List;

/** A computer in a {@link TestInternet}. It has its own network, and shares the files of the real one. */
public final class Machine {
    final Namespace namespace;
    private final String address;
    private int devices;

    Machine(Namespace namespace, String address) {
        this.namespace = namespace;
        this.address = address;
    }

    /** Returns the IPv4 address of its first interface. */
    public String address() {
        return address;
    }

    /** Starts a command on this machine, as the test's own user. It ends with the internet at the latest. */
    public Child run(ProcessBuilder command) {
        return namespace.start(command);
    }

    /** Starts coturn on this machine's address, and waits until it listens. The arguments override the file. */
    public Coturn startCoturn(Path configuration, String... arguments) {
        Coturn coturn = new Coturn(this, configuration, List.of(arguments));
        coturn.start();
        return coturn;
    }

    /** Gives its first interface an IPv6 address and a default route. It reaches the machines on its own link that have one too. */
    public void addIpv6(String ipv6) {
        namespace.ip("addr add " + ipv6 + "/64 dev eth0 nodad", "route add ::/0 dev eth0");
    }

    String nextDevice() {
        return "eth" + devices++;
    }
}
