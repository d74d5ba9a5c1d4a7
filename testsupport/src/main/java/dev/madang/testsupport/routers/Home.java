package dev.madang.testsupport.routers;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A router that translates addresses and drops new connections from outside, and the network behind it. */
public final class Home {
    /** How a router picks outside ports. */
    public enum Nat {
        /** Keeps the inside port if it is free, so holes can be punched. */
        ORDINARY("masquerade"),
        /** Picks a random port for each destination. */
        STRICT("masquerade fully-random");

        private final String rule;

        Nat(String rule) {
            this.rule = rule;
        }
    }

    private static final String RULES = """
            table inet router {
                set cut { type ipv4_addr; }
                chain arrivals {
                    type filter hook prerouting priority raw;
                    iifname "wan" ip saddr @cut drop
                    iifname "wan" jump counted
                }
                chain counted {}
                chain mapped_in {}
                chain mapped_out {}
                chain mapped_forward {}
                chain input {
                    type filter hook input priority filter;
                    iifname "wan" ct state != { established, related } drop
                }
                chain forward {
                    type filter hook forward priority filter; policy drop;
                    ct state { established, related } accept
                    iifname "lan" accept
                    jump mapped_forward
                }
                chain prerouting {
                    type nat hook prerouting priority dstnat;
                    jump mapped_in
                }
                chain postrouting {
                    type nat hook postrouting priority srcnat;
                    jump mapped_out
                    oifname "wan" %s
                }
            }
            """;

    private final TestInternet internet;
    private final Namespace router;
    private final String subnet;
    private final String wanAddress;
    private final @Nullable Home carrier;
    private int lastHost = 9;

    /** Takes a router whose interface "wan" is plugged in, and the first three numbers of the inside addresses. */
    Home(TestInternet internet, Namespace router, String wanAddress, String subnet, Nat nat, @Nullable Home carrier) {
        this.internet = internet;
        this.router = router;
        this.wanAddress = wanAddress;
        this.subnet = subnet;
        this.carrier = carrier;
        router.addBridge(gateway());
        router.run(RULES.formatted(nat.rule), Root.program("nft"), "-f", "-");
        router.forward(true);
    }

    /** Returns the address that the internet sees, which is the carrier's if there is one. */
    public String outsideAddress() {
        return outermost().wanAddress;
    }

    /** Returns the router's inside address. */
    public String gateway() {
        return subnet + ".1";
    }

    /** Adds a machine to this home's network. */
    public Machine machine() {
        Machine machine = new Machine(internet.namespace(), nextAddress());
        router.plugIn(machine.namespace, machine.nextDevice(), machine.address());
        machine.namespace.ip("route add default via " + gateway());
        return machine;
    }

    /** Gives a machine one more interface, on this home's network, and returns its address there. */
    public String connect(Machine machine) {
        String address = nextAddress();
        router.plugIn(machine.namespace, machine.nextDevice(), address);
        return address;
    }

    /** Returns the router as a machine, on which a test can run a service of its own. */
    public Machine router() {
        return new Machine(router, gateway());
    }

    /** Starts miniupnpd on the router, with more lines for its configuration, and waits until it listens. */
    public Miniupnpd startMiniupnpd(Miniupnpd.Protocols protocols, String... settings) {
        Miniupnpd daemon = new Miniupnpd(router, protocols, List.of(settings));
        daemon.start();
        return daemon;
    }

    Home innerHome(String innerSubnet, Nat nat) {
        Namespace inner = internet.namespace();
        String address = nextAddress();
        router.plugIn(inner, "wan", address);
        inner.ip("route add default via " + gateway());
        return new Home(internet, inner, address, innerSubnet, nat, this);
    }

    void dropFrom(Home sender, boolean drop) {
        String element = " element inet router cut { " + sender.outsideAddress() + " };";
        // Adding first lets a delete succeed when nothing was cut.
        outermost().router.nft("add" + element + (drop ? "" : "delete" + element));
    }

    void countFrom(Home sender) {
        outermost().router.nft("add rule inet router counted ip saddr " + sender.outsideAddress() + " counter");
    }

    long packetsFrom(Home sender) {
        Matcher counter = Pattern.compile(Pattern.quote(" " + sender.outsideAddress()) + " counter packets (\\d+)")
                .matcher(outermost().router.nft("list chain inet router counted"));
        return counter.find() ? Long.parseLong(counter.group(1)) : 0;
    }

    private Home outermost() {
        return carrier == null ? this : carrier;
    }

    private String nextAddress() {
        return subnet + "." + ++lastHost;
    }
}
