/** The settings of abilities, effects and attributes as plain data. Each API class holds one of these records, which its builder fills and the runtime reads. */
package dev.madang.abilities.internal.definitions;
