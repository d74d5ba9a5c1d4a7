package dev.madang.math;

/** Named colours, with the values that CSS gives them. */
public final class Colors {
    /** Black with no opacity, which draws nothing. */
    public static final Color TRANSPARENT = new Color(0, 0, 0, 0);
    /** Opaque #000000. */
    public static final Color BLACK = Color.hex(0x000000);
    /** Opaque #808080. */
    public static final Color GRAY = Color.hex(0x808080);
    /** Opaque #C0C0C0. */
    public static final Color SILVER = Color.hex(0xC0C0C0);
    /** Opaque #FFFFFF. */
    public static final Color WHITE = Color.hex(0xFFFFFF);
    /** Opaque #FF0000. */
    public static final Color RED = Color.hex(0xFF0000);
    /** Opaque #DC143C. */
    public static final Color CRIMSON = Color.hex(0xDC143C);
    /** Opaque #FFC0CB. */
    public static final Color PINK = Color.hex(0xFFC0CB);
    /** Opaque #FFA500. */
    public static final Color ORANGE = Color.hex(0xFFA500);
    /** Opaque #FFD700. */
    public static final Color GOLD = Color.hex(0xFFD700);
    /** Opaque #FFFF00. */
    public static final Color YELLOW = Color.hex(0xFFFF00);
    /** Opaque #A52A2A. */
    public static final Color BROWN = Color.hex(0xA52A2A);
    /** Opaque #00FF00. */
    public static final Color LIME = Color.hex(0x00FF00);
    /** Opaque #008000. */
    public static final Color GREEN = Color.hex(0x008000);
    /** Opaque #008080. */
    public static final Color TEAL = Color.hex(0x008080);
    /** Opaque #00FFFF. */
    public static final Color CYAN = Color.hex(0x00FFFF);
    /** Opaque #87CEEB. */
    public static final Color SKY_BLUE = Color.hex(0x87CEEB);
    /** Opaque #0000FF. */
    public static final Color BLUE = Color.hex(0x0000FF);
    /** Opaque #000080. */
    public static final Color NAVY = Color.hex(0x000080);
    /** Opaque #800080. */
    public static final Color PURPLE = Color.hex(0x800080);
    /** Opaque #FF00FF. */
    public static final Color MAGENTA = Color.hex(0xFF00FF);

    private Colors() {}
}
