package dev.madang.internet.discovery;

import static dev.madang.testsupport.routers.Home.Nat.ORDINARY;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.internal.discovery.Announcement;
import dev.madang.net.internal.discovery.Beacon;
import dev.madang.net.internal.discovery.Finder;
import dev.madang.testsupport.Await;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.routers.Home;
import dev.madang.testsupport.routers.Machine;
import dev.madang.testsupport.routers.TestInternet;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag(TestInternet.TAG)
class DiscoveryTest {
    private static final String KEY = "k".repeat(43);

    @AutoClose
    private final TestInternet internet = new TestInternet();

    private final Home home = internet.home(ORDINARY);

    @TempDir
    private Path folder;

    @Test
    void everyFinderSeesEveryHostOfItsGameUntilThatCloses() throws IOException {
        Machine one = home.machine();
        Machine other = home.machine();
        host(other, "tanks", 7003);
        host(internet.home(ORDINARY).machine(), "arena", 7004);
        Child closing = host(one, "arena", 7001);
        host(one, "arena", 7002);
        List<Child> finders = List.of(finder(one), finder(one), finder(other));
        for (Child finder : finders) {
            assertThat(awaitGames(finder, 2)).containsExactlyInAnyOrder(entry(one, 7001), entry(one, 7002));
        }

        Files.createFile(folder.resolve("7001"));
        closing.awaitLine("closed");
        for (Child finder : finders) {
            assertThat(awaitGames(finder, 1)).containsExactly(entry(one, 7002));
            assertThat(finder.output()).doesNotContain(":7003", ":7004");
            assertThat(finder.errors()).isEmpty();
        }
        assertThat(closing.errors()).isEmpty();
    }

    @Test
    void aHostOnTwoNetworksIsListedOnce() {
        Home second = internet.home(ORDINARY);
        Machine host = home.machine();
        Machine seeker = home.machine();
        second.connect(host);
        second.connect(seeker);
        Child beacon = host(host, "arena", 7001);
        Child finder = finder(seeker);
        beacon.awaitLine("answer 5");

        assertThat(finder.output().lines().filter(line -> line.contains("madang://")))
                .singleElement()
                .asString()
                .containsOnlyOnce("madang://");
    }

    @Test
    void aNetworkThatComesUpLaterIsSearched() {
        Machine host = home.machine();
        Machine seeker = internet.publicMachine();
        host(host, "arena", 7001);
        Child finder = finder(seeker);
        finder.awaitLine("games");
        home.connect(seeker);
        assertThat(awaitGames(finder, 1)).containsExactly(entry(host, 7001));
    }

    @Test
    void onlyAPrivateSubnetGetsTheKey() {
        Machine host = internet.publicMachine();
        String inside = home.connect(host);
        Child beacon = host(host, "arena", 7001);
        Machine neighbour = home.machine();

        assertThat(ask(internet.publicMachine(), host.address())).isEqualTo("no answer");
        assertThat(beacon.output()).doesNotContain("answer");
        assertThat(ask(neighbour, inside)).isEqualTo("the key");
    }

    private Child host(Machine machine, String game, int port) {
        Child host = machine.run(Child.java(
                Host.class, game, "" + port, folder.resolve("" + port).toString()));
        host.awaitLine("open");
        return host;
    }

    private static Child finder(Machine machine) {
        return machine.run(Child.java(Seeker.class));
    }

    private static String ask(Machine machine, String address) {
        Child asker = machine.run(Child.java(Asker.class, address));
        assertThat(asker.awaitExit()).isZero();
        return asker.output().strip();
    }

    private static String entry(Machine host, int port) {
        return "room 1/4 madang://" + host.address() + ":" + port + "/#" + KEY;
    }

    private static List<String> awaitGames(Child finder, int count) {
        return Await.until(
                count + " games",
                () -> {
                    String last = finder.output().lines().reduce("", (earlier, later) -> later);
                    return List.of(last.split(",")).stream().skip(1).toList();
                },
                games -> games.size() == count);
    }

    /** Is findable until a file appears, and then runs on. */
    static final class Host {
        private Host() {}

        public static void main(String[] args) throws InterruptedException {
            AtomicInteger answers = new AtomicInteger();
            Beacon beacon = Beacon.open(args[0], () -> {
                System.out.println("answer " + answers.incrementAndGet());
                return new Announcement("room", 1, 4, Integer.parseInt(args[1]), KEY);
            });
            System.out.println("open");
            Await.until("the cue", () -> Files.exists(Path.of(args[2])), exists -> exists);
            beacon.close();
            System.out.println("closed");
            Thread.currentThread().join();
        }
    }

    /** Prints the list whenever it changes. */
    static final class Seeker {
        private Seeker() {}

        public static void main(String[] args) {
            try (Finder finder = Finder.open("arena")) {
                String shown = "";
                while (true) {
                    String list = finder.games().stream()
                            .map(game -> "," + game.name() + " " + game.players() + "/" + game.maxPlayers() + " "
                                    + game.joinAddress())
                            .reduce("games", String::concat);
                    if (!list.equals(shown)) {
                        System.out.println(list);
                        shown = list;
                    }
                    LockSupport.parkNanos(20_000_000);
                }
            }
        }
    }

    /** Sends some rubbish and then a query, made by hand, straight to an address. */
    static final class Asker {
        private Asker() {}

        public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
            byte[] query = ByteBuffer.allocate(288)
                    .put("MDQ1".getBytes(US_ASCII))
                    .put(MessageDigest.getInstance("SHA-256").digest("arena".getBytes(UTF_8)), 0, 8)
                    .array();
            try (DatagramSocket socket = new DatagramSocket()) {
                for (byte[] bytes : List.of(new byte[0], new byte[1400], query)) {
                    socket.send(new DatagramPacket(bytes, bytes.length, new InetSocketAddress(args[0], 7840)));
                }
                socket.setSoTimeout(2000);
                DatagramPacket answer = new DatagramPacket(new byte[512], 512);
                socket.receive(answer);
                System.out.println(new String(answer.getData(), US_ASCII).contains(KEY) ? "the key" : "no key");
            } catch (SocketTimeoutException e) {
                System.out.println("no answer");
            }
        }
    }
}
