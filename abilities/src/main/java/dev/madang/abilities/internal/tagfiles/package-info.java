/** Gathers the tags of a {@code TagTable} from code and from the {@code .ini} files of Unreal, with their redirects and restrictions. */
package dev.madang.abilities.internal.tagfiles;
