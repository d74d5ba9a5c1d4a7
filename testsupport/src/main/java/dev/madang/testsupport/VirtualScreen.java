package dev.madang.testsupport;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An X server of a test's own, 1280 by 800, with no window manager. Closing it ends it. */
public final class VirtualScreen implements AutoCloseable {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 800;
    /** Where an XWD file's header gives the pixels' byte order; 0 is least significant first. */
    private static final int BYTE_ORDER_OFFSET = 28;

    private final Path frameBuffer;
    private final Path configHome;
    private final Child server;
    private final String display;

    /** Starts the server on a free display. Its pixels, and its programs' settings, go in {@code folder}. */
    public VirtualScreen(Path folder) {
        Needs.program("Xvfb");
        Needs.program("xdotool");
        frameBuffer = folder.resolve("Xvfb_screen0");
        configHome = folder.toAbsolutePath().resolve(".config");
        List<String> command = new ArrayList<>(List.of("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"));
        command.addAll(List.of("-screen", "0", WIDTH + "x" + HEIGHT + "x24", "-fbdir", folder.toString()));
        server = Child.start(new ProcessBuilder(command));
        display = ":" + server.awaitLine("");
    }

    /** Starts a command, such as one from {@link Child#java}, with this as its display. */
    public Child start(ProcessBuilder command) {
        return Child.start(displaying(command));
    }

    /** Makes this a command's display, for one that is started some other way. */
    public ProcessBuilder displaying(ProcessBuilder command) {
        command.environment().put("DISPLAY", display);
        command.environment().put("SDL_VIDEO_DRIVER", "x11");
        command.environment().put("XDG_CONFIG_HOME", configHome.toString());
        return command;
    }

    /** Returns where a program that runs here keeps the settings of a profile, in place of the user's home. */
    public Path settingsFolder(Class<?> program, String profile) {
        String name = program.getPackageName() + "." + program.getSimpleName();
        return configHome
                .resolve("madang")
                .resolve(name.toLowerCase(Locale.ROOT))
                .resolve(profile);
    }

    /** Waits for a process's window to appear, and gives it the keyboard. */
    public ScreenWindow windowOf(Child child) {
        String id = child.await("a window", () -> {
            try (Child search = startXdotool("search", "--onlyvisible", "--pid", child.pid())) {
                search.awaitExit();
                return search.output().lines().findFirst();
            }
        });
        ScreenWindow window = new ScreenWindow(this, id);
        window.focus();
        return window;
    }

    /** Runs xdotool, as in {@code xdotool("keydown", "w")} or {@code xdotool("click", 1)}, and returns its output. */
    public String xdotool(Object... args) {
        try (Child xdotool = startXdotool(args)) {
            assertThat(xdotool.awaitExit()).as(xdotool::errors).isZero();
            return xdotool.output().strip();
        }
    }

    /** Returns what is on a part of the screen now. It may catch a frame half drawn. */
    Picture grab(Rectangle area) {
        try {
            // The file is in XWD format: a header, a palette, and then the pixels.
            ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(frameBuffer));
            file.order(file.getInt(BYTE_ORDER_OFFSET) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int[] pixels = new int[WIDTH * HEIGHT];
            file.position(file.limit() - Integer.BYTES * pixels.length)
                    .asIntBuffer()
                    .get(pixels);
            Rectangle seen = area.intersection(new Rectangle(WIDTH, HEIGHT));
            BufferedImage image = new BufferedImage(seen.width, seen.height, BufferedImage.TYPE_INT_RGB);
            image.setRGB(0, 0, seen.width, seen.height, pixels, seen.y * WIDTH + seen.x, WIDTH);
            return new Picture(image);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try (server) {
            // Given the chance, it removes its socket and its lock file.
            server.terminate();
        }
    }

    private Child startXdotool(Object... args) {
        List<String> command = new ArrayList<>(List.of("xdotool"));
        for (Object arg : args) {
            command.add(arg.toString());
        }
        return start(new ProcessBuilder(command));
    }
}
