/** Finds translated texts in resource bundles. */
package dev.madang.desktop.internal.language;
