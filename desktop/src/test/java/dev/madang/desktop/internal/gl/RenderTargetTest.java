package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.math.Colors;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RenderTargetTest {
    private static final int GL_INVALID_OPERATION = 0x0502;

    /** Lists the copies between framebuffers that it is asked for. */
    private static final class Driver implements InvocationHandler {
        private static final List<String> NAMES = List.of("window", "sampled", "resolved");

        final List<String> copies = new ArrayList<>();
        private final Map<Object, String> bound = new HashMap<>();
        private final String refused;
        private int framebuffers;
        private int error;

        Driver(String refused) {
            this.refused = refused;
        }

        @Override
        public Object invoke(Object gl, Method method, Object[] args) {
            return switch (method.getName()) {
                case "genFramebuffers" -> ++framebuffers;
                case "checkFramebufferStatus" -> GL_FRAMEBUFFER_COMPLETE;
                case "bindFramebuffer" -> bound.put(args[0], NAMES.get((int) args[1]));
                case "blitFramebuffer" -> {
                    String copy = bound.get(GL_READ_FRAMEBUFFER) + " to " + bound.get(GL_DRAW_FRAMEBUFFER);
                    error = copy.equals(refused) ? GL_INVALID_OPERATION : error;
                    yield copies.add(copy);
                }
                case "getError" -> {
                    int reported = error;
                    error = GL_NO_ERROR;
                    yield reported;
                }
                default -> 4;
            };
        }
    }

    @Test
    void samplesAreResolvedStraightIntoTheWindow() {
        assertThat(copiesOfTwoFrames(new Driver(""))).containsExactly("sampled to window", "sampled to window");
    }

    @Test
    void aDriverThatRefusesThatIsAskedOnceAndLosesNoFrame() {
        assertThat(copiesOfTwoFrames(new Driver("sampled to window")))
                .containsExactly(
                        "sampled to window",
                        "sampled to resolved",
                        "resolved to window",
                        "sampled to resolved",
                        "resolved to window");
    }

    private static List<String> copiesOfTwoFrames(Driver driver) {
        Gl gl = (Gl) Proxy.newProxyInstance(Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, driver);
        RenderTarget target = new RenderTarget(gl);
        for (int frame = 0; frame < 2; frame++) {
            target.begin(new Viewport(8, 8, 1), Colors.WHITE, 4, true);
            target.copyToWindow();
        }
        return driver.copies;
    }
}
