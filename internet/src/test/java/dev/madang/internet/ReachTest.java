package dev.madang.internet;

import static dev.madang.testsupport.routers.Home.Nat.ORDINARY;
import static dev.madang.testsupport.routers.Home.Nat.STRICT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.internal.routers.RelayPolicy;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.routers.Coturn;
import dev.madang.testsupport.routers.Home;
import dev.madang.testsupport.routers.Machine;
import dev.madang.testsupport.routers.Miniupnpd;
import dev.madang.testsupport.routers.TestInternet;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A host and a friend, each behind a router, with the coturn configuration that the manual ships. */
@Tag(TestInternet.TAG)
class ReachTest {
    private static final Path CONFIGURATION = Path.of("../docs/turnserver.conf").toAbsolutePath();

    private final TestInternet internet = new TestInternet();
    private final Machine relayMachine = internet.publicMachine();
    private String turn = "";

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        internet.close();
    }

    @Test
    void aMappedPortNeedsNoRelayAndIsRemovedAtTheEnd() {
        Home home = internet.home(STRICT);
        Miniupnpd router = home.startMiniupnpd(Miniupnpd.Protocols.UPNP);
        Child host = start(home.machine(), "host");
        String address = host.awaitLine("madang://");

        assertThat(address).startsWith("madang://" + home.outsideAddress() + ":7842,192.168.");
        awaitEchoes(start(internet.home(STRICT).machine(), address), "direct");
        awaitEchoes(start(home.machine(), address), "direct");
        assertThat(router.mappings()).hasSize(1);
        host.terminate();
        assertThat(router.mappings()).isEmpty();
    }

    @Test
    void twoOrdinaryRoutersEndDirectLoseNothingOnTheWayAndThenNeedNoRelay() {
        Coturn coturn = startRelay();
        Home hosts = internet.home(ORDINARY);
        Home friends = internet.home(ORDINARY);
        // This holds the move back until packets are flowing.
        internet.cut(hosts, friends);
        String address = start(hosts.machine(), "host").awaitLine("madang://");
        Child friend = start(friends.machine(), address, "150", "0");

        assertThat(address).contains("relay@" + relayMachine.address()).doesNotContain("secret");
        awaitEchoes(friend, "relayed");
        internet.restore(hosts, friends);
        awaitEchoes(friend, "direct");
        assertThat(lastLine(friend)).matches("direct \\d+ 0 \\d+");
        System.out.println("Moved: " + lastLine(friend));
        coturn.stop();
        awaitEchoes(friend, "direct");
    }

    @Test
    void twoStrictRoutersStayRelayed() {
        startRelay();
        Home hosts = internet.home(STRICT);
        Home friends = internet.home(STRICT);
        Child friend = start(friends.machine(), start(hosts.machine(), "host").awaitLine("madang://"), "150", "5");

        friend.await(
                "the search to end",
                () -> Optional.of(internet.packets(friends, hosts)).filter(count -> count >= 40));
        awaitEchoes(friend, "relayed");
        assertThat(friend.output()).doesNotContain("direct");
    }

    @ParameterizedTest
    @ValueSource(strings = {"both ways", "to the host", "to the friend"})
    void playGoesBackToTheRelayWhenTheDirectPathIsCutAndReturnsWhenItIsMended(String way) {
        startRelay();
        Home hosts = internet.home(ORDINARY);
        Home friends = internet.home(ORDINARY);
        Child friend = start(friends.machine(), start(hosts.machine(), "host").awaitLine("madang://"), "150", "5");
        awaitEchoes(friend, "direct");

        switch (way) {
            case "to the host" -> internet.cutOneWay(friends, hosts);
            case "to the friend" -> internet.cutOneWay(hosts, friends);
            default -> internet.cut(hosts, friends);
        }
        awaitEchoes(friend, "relayed");
        internet.restore(hosts, friends);
        awaitEchoes(friend, "direct");
        System.out.println("Cut " + way + ": " + lastLine(friend));
    }

    @Test
    void withNoWayInTheHostIsToldWhyAndGetsNoAddress() {
        Home home = internet.home(ORDINARY);
        Child withoutRelay = start(home.machine(), "host");
        Coturn coturn = startRelay();
        turn = turn.replace("secret", "wrong");
        Child withWrongPassword = start(home.machine(), "host");
        assertThat(withWrongPassword.awaitLine("failed")).contains("[NO_PORT_MAPPING, RELAY_REFUSED]", "credentials");
        coturn.stop();
        Child withRelayDown = start(home.machine(), "host");

        assertThat(withoutRelay.awaitLine("failed")).contains("[NO_PORT_MAPPING, NO_RELAY]", "MADANG_TURN");
        assertThat(withRelayDown.awaitLine("failed"))
                .contains("[NO_PORT_MAPPING, RELAY_UNREACHABLE]", coturn.address() + " does not answer");
        assertThat(withRelayDown.output()).doesNotContain("madang://");
    }

    @Test
    void aFriendIsToldWhenTheRelayIsMissingOrDown() {
        Coturn coturn = startRelay();
        String address = start(internet.home(STRICT).machine(), "host").awaitLine("madang://");
        Machine friends = internet.home(STRICT).machine();
        coturn.stop();
        Child withRelayDown = start(friends, address);
        turn = "";
        Child withoutRelay = start(friends, address);

        assertThat(withRelayDown.awaitLine("failed")).contains("[RELAY_UNREACHABLE]");
        assertThat(withoutRelay.awaitLine("failed")).contains("[NO_RELAY]", "MADANG_TURN");
    }

    @Test
    void afterTheRelayRestartsBothTakeNewAllocationsAndCanStillFallBack() {
        Coturn coturn = startRelay("--max-allocate-lifetime=6");
        Home hosts = internet.home(ORDINARY);
        Home friends = internet.home(ORDINARY);
        Child host = start(hosts.machine(), "host");
        Child friend = start(friends.machine(), host.awaitLine("madang://"));
        awaitEchoes(friend, "direct");

        coturn.stop();
        coturn.start();
        String newAddress =
                host.await("a new address", () -> host.output().lines().skip(1).findFirst());
        friend.await(
                "its new allocation", () -> Optional.of(friend.errors()).filter(log -> log.contains("works again")));
        internet.cut(hosts, friends);

        awaitEchoes(friend, "relayed");
        awaitEchoes(start(internet.home(STRICT).machine(), newAddress), "relayed");
    }

    @Test
    void anAllocationOutlivesItsLifetimeItsNonceAndItsTimeLimitedCredentials() throws GeneralSecurityException {
        Coturn coturn = startRelay(
                "--use-auth-secret",
                "--static-auth-secret=key",
                "--max-allocate-lifetime=4",
                "--permission-lifetime=4",
                "--stale-nonce=3");
        long expiry = System.currentTimeMillis() / 1000 + 20;
        Mac mac = Mac.getInstance("HmacSHA1");
        mac.init(new SecretKeySpec("key".getBytes(UTF_8), "HmacSHA1"));
        String user = expiry + ":ada";
        turn = user + ":" + Base64.getEncoder().encodeToString(mac.doFinal(user.getBytes(UTF_8))) + "@"
                + coturn.address();
        Child host = start(internet.home(STRICT).machine(), "host");
        Child friend = start(internet.home(STRICT).machine(), host.awaitLine("madang://"));

        while (System.currentTimeMillis() / 1000 < expiry + 9) {
            awaitEchoes(friend, "relayed");
        }
        assertThat(host.output().lines()).hasSize(1);
        assertThat(host.errors() + friend.errors()).doesNotContain("WARNING");
    }

    @Test
    void aForcedRelayShowsNeitherPlayerTheOthersAddress() {
        startRelay();
        Home hosts = internet.home(ORDINARY);
        Home friends = internet.home(ORDINARY);
        Miniupnpd router = hosts.startMiniupnpd(Miniupnpd.Protocols.UPNP);
        String address = start(hosts.machine(), "host", "forced").awaitLine("madang://");
        String bait = hosts.outsideAddress() + ":7842";

        assertThat(address).matches("madang://relay@" + relayMachine.address() + ":\\d+/#.{43}");
        awaitEchoes(start(friends.machine(), address.replace("://", "://" + bait + ","), "forced"), "relayed");
        assertThat(start(friends.machine(), address.replaceFirst("relay@[^/]*", bait), "forced")
                        .awaitLine("failed"))
                .contains("[RELAY_REQUIRED]");
        assertThat(internet.packets(friends, hosts) + internet.packets(hosts, friends))
                .isZero();
        assertThat(router.mappings()).isEmpty();
    }

    @Test
    void anotherServerAtTheHostsPrivateAddressDoesNotSpoilTheJoin() {
        startRelay();
        Home friends = internet.home(STRICT);
        Machine neighbour = friends.machine();
        start(neighbour, "host").awaitLine("madang://");
        String address = start(internet.home(STRICT).machine(), "host").awaitLine("madang://");

        awaitEchoes(start(friends.machine(), address.replaceFirst("192\\.168[.\\d]+", neighbour.address())), "relayed");
    }

    @Test
    void aServerWithAPublicAddressNeedsNothingElse() {
        Machine server = internet.publicMachine();
        String address = start(server, "host").awaitLine("madang://");

        assertThat(address).startsWith("madang://" + server.address() + ":7842/#");
        awaitEchoes(start(internet.home(STRICT).machine(), address), "direct");
    }

    @Test
    void anIpv6AddressIsOfferedTooAndKeepsNobodyFromTheRelay() {
        startRelay();
        Home home = internet.home(ORDINARY);
        Machine hosts = home.machine();
        Machine neighbour = home.machine();
        hosts.addIpv6("2001:db8::1");
        neighbour.addIpv6("2001:db8::2");
        String address = start(hosts, "host").awaitLine("madang://");

        assertThat(address).startsWith("madang://[2001:db8::1]:7842," + hosts.address() + ":7842,relay@");
        awaitEchoes(start(neighbour, address.replaceFirst(",[^/]*", "")), "direct");
        awaitEchoes(start(internet.home(STRICT).machine(), address), "relayed");
        awaitEchoes(start(internet.home(ORDINARY).machine(), address), "direct");
    }

    @Test
    void theShippedConfigurationRelaysToNobodyUntilItIsFilledIn() {
        turn = "game:secret@"
                + relayMachine.startCoturn(CONFIGURATION, "--user=game:secret").address();

        assertThat(start(internet.home(STRICT).machine(), "host", "forced").awaitLine("failed"))
                .contains("[RELAY_REFUSED]", "allow its address");
    }

    private Coturn startRelay(String... more) {
        List<String> arguments =
                new ArrayList<>(List.of("--user=game:secret", "--allowed-peer-ip=" + relayMachine.address()));
        arguments.addAll(List.of(more));
        Coturn coturn = relayMachine.startCoturn(CONFIGURATION, arguments.toArray(String[]::new));
        turn = "game:secret@" + coturn.address();
        return coturn;
    }

    private Child start(Machine machine, String... args) {
        ProcessBuilder command = Child.java(LinkPeer.class, args);
        command.command().add(1, "-Duser.home=" + folder);
        command.environment().remove(RelayPolicy.VARIABLE);
        if (!turn.isEmpty()) {
            command.environment().put(RelayPolicy.VARIABLE, turn);
        }
        return machine.run(command);
    }

    /** Waits for a hundred more echoes in a row on one path. */
    private static void awaitEchoes(Child client, String path) {
        long before = client.output().lines().count();
        client.await("echoes on the " + path + " path", () -> {
            List<String> lines = client.output().lines().skip(before).toList();
            assertThat(lines).noneMatch(line -> line.startsWith("failed") || line.startsWith("closed"));
            return Optional.of(lines)
                    .filter(all -> all.size() > 5
                            && all.subList(all.size() - 6, all.size() - 1).stream()
                                    .allMatch(line -> line.startsWith(path)));
        });
    }

    private static String lastLine(Child client) {
        String output = client.output();
        return output.substring(0, output.lastIndexOf('\n'))
                .lines()
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }
}
