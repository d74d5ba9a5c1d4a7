package dev.madang.internet.internal.mapping;

import static dev.madang.testsupport.routers.Home.Nat.ORDINARY;
import static dev.madang.testsupport.routers.Home.Nat.STRICT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internet.internal.mapping.OddRouter.Habit;
import dev.madang.testsupport.Await;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.routers.Home;
import dev.madang.testsupport.routers.Machine;
import dev.madang.testsupport.routers.Miniupnpd;
import dev.madang.testsupport.routers.Miniupnpd.Mapping;
import dev.madang.testsupport.routers.Miniupnpd.Protocols;
import dev.madang.testsupport.routers.TestInternet;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag(TestInternet.TAG)
class PortMappingTest {
    private static final int PORT = 47_842;
    private static final String SELDOM = "600000";
    private static final String OFTEN = "200";

    @AutoClose
    private final TestInternet internet = new TestInternet();

    private final Home home = internet.home(STRICT);
    private final Machine machine = home.machine();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @EnumSource(names = {"UPNP", "PCP", "NAT_PMP", "ALL"})
    void aStrangerReachesThePortUntilItIsClosed(Protocols protocols) {
        Miniupnpd router = home.startMiniupnpd(protocols);
        Child host = host(machine, SELDOM);
        assertThat(result(host)).isEqualTo(home.outsideAddress() + ":" + PORT);
        assertThat(router.mappings()).containsExactly(new Mapping(PORT, machine.address(), PORT));
        assertReached(host, PORT);

        host.terminate();
        assertThat(router.mappings()).isEmpty();
        assertThat(host.errors()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"UPNP", "PCP", "NAT_PMP"})
    void aTakenPortIsLeftToItsHolder(Protocols protocols) {
        Miniupnpd router = home.startMiniupnpd(protocols);
        Machine neighbour = home.machine();
        result(host(neighbour, SELDOM));
        Child host = host(machine, SELDOM);
        int outsidePort = portOf(result(host));
        assertThat(outsidePort).isNotEqualTo(PORT);
        assertReached(host, outsidePort);

        host.terminate();
        assertThat(router.mappings()).containsExactly(new Mapping(PORT, neighbour.address(), PORT));
    }

    @ParameterizedTest
    @EnumSource(names = {"UPNP", "PCP", "NAT_PMP"})
    void theMappingComesBackAfterTheRouterRestarts(Protocols protocols) {
        Miniupnpd router = home.startMiniupnpd(protocols);
        Child host = host(machine, OFTEN);
        result(host);
        router.stop();
        assertThat(router.mappings()).isEmpty();
        router.start();
        Await.until("the mapping", router::mappings, List.of(new Mapping(PORT, machine.address(), PORT))::equals);
        assertReached(host, PORT);

        host.terminate();
        assertThat(router.mappings()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"UPNP", "PCP", "NAT_PMP"})
    void closingSparesAMachineThatGotThePortAfterARestart(Protocols protocols) {
        Miniupnpd router = home.startMiniupnpd(protocols, "http_port=5000");
        Child host = host(machine, SELDOM);
        result(host);
        router.start();
        Machine neighbour = home.machine();
        result(host(neighbour, SELDOM));

        host.terminate();
        assertThat(router.mappings()).containsExactly(new Mapping(PORT, neighbour.address(), PORT));
    }

    @Test
    void aShortLeaseIsRenewed() {
        Miniupnpd router = home.startMiniupnpd(Protocols.PCP, "min_lifetime=2", "max_lifetime=3");
        Child host = host(machine, SELDOM);
        result(host);
        // The neighbour's lease starts later and is not renewed, so its end shows that the host's first one is over.
        Child neighbour = host(home.machine(), SELDOM);
        result(neighbour);
        neighbour.close();
        assertThat(router.mappings()).hasSize(2);
        Await.until("one lease to end", router::mappings, mappings -> mappings.size() < 2);

        assertThat(router.mappings()).containsExactly(new Mapping(PORT, machine.address(), PORT));
        assertReached(host, PORT);
    }

    @Test
    void aSilentRouterIsNamed() {
        assertThat(result(host(machine, SELDOM)))
                .isEqualTo("[NO_PORT_MAPPING] the router at 192.168.1.1 does not answer UPnP, PCP or NAT-PMP");
    }

    @Test
    void aUpnpRefusalIsNamed() {
        home.startMiniupnpd(Protocols.UPNP, "deny 0-65535 0.0.0.0/0 0-65535");
        assertThat(result(host(machine, SELDOM)))
                .isEqualTo("[NO_PORT_MAPPING] the router refused to open a port (UPnP error 606)");
    }

    /** A rule that denies all would not do here: miniupnpd then tries and logs every port before it answers. */
    @Test
    void aPcpRefusalIsNamed() {
        Home shared = internet.homeBehindCarrier(ORDINARY, STRICT);
        shared.startMiniupnpd(Protocols.PCP);
        assertThat(result(host(shared.machine(), SELDOM)))
                .startsWith("[NO_PORT_MAPPING] the router refused to open a port (PCP result");
    }

    @ParameterizedTest
    @EnumSource(names = {"UPNP", "ALL"})
    void aRouterBehindACarriersIsOfNoUse(Protocols protocols) {
        Home shared = internet.homeBehindCarrier(ORDINARY, STRICT);
        Miniupnpd router = shared.startMiniupnpd(protocols);
        assertThat(result(host(shared.machine(), SELDOM))).startsWith("[SHARED_ADDRESS] the router is behind another");
        assertThat(router.mappings()).isEmpty();
    }

    /** In these protocols, miniupnpd answers the same as when it is offline. */
    @Test
    void aRouterThatHidesItsSharedAddressGivesNoMapping() {
        Home shared = internet.homeBehindCarrier(ORDINARY, STRICT);
        Miniupnpd router = shared.startMiniupnpd(Protocols.PCP_AND_NAT_PMP);
        assertThat(result(host(shared.machine(), SELDOM)))
                .isEqualTo("[NO_PORT_MAPPING] the router has no public address (it is offline, or behind another one)");
        assertThat(router.mappings()).isEmpty();
    }

    @Test
    void aPcpMappingOnASharedAddressIsGivenBack() {
        Child router = home.router().run(Child.java(OddRouter.Pcp.class));
        router.awaitLine("ready");
        assertThat(result(host(machine, SELDOM)))
                .isEqualTo("[SHARED_ADDRESS] the router is behind another one (its outside address is 100.64.0.10)");
        assertThat(router.output().lines().distinct()).containsExactly("ready", "lease 600", "lease 0");
    }

    @Test
    void aUpnpLeaseIsRenewed() {
        Child router = oddRouter(Habit.NONE);
        host(machine, OFTEN);
        List<String> lines =
                Await.until("a renewal", () -> router.output().lines().toList(), all -> all.size() > 3);
        assertThat(lines.subList(1, 3)).containsOnly("added " + PORT + " for 600");
    }

    @Test
    void aRouterThatTellsItsSharedAddressIsAskedForNothing() {
        Child router = oddRouter(Habit.PRIVATE_ADDRESS);
        assertThat(result(host(machine, SELDOM)))
                .isEqualTo("[SHARED_ADDRESS] the router is behind another one (its outside address is 100.64.0.10)");
        assertThat(router.output().lines()).containsExactly("ready");
    }

    @Test
    void aPermanentLeaseIsTakenIfThereIsNoOther() {
        Child router = oddRouter(Habit.PERMANENT_LEASES_ONLY);
        Child host = host(machine, SELDOM);
        assertThat(result(host)).isEqualTo("203.0.113.7:" + PORT);
        host.terminate();
        assertThat(router.output().lines()).containsExactly("ready", "added " + PORT + " for 0", "deleted " + PORT);
    }

    @Test
    void aPortIsNotStolenWhereTheRouterWouldAllowIt() {
        Child router = oddRouter(Habit.PORT_TAKEN);
        Child host = host(machine, SELDOM);
        int other = portOf(result(host));
        host.terminate();
        assertThat(other).isNotEqualTo(PORT);
        assertThat(router.output().lines()).containsExactly("ready", "added " + other + " for 600", "deleted " + other);
    }

    @Test
    void aPortForwardedByHandIsUsedAndKept() {
        Child router = oddRouter(Habit.FORWARDED_BY_HAND);
        Child host = host(machine, SELDOM);
        assertThat(portOf(result(host))).isEqualTo(PORT);
        host.terminate();
        assertThat(router.output().lines()).containsExactly("ready");
    }

    @Test
    void anInterruptLeavesNoMapping() {
        Child router = oddRouter(Habit.NEVER_CONFIRMS);
        assertThat(result(machine.run(Child.java(MappingHost.class, "" + PORT, SELDOM, cue()))))
                .isEqualTo("interrupted");
        assertThat(router.output().lines()).containsExactly("ready", "added " + PORT + " for 600", "deleted " + PORT);
    }

    @Test
    void aRequestThatTimesOutLeavesNoMapping() {
        Child router = oddRouter(Habit.NEVER_CONFIRMS);
        assertThat(result(host(machine, SELDOM)))
                .isEqualTo("[NO_PORT_MAPPING] the router's UPnP answer did not come in time");
        assertThat(router.output().lines()).endsWith("deleted " + PORT);
    }

    @ParameterizedTest
    @EnumSource(names = {"REDIRECTS", "ENDLESS_DESCRIPTION"})
    void aBadDescriptionIsRefused(Habit habit) {
        oddRouter(habit);
        assertThat(result(host(machine, SELDOM)))
                .isEqualTo("[NO_PORT_MAPPING] the router's UPnP answer cannot be read");
    }

    private Child oddRouter(Habit habit) {
        Child router = home.router()
                .run(Child.java(OddRouter.class, home.gateway(), habit.name(), cue(), machine.address(), "" + PORT));
        router.awaitLine("ready");
        return router;
    }

    private String cue() {
        return folder.resolve("cue").toString();
    }

    private void assertReached(Child host, int outsidePort) {
        Machine stranger = internet.publicMachine();
        stranger.run(Child.java(MappingHost.Visitor.class, home.outsideAddress(), "" + outsidePort));
        assertThat(host.awaitLine("heard")).endsWith(stranger.address());
    }

    private static Child host(Machine machine, String renewalMillis) {
        return machine.run(Child.java(MappingHost.class, "" + PORT, renewalMillis));
    }

    private static String result(Child host) {
        return host.awaitLine("result ").substring("result ".length());
    }

    private static int portOf(String result) {
        return Integer.parseInt(result.substring(result.indexOf(':') + 1));
    }
}
