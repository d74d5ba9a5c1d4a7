/** Writes files so that a crash loses nothing, and other users read nothing. */
package dev.madang.internal.files;
