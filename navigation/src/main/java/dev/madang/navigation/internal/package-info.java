/** The searches, and what they remember of a grid. None of it is state, and no answer depends on its history. */
package dev.madang.navigation.internal;
