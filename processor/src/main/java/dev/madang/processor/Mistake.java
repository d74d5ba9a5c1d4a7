package dev.madang.processor;

import javax.lang.model.element.Element;

/** A compile error: what is wrong and how to fix it. */
record Mistake(Element where, String message) {}
