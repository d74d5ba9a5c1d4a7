package dev.madang.desktop.internal.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class PolygonTest {
    /** A bar chart is concave, and rich in corners that line up or repeat. */
    @Property
    void trianglesAddUpToThePolygon(
            @ForAll @Size(min = 1, max = 12) List<@IntRange(min = 1, max = 4) Integer> bars,
            @ForAll boolean reversed,
            @ForAll @IntRange(max = 30) int start) {
        List<Vec2> corners = new ArrayList<>(List.of(new Vec2(bars.size(), 0), Vec2.ZERO));
        for (int x = 0; x < bars.size(); x++) {
            corners.add(new Vec2(x, bars.get(x)));
            corners.add(new Vec2(x + 1, bars.get(x)));
        }
        Collections.rotate(corners, start);
        if (reversed) {
            Collections.reverse(corners);
        }

        assertThat(area(filled(corners)))
                .isCloseTo(bars.stream().mapToInt(bar -> bar).sum(), within(1e-3));
    }

    @Property
    void anOutlineThatCrossesItselfStillEnds(@ForAll @Size(max = 20) List<@IntRange(max = 359) Integer> angles) {
        TriangleList list = filled(angles.stream().map(Vec2::fromAngle).toList());

        assertThat(list.vertexCount()).isLessThanOrEqualTo(3 * Math.max(0, angles.size() - 2));
    }

    private static TriangleList filled(List<Vec2> corners) {
        TriangleList list = new TriangleList();
        list.beginShape(0xFF);
        new Fills(list).polygon(new Outline().through(corners));
        return list;
    }

    private static double area(TriangleList list) {
        double area = 0;
        for (int i = 0; i < list.vertexCount(); i += 3) {
            Vec2 first = vertex(list, i);
            area += Math.abs(vertex(list, i + 1)
                            .minus(first)
                            .cross(vertex(list, i + 2).minus(first)))
                    / 2;
        }
        return area;
    }

    private static Vec2 vertex(TriangleList list, int index) {
        ByteBuffer bytes =
                list.bytes().position(index * TriangleList.VERTEX_BYTES).order(ByteOrder.nativeOrder());
        return new Vec2(bytes.getFloat(), bytes.getFloat());
    }
}
