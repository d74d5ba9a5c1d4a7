/** The workings of the ability system, by subject. Games use none of it, and it may change in any release. */
package dev.madang.abilities.internal;
