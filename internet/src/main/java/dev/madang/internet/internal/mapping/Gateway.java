package dev.madang.internet.internal.mapping;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.util.NetUtil;
import java.io.IOException;
import java.io.InputStream;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The router of the default IPv4 route, and this machine's address toward it. Finding them sends nothing. */
record Gateway(InetAddress router, InetAddress local) {
    private static final String IPV4 = "(\\d{1,3}(?:\\.\\d{1,3}){3})";
    private static final Pattern LINUX_ROUTE =
            Pattern.compile("(?m)^\\S+\\h+0{8}\\h+(?!0{8})(\\p{XDigit}{8})(?:\\h+\\S+){3}\\h+(\\d+)\\h+0{8}\\h");
    /** The headings are translated, so only the rows' shape is relied on. */
    private static final Pattern WINDOWS_ROUTE =
            Pattern.compile("(?m)^\\h*0\\.0\\.0\\.0\\h+0\\.0\\.0\\.0\\h+" + IPV4 + "\\h+[\\d.]+\\h+(\\d+)\\h*$");

    private static final Pattern MAC_ROUTE = Pattern.compile("gateway: " + IPV4);
    private static final Comparator<MatchResult> BY_METRIC = Comparator.comparing(row -> Long.valueOf(row.group(2)));
    private static final int MAX_OUTPUT = 64 * 1024;

    static Gateway find(Deadline deadline) throws Refusal {
        Optional<Gateway> found = Optional.empty();
        try (DatagramSocket probe = new DatagramSocket(null)) {
            Optional<InetAddress> router = askSystem(deadline);
            if (router.isPresent()) {
                probe.connect(new InetSocketAddress(router.get(), Datagrams.PCP_PORT));
                found = Optional.of(new Gateway(router.get(), probe.getLocalAddress()));
            }
        } catch (IOException e) {
            throw new Refusal("this machine's routes cannot be read");
        }
        return found.orElseThrow(() -> new Refusal("this machine has no default route through a router"));
    }

    /** The JDK cannot read the routing table, so on Windows and macOS the system's own program is asked. */
    private static Optional<InetAddress> askSystem(Deadline deadline) throws IOException {
        String system = System.getProperty("os.name", "");
        if (system.startsWith("Linux")) {
            return onLinux(Files.readString(Path.of("/proc/net/route"), ISO_8859_1), ByteOrder.nativeOrder());
        }
        if (system.startsWith("Windows")) {
            String windows = Objects.requireNonNullElse(System.getenv("SystemRoot"), "C:\\Windows");
            return onWindows(output(deadline, windows + "\\System32\\route.exe", "print", "-4", "0.0.0.0"));
        }
        return onMac(output(deadline, "/sbin/route", "-n", "get", "default"));
    }

    static Optional<InetAddress> onLinux(String table, ByteOrder order) {
        return LINUX_ROUTE
                .matcher(table)
                .results()
                .min(BY_METRIC)
                .map(row -> Integer.parseUnsignedInt(row.group(1), 16))
                .map(bits -> order == ByteOrder.LITTLE_ENDIAN ? Integer.reverseBytes(bits) : bits)
                .flatMap(bits -> literal(NetUtil.intToIpAddress(bits)));
    }

    static Optional<InetAddress> onWindows(String table) {
        return WINDOWS_ROUTE.matcher(table).results().min(BY_METRIC).flatMap(row -> literal(row.group(1)));
    }

    static Optional<InetAddress> onMac(String route) {
        return MAC_ROUTE.matcher(route).results().findFirst().flatMap(row -> literal(row.group(1)));
    }

    /** Reads an IP address, and never looks up a name. */
    static Optional<InetAddress> literal(String text) {
        return Optional.ofNullable(NetUtil.createInetAddressFromIpAddressString(text));
    }

    private static String output(Deadline deadline, String... command) throws IOException {
        int millis = deadline.millisLeft();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS).execute(process::destroyForcibly);
        try (InputStream output = process.getInputStream()) {
            return new String(output.readNBytes(MAX_OUTPUT), ISO_8859_1);
        }
    }
}
