/**
 * Data for designers: a {@link dev.madang.assets.table.Table} reads Java records from a CSV or TOML file, and state holds
 * each as a {@link dev.madang.assets.table.Row}. It needs no graphics, so a dedicated server reads the same files.
 */
package dev.madang.assets.table;
