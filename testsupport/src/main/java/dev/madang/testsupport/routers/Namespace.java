package dev.madang.testsupport.routers;

import dev.madang.testsupport.Await;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.Needs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** One network namespace, and the processes that were started in it. */
final class Namespace {
    /** The switch that other namespaces are plugged into. */
    static final String BRIDGE = "lan";

    private final String ip = Root.program("ip");
    private final String name;
    private final Path folder;
    private final List<Child> children = new CopyOnWriteArrayList<>();
    private int sockets;

    Namespace(String name, Path folder) {
        this.name = name;
        this.folder = folder;
    }

    void create() {
        Root.Result added = Root.attempt("", List.of(ip, "netns", "add", name));
        if (added.status() != 0) {
            Needs.missing("cannot make a network namespace: " + added.output());
        }
    }

    void bringUp() {
        ip("link set lo up");
        // A new namespace inherits this from the machine.
        forward(false);
    }

    void forward(boolean on) {
        run("", "sh", "-c", "echo " + (on ? 1 : 0) + " > /proc/sys/net/ipv4/ip_forward");
    }

    /** Returns a path for a file that is removed with the rest. */
    Path file(String suffix) {
        return folder.resolve(name + "-" + suffix);
    }

    void addBridge(String address) {
        ip(
                "link add " + BRIDGE + " type bridge mcast_snooping 0 forward_delay 0",
                // Otherwise it takes the lowest address of its ports, which changes as machines are added.
                "link set " + BRIDGE + " address 02:00:00:00:00:01",
                "addr add " + address + "/24 brd + dev " + BRIDGE,
                "link set " + BRIDGE + " up");
    }

    /** Plugs another namespace into this one's bridge. Both ends are made in place, and never in the machine's own. */
    void plugIn(Namespace other, String device, String address) {
        String socket = "port" + sockets++;
        ip(
                "link add " + socket + " type veth peer name " + device + " netns " + other.name,
                "link set " + socket + " master " + BRIDGE + " up");
        other.ip("addr add " + address + "/24 brd + dev " + device, "link set " + device + " up");
        Await.until("a link", () -> other.run("", ip, "link", "show", device), link -> link.contains("state UP"));
        Await.until("a bridge", () -> run("", ip, "link", "show", BRIDGE), link -> link.contains("state UP"));
    }

    void ip(String... lines) {
        Root.run(String.join("\n", lines) + "\n", List.of(ip, "-n", name, "-batch", "-"));
    }

    String nft(String script) {
        return run("", Root.program("nft"), script);
    }

    String run(String input, String... words) {
        return Root.run(input, inside(List.of(words)));
    }

    boolean listensOnUdp(int port) {
        return !run("", Root.program("ss"), "-Hlun", "sport = :" + port).isBlank();
    }

    /** Starts a command as this process's user, with the command's own environment and folder. */
    Child start(ProcessBuilder command) {
        List<String> words = new ArrayList<>(Root.backToThisUser());
        if (!Root.isThisUser()) {
            // Sudo replaces the environment.
            words.addAll(List.of("env", "-i"));
            command.environment().forEach((key, value) -> words.add(key + "=" + value));
        }
        words.addAll(command.command());
        ProcessBuilder wrapped = new ProcessBuilder().directory(command.directory());
        wrapped.redirectInput(command.redirectInput()).redirectErrorStream(command.redirectErrorStream());
        wrapped.environment().clear();
        wrapped.environment().putAll(command.environment());
        return start(wrapped, words);
    }

    Child startAsRoot(String... words) {
        return start(new ProcessBuilder(), List.of(words));
    }

    private Child start(ProcessBuilder builder, List<String> words) {
        Child child = Root.isThisUser() ? Child.start(builder.command(inside(words))) : startWithSudo(builder, words);
        children.add(child);
        return child;
    }

    /** Sudo takes no signals from its caller, so the command writes down its own process id and is signalled by that. */
    private Child startWithSudo(ProcessBuilder builder, List<String> words) {
        Path pidFile = file(children.size() + ".pid");
        write(pidFile, "");
        List<String> noting =
                new ArrayList<>(List.of("sh", "-c", "echo $$ >> \"$0\"; exec \"$@\"", pidFile.toString()));
        noting.addAll(words);
        return Child.start(builder.command(Root.command(inside(noting))), (sudo, forced) -> {
            Await.until("a process id", () -> !sudo.isAlive() || read(pidFile).endsWith("\n"), known -> known);
            if (sudo.isAlive()) {
                Root.signal(forced ? "KILL" : "TERM", read(pidFile).strip());
            }
        });
    }

    /** Ends what was started here, with whatever that started in turn, and removes the namespace if it was made. */
    void delete() {
        try {
            children.forEach(Child::close);
        } finally {
            Root.Result left = Root.attempt("", List.of(ip, "netns", "pids", name));
            left.output().lines().filter(line -> line.matches("\\d+")).forEach(pid -> Root.signal("KILL", pid));
            if (left.status() == 0) {
                Root.run("", List.of(ip, "netns", "delete", name));
            }
        }
    }

    private List<String> inside(List<String> words) {
        List<String> all = new ArrayList<>(List.of(ip, "netns", "exec", name));
        all.addAll(words);
        return all;
    }

    static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
