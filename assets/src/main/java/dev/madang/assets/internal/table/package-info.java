/** Reads CSV and TOML files into the records of a table. */
package dev.madang.assets.internal.table;
