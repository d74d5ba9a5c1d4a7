package dev.madang.testsupport.routers;

import dev.madang.testsupport.Child;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The service on a home's router that opens ports when asked. */
public final class Miniupnpd {
    /** The protocols that it answers. */
    public enum Protocols {
        UPNP,
        PCP_AND_NAT_PMP,
        /** Miniupnpd has one switch for both, so the firewall drops NAT-PMP. */
        PCP,
        /** The firewall drops PCP. */
        NAT_PMP,
        ALL
    }

    /** A UDP port that the router forwards. */
    public record Mapping(int outsidePort, String insideAddress, int insidePort) {}

    private static final int SSDP_PORT = 1900;
    private static final int PCP_PORT = 5351;
    private static final Pattern RULE = Pattern.compile("dport (\\d+) .*dnat (?:ip )?to ([\\d.]+):(\\d+)");

    private final Namespace router;
    private final Protocols protocols;
    private final Path configuration;
    private @Nullable Child process;

    Miniupnpd(Namespace router, Protocols protocols, List<String> settings) {
        this.router = router;
        this.protocols = protocols;
        if (protocols == Protocols.PCP || protocols == Protocols.NAT_PMP) {
            int droppedVersion = protocols == Protocols.PCP ? 0 : 2;
            router.nft("add rule inet router input udp dport " + PCP_PORT + " @th,64,8 " + droppedVersion + " drop");
        }
        configuration = router.file("miniupnpd.conf");
        Namespace.write(configuration, """
                ext_ifname=wan
                listening_ip=lan
                enable_upnp=%s
                enable_natpmp=%s
                secure_mode=yes
                uuid=00000000-0000-4000-8000-000000000001
                upnp_table_name=router
                upnp_nat_table_name=router
                upnp_forward_chain=mapped_forward
                upnp_nat_chain=mapped_in
                upnp_nat_postrouting_chain=mapped_out
                %s
                """.formatted(
                        protocols == Protocols.UPNP || protocols == Protocols.ALL ? "yes" : "no",
                        protocols == Protocols.UPNP ? "no" : "yes",
                        String.join("\n", settings)));
    }

    /** Starts it again after {@link #stop}. */
    public void start() {
        stop();
        Child started = router.startAsRoot(
                Root.program("miniupnpd"),
                "-d",
                "-4",
                "-f",
                configuration.toString(),
                "-P",
                router.file("miniupnpd.pid").toString());
        process = started;
        int port = protocols == Protocols.UPNP ? SSDP_PORT : PCP_PORT;
        started.await("miniupnpd listening", () -> Optional.of(port).filter(router::listensOnUdp));
    }

    /** Kills it and forgets every mapping, as a power cut does. */
    public void stop() {
        if (process != null) {
            process.close();
            process = null;
            router.nft("flush chain inet router mapped_in; flush chain inet router mapped_out;"
                    + " flush chain inet router mapped_forward");
        }
    }

    /** Returns the mappings that the router's firewall holds now. */
    public List<Mapping> mappings() {
        return RULE.matcher(router.nft("list chain inet router mapped_in"))
                .results()
                .map(rule ->
                        new Mapping(Integer.parseInt(rule.group(1)), rule.group(2), Integer.parseInt(rule.group(3))))
                .toList();
    }

    /** Returns what it has printed since it was last started, or nothing while it is stopped. */
    public String log() {
        return process == null ? "" : process.errors();
    }
}
