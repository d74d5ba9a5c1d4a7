package dev.madang.desktop.internal.backend;

/** Lays out text that has no line break, in one font and one style. Lengths are ems. Main thread only. */
public interface TextShaper {
    ShapedLine shape(String text);

    /** Returns how far from the line's left end the caret stands when it is before the character at an index. */
    float caretAt(String text, int index);

    /** Returns the index for the caret that is nearest to a distance from the line's left end. */
    int indexAt(String text, float x);
}
