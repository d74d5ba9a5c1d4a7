package dev.madang.desktop.ui;

import dev.madang.desktop.Sprite;
import dev.madang.desktop.internal.text.Paragraph;
import dev.madang.math.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Text with colours and icons, for a label, a log or a tooltip. There is no markup: a string is only ever shown, and its
 * line breaks become spaces, so what a player typed is safe anywhere in it. For a translated sentence, use {@link
 * dev.madang.desktop.settings.Texts#rich}. Immutable; any thread.
 *
 * <p>A line of chat is {@code RichText.of(teamColor, name).plus(": " + message)}.
 */
public final class RichText {
    /** No text, to add to. */
    public static final RichText EMPTY = new RichText(List.of());

    /**
     * A stretch of text, or an icon.
     *
     * @param text empty for an icon, and {@code "\n"} for the end of a line
     * @param color null for the style's
     */
    public record Span(
            String text, @Nullable Color color, @Nullable Sprite icon) {}

    private final List<Span> spans;

    private RichText(List<Span> spans) {
        this.spans = spans;
    }

    /** Starts with text in the style's colour. */
    public static RichText of(String text) {
        return EMPTY.plus(text);
    }

    /** Starts with text in a colour. */
    public static RichText of(Color color, String text) {
        return EMPTY.plus(color, text);
    }

    /** Starts with an icon, which is drawn as high as a line. */
    public static RichText of(Sprite icon) {
        return EMPTY.plus(icon);
    }

    /** Returns a copy that goes on with text in the style's colour. */
    public RichText plus(String text) {
        return followedBy(List.of(new Span(Paragraph.onOneLine(text), null, null)));
    }

    /** Returns a copy that goes on with text in a colour. */
    public RichText plus(Color color, String text) {
        return followedBy(List.of(new Span(Paragraph.onOneLine(text), color, null)));
    }

    /** Returns a copy that goes on with an icon, which is drawn as high as a line. */
    public RichText plus(Sprite icon) {
        return followedBy(List.of(new Span("", null, icon)));
    }

    /** Returns a copy that goes on with other rich text. */
    public RichText plus(RichText more) {
        return followedBy(more.spans);
    }

    /** Returns a copy in which what is added next starts a line. */
    public RichText newLine() {
        return followedBy(List.of(new Span("\n", null, null)));
    }

    /** Returns its parts in reading order, as for a game that draws them itself. */
    public List<Span> spans() {
        return spans;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RichText that && spans.equals(that.spans);
    }

    @Override
    public int hashCode() {
        return spans.hashCode();
    }

    /** Returns the text alone, with no icons. */
    @Override
    public String toString() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    private RichText followedBy(List<Span> more) {
        List<Span> all = new ArrayList<>(spans);
        all.addAll(more);
        all.removeIf(span -> span.text.isEmpty() && span.icon == null);
        return new RichText(List.copyOf(all));
    }
}
