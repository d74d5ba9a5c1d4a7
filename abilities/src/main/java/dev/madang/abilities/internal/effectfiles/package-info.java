/** Reads the TOML file of an {@code EffectTable}. Nothing else in this module uses Jackson. */
package dev.madang.abilities.internal.effectfiles;
