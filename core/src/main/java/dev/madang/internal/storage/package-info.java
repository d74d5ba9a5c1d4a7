/**
 * What saves and replays share: a file of checksummed blocks, the schema that it carries, and the migration of its
 * records to this build's classes. Nothing that is read is trusted. {@code docs/saves-and-replays.md} has the formats.
 */
package dev.madang.internal.storage;
