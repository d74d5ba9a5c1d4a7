/** Calls into game code that are not ticks: messages, published events and change callbacks. */
package dev.madang.internal.messages;
