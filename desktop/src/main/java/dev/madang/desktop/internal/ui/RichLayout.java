package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Font;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.internal.text.Paragraph;
import dev.madang.desktop.internal.text.Typeface;
import dev.madang.desktop.ui.RichText;
import dev.madang.desktop.ui.RichText.Span;
import java.util.ArrayList;
import java.util.List;

/** Rich text broken into lines. Each span is shaped alone, so a control character in one cannot turn the others round. */
final class RichLayout {
    /** Stands for an icon while the places to break are found. Unicode lets a line break beside it as beside a word. */
    private static final String ICON = "\uFFFC";

    /**
     * All that a layout depends on.
     *
     * @param indent of each line after the first
     */
    record Request(RichText text, Font font, float size, float width, float indent) {
        Request(RichText text, Theme style, float width, float indent) {
            this(text, style.font(), style.textSize(), width, indent);
        }
    }

    private record Piece(Span span, float left, float width) {}

    final Request request;
    private final Theme style;
    private final List<List<Piece>> lines = new ArrayList<>();

    RichLayout(Request request, Theme style) {
        this.request = request;
        this.style = style;
        List<Span> paragraph = new ArrayList<>();
        for (Span span : request.text.spans()) {
            if (span.text().equals("\n")) {
                wrap(paragraph);
                paragraph.clear();
            } else {
                paragraph.add(span);
            }
        }
        if (!paragraph.isEmpty() || lines.isEmpty()) {
            wrap(paragraph);
        }
    }

    int lineCount() {
        return lines.size();
    }

    float width() {
        return (float) lines.stream().mapToDouble(RichLayout::rightOf).max().orElse(0);
    }

    float height() {
        return lines.size() * style.lineHeight();
    }

    void paint(UiPainter painter, float left, float top) {
        for (int line = 0; line < lines.size(); line++) {
            paintLine(painter, line, left, top + line * style.lineHeight());
        }
    }

    void paintLine(UiPainter painter, int line, float left, float top) {
        for (Piece piece : lines.get(line)) {
            Span span = piece.span;
            Box box = new Box(left + piece.left, top, piece.width, style.lineHeight());
            if (span.icon() != null) {
                painter.image(span.icon(), box.inset(1, 1));
            } else {
                painter.textAt(
                        span.color() != null ? span.color() : painter.style.text(),
                        span.text(),
                        box.left(),
                        box.middleY(),
                        Align.LEFT);
            }
        }
    }

    private void wrap(List<Span> spans) {
        String text = String.join("", spans.stream().map(RichLayout::charsOf).toList());
        if (text.length() <= Typeface.MAX_CHARACTERS) {
            List<Piece> whole = place(spans, text, 0, text.length());
            if (whole.isEmpty() || rightOf(whole) <= request.width) {
                lines.add(whole);
                return;
            }
        }
        Paragraph.Room room = (start, end) -> rightOf(place(spans, text, start, end)) <= request.width;
        int from = 0;
        for (int end : new Paragraph(text, room).lineEnds()) {
            lines.add(place(spans, text, from, end));
            from = end;
        }
    }

    /** Sets the chars between two indices of a paragraph side by side. */
    private List<Piece> place(List<Span> spans, String text, int start, int end) {
        int inkEnd = start + text.substring(start, end).stripTrailing().length();
        List<Piece> pieces = new ArrayList<>();
        float left = start > 0 ? request.indent : 0;
        int spanStart = 0;
        for (Span span : spans) {
            int spanEnd = spanStart + charsOf(span).length();
            int from = Math.max(start, spanStart);
            int to = Math.min(inkEnd, spanEnd);
            if (from < to) {
                Span part = span.icon() != null ? span : new Span(text.substring(from, to), span.color(), null);
                float width = part.icon() != null ? widthOf(part.icon()) : style.widthOnce(part.text());
                pieces.add(new Piece(part, left, width));
                left += width;
            }
            spanStart = spanEnd;
        }
        return pieces;
    }

    private float widthOf(Sprite icon) {
        return (style.lineHeight() - 2) * icon.width() / icon.height() + 2;
    }

    private static String charsOf(Span span) {
        return span.icon() != null ? ICON : span.text();
    }

    private static float rightOf(List<Piece> line) {
        return line.isEmpty() ? 0 : line.get(line.size() - 1).left + line.get(line.size() - 1).width;
    }
}
