/** What the readers of tag and effect files share: opening a text file, and suggesting a name for a misspelt one. */
package dev.madang.abilities.internal.text;
