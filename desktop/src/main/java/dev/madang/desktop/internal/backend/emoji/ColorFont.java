package dev.madang.desktop.internal.backend.emoji;

import static org.lwjgl.util.harfbuzz.HarfBuzz.*;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_color_glyph_reference_png;

import dev.madang.desktop.internal.backend.Glyph;
import dev.madang.desktop.internal.backend.ShapedLine;
import dev.madang.desktop.internal.backend.lwjgl.Natives;
import java.awt.geom.Rectangle2D;
import java.lang.System.Logger.Level;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.hb_glyph_extents_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/**
 * A font with colour glyphs, as pictures (CBDT, sbix) or as layers (COLR 0 and 1), which HarfBuzz reads and shapes. Any
 * thread may open one, and then the main thread uses it.
 */
public final class ColorFont {
    /** How many of HarfBuzz's units make an em. */
    static final int UNITS = 1 << 12;

    private static final Set<String> COLOR_TABLES = Set.of("CBDT", "sbix", "COLR");
    private static final int TABLES_START = 12;
    private static final int TABLE_BYTES = 16;

    /** Only a game that has a colour font loads the library and starts the cleaner's thread. */
    private static final class Library {
        static final boolean LOADED = loadHarfBuzz();
        static final Cleaner CLEANER = Cleaner.create();
    }

    private final long font;

    private ColorFont(long blob) {
        long face = hb_face_create(blob, 0);
        long created = hb_font_create(face);
        hb_face_destroy(face);
        hb_blob_destroy(blob);
        hb_font_set_scale(created, UNITS, UNITS);
        font = created;
        Library.CLEANER.register(this, () -> hb_font_destroy(created));
    }

    /** Returns null, and loads no library, if the file has no colour glyphs. */
    public static @Nullable ColorFont read(byte[] file) {
        if (!hasColorTable(ByteBuffer.wrap(file)) || !Library.LOADED) {
            return null;
        }
        ByteBuffer copy = MemoryUtil.memAlloc(file.length).put(0, file);
        try {
            return new ColorFont(hb_blob_create(copy, HB_MEMORY_MODE_DUPLICATE, 0, null));
        } finally {
            MemoryUtil.memFree(copy);
        }
    }

    /** Maps a file, since Apple's is too large to read whole. Returns null if that fails or it has no colour glyphs. */
    static @Nullable ColorFont open(Path file) {
        if (!Library.LOADED) {
            return null;
        }
        long blob = hb_blob_create_from_file(file.toString());
        ByteBuffer content = hb_blob_get_data(blob);
        if (content == null || !hasColorTable(content)) {
            hb_blob_destroy(blob);
            return null;
        }
        return new ColorFont(blob);
    }

    /** Shapes one emoji, or returns null if this lacks a part of it. A sequence that it does not know comes in its parts. */
    public @Nullable ShapedLine shape(String emoji) {
        long buffer = hb_buffer_create();
        ByteBuffer text = MemoryUtil.memUTF8(emoji, false);
        try {
            hb_buffer_add_utf8(buffer, text, 0, text.remaining());
            hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
            hb_buffer_guess_segment_properties(buffer);
            hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
            hb_shape(font, buffer, null);
            return hb_buffer_get_length(buffer) == 0 ? null : glyphsIn(buffer);
        } finally {
            MemoryUtil.memFree(text);
            hb_buffer_destroy(buffer);
            Reference.reachabilityFence(this);
        }
    }

    /** Returns a glyph's bounds in units, with Y up. */
    Rectangle2D bounds(int glyph) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            hb_glyph_extents_t extents = hb_glyph_extents_t.calloc(stack);
            hb_font_get_glyph_extents(font, glyph, extents);
            return new Rectangle2D.Float(
                    extents.x_bearing(), extents.y_bearing() + extents.height(), extents.width(), -extents.height());
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    /** Returns the largest of a glyph's pictures as a PNG file, or nothing if it is made of layers. */
    byte[] png(int glyph) {
        long blob = hb_ot_color_glyph_reference_png(font, glyph);
        try {
            byte[] png = new byte[hb_blob_get_length(blob)];
            if (png.length > 0) {
                Objects.requireNonNull(hb_blob_get_data(blob)).get(0, png);
            }
            return png;
        } finally {
            hb_blob_destroy(blob);
            Reference.reachabilityFence(this);
        }
    }

    void paintLayers(int glyph, LayerPainter layers) {
        try {
            PaintCalls.paint(font, glyph, layers);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    private @Nullable ShapedLine glyphsIn(long buffer) {
        hb_glyph_info_t.Buffer glyphs = Objects.requireNonNull(hb_buffer_get_glyph_infos(buffer));
        hb_glyph_position_t.Buffer places = Objects.requireNonNull(hb_buffer_get_glyph_positions(buffer));
        List<ShapedLine.Placed> placed = new ArrayList<>();
        float pen = 0;
        for (int i = 0; i < glyphs.remaining(); i++) {
            int code = glyphs.get(i).codepoint();
            if (code == 0) {
                return null;
            }
            hb_glyph_position_t place = places.get(i);
            Glyph glyph = new ColorGlyph(this, code);
            placed.add(
                    new ShapedLine.Placed(glyph, (pen + place.x_offset()) / UNITS, (float) -place.y_offset() / UNITS));
            pen += place.x_advance();
        }
        return new ShapedLine(placed, pen / UNITS);
    }

    /** Reads the directory of tables, which in a collection is that of the first font. */
    private static boolean hasColorTable(ByteBuffer content) {
        ByteBuffer file = content.duplicate();
        try {
            int start = tagAt(file, 0).equals("ttcf") ? file.getInt(TABLES_START) : 0;
            int tables = file.getChar(start + Integer.BYTES);
            for (int i = 0; i < tables; i++) {
                if (COLOR_TABLES.contains(tagAt(file, start + TABLES_START + i * TABLE_BYTES))) {
                    return true;
                }
            }
            return false;
        } catch (IndexOutOfBoundsException cutShort) {
            return false;
        }
    }

    private static String tagAt(ByteBuffer file, int index) {
        byte[] tag = new byte[Integer.BYTES];
        file.get(index, tag);
        return new String(tag, StandardCharsets.US_ASCII);
    }

    /** A build that names its native libraries may lack this one, and a player's emoji must not end that game. */
    private static boolean loadHarfBuzz() {
        try {
            Natives.prepare();
            hb_blob_get_empty();
            return true;
        } catch (LinkageError e) {
            System.getLogger(ColorFont.class.getName())
                    .log(
                            Level.WARNING,
                            "Emoji have no colour, since HarfBuzz did not load (" + e.getMessage()
                                    + "); add the natives of lwjgl-harfbuzz for this kind of machine");
            return false;
        }
    }
}
