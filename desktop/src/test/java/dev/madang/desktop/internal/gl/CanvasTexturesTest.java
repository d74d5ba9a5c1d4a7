package dev.madang.desktop.internal.gl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.image.WrittenImage;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CanvasTexturesTest {
    private final List<List<Object>> uploads = new ArrayList<>();
    private final Gl gl =
            (Gl) Proxy.newProxyInstance(Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (self, method, args) -> {
                if (method.getName().equals("texSubImage2D")) {
                    uploads.add(List.of(args).subList(2, 6));
                }
                return method.getReturnType() == int.class ? (Object) 2048 : null;
            });

    @Test
    void onlyTheBlocksThatChangedAreUploaded() {
        CanvasTextures textures = new CanvasTextures(gl);
        WrittenImage image = new WrittenImage(1000, 1000);
        image.set(500, 500, -1);
        textures.bind(0, image, 0);
        uploads.clear();

        image.set(500, 500, -1);
        image.set(0, 0, -1);
        image.set(40, 0, -1);
        image.set(999, 999, -1);
        textures.bind(0, image, 0);
        textures.bind(0, image, 0);

        assertThat(uploads).containsExactly(List.of(0, 0, 64, 32), List.of(992, 992, 8, 8));
    }
}
