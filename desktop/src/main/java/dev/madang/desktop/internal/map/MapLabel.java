package dev.madang.desktop.internal.map;

import dev.madang.assets.tiled.MapText;
import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Font;
import dev.madang.desktop.internal.text.Paragraph;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;

/** A map's text object, laid out in a box whose centre is the origin. */
final class MapLabel {
    /** A line, or one word of a justified line. {@code y} is the middle of its capitals. */
    private record Run(String text, float x, float y) {}

    private record Rule(float x, float y, float width) {}

    // In ems. Tiled sets lines closer than the canvas does, and sizes its boxes to suit.
    private static final float LINE_HEIGHT = 1.17f;
    private static final float UNDERLINE_DROP = 0.47f;
    private static final float STRIKEOUT_DROP = 0.08f;
    private static final float RULE_WIDTH = 0.07f;

    private final MapText text;
    private final Vec2 box;
    private final Font font;
    private final List<Run> runs = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();

    MapLabel(MapText text, Vec2 box, Font font) {
        this.text = text;
        this.box = box;
        this.font = font;
        List<List<String>> paragraphs = Paragraph.split(text.text()).stream()
                .map(paragraph -> text.wrap() && box.x() > 0 && !paragraph.isBlank()
                        ? Paragraph.split(font.wrap(paragraph, text.size(), box.x()))
                        : List.of(paragraph))
                .toList();
        float step = LINE_HEIGHT * text.size();
        float spare = box.y() - step * paragraphs.stream().mapToInt(List::size).sum();
        float y = box.y() / 2 - spare * text.alignY() - step / 2;
        for (List<String> lines : paragraphs) {
            for (int i = 0; i < lines.size(); i++, y -= step) {
                addLine(lines.get(i), y, text.justify() && i < lines.size() - 1);
            }
        }
    }

    /** Returns the font that a text asks for. */
    static Font fontFor(MapText text) {
        Font font = Font.system(text.fontFamily().equalsIgnoreCase("monospace") ? "Monospaced" : text.fontFamily());
        font = text.bold() ? font.bold() : font;
        return text.italic() ? font.italic() : font;
    }

    /** Changes the canvas's font and clip. */
    void draw(Canvas canvas, float opacity) {
        Color color = text.color().withAlpha(text.color().alpha() * opacity);
        canvas.setFont(font);
        if (box.x() > 0 && box.y() > 0) {
            canvas.clip(0, 0, box.x(), box.y());
        }
        for (Run run : runs) {
            canvas.text(color, run.text, run.x, run.y, text.size(), Align.LEFT);
        }
        for (Rule rule : rules) {
            canvas.fillBox(color, rule.x, rule.y, rule.width, RULE_WIDTH * text.size());
        }
    }

    private void addLine(String line, float y, boolean justified) {
        List<String> parts = justified ? List.of(line.strip().split(" +")) : List.of(line);
        float ink = (float) parts.stream().mapToDouble(this::width).sum();
        float width = parts.size() > 1 ? box.x() : ink;
        float left = -box.x() / 2 + (box.x() - width) * text.alignX();
        float x = left;
        for (String part : parts) {
            runs.add(new Run(part, x, y));
            x += width(part) + (width - ink) / Math.max(1, parts.size() - 1);
        }
        if (text.underline()) {
            rules.add(new Rule(left + width / 2, y - UNDERLINE_DROP * text.size(), width));
        }
        if (text.strikeout()) {
            rules.add(new Rule(left + width / 2, y - STRIKEOUT_DROP * text.size(), width));
        }
    }

    private float width(String line) {
        return font.measure(line, text.size()).x();
    }
}
